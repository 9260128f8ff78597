/* The final exponentiation: to the power m (q^6 - 1)/r, for the size q of fe and gnark-crypto's m. Zero gives
 * zero.
 *
 * Needs: gt.inc, and the family's hard_part, for the power m (q^2 - q + 1)/r in the cyclotomic subgroup.
 */

static NOINLINE void both_parts(fe6 *r, const fe6 *f)
{
    fe6 m, t;

    /* The easy part, (q^3 - 1)(q + 1). */
    fe6_inv(&t, f);
    fe6_conjugate(&m, f);
    fe6_mul(&m, &m, &t);
    fe6_frobenius(&t, &m, FE_DEGREE);
    fe6_mul(&m, &m, &t);
    hard_part(r, &m);
}

static void final_exponentiation(fe6 *r, const fe6 *f)
{
    both_parts(r, f);
    WIPE_DEEP_STACK();
}
