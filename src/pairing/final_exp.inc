/* The final exponentiation: to the power m (q^6 - 1)/r, for the size q of fe and gnark-crypto's m. Zero gives
 * zero.
 *
 * Needs: gt_powers.inc, and the family's hard_part, for the power m (q^2 - q + 1)/r in the cyclotomic
 * subgroup, which holds up to HARD_PART_VALUES elements while it takes a power.
 */

DEFINE_POWER_WIPER(wipe_final_power, 2 + HARD_PART_VALUES + CHAIN_TABLE)

static NOINLINE void both_parts(gt *r, const miller *f)
{
    fe6 m, t;

    /* The easy part, (q^3 - 1)(q + 1). */
    fe6_enter(&m, f);
    fe6_inv(&t, &m);
    fe6_conjugate(&m, &m);
    fe6_mul(&m, &m, &t);
    fe6_frobenius(&t, &m, FE_DEGREE);
    fe6_mul(&m, &m, &t);
    hard_part(&t, &m);
    fe6_leave(r, &t);
}

void ENGINE_NAME(CURVE_NAME, final_power)(gt *r, const miller *f)
{
    both_parts(r, f);
    wipe_final_power();
}
