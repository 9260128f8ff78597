/* The final exponentiation: to the power m (p^12 - 1)/r, for gnark-crypto's m. Zero gives zero.
 *
 * Needs: gt.inc, and the family's hard_part, for the power m (p^4 - p^2 + 1)/r in the cyclotomic subgroup.
 */

static void final_exponentiation(fe6 *r, const fe6 *f)
{
    fe6 m, t;

    /* The easy part, (p^6 - 1)(p^2 + 1). */
    fe6_inv(&t, f);
    fe6_conjugate(&m, f);
    fe6_mul(&m, &m, &t);
    fe6_frobenius(&t, &m, 2);
    fe6_mul(&m, &m, &t);
    hard_part(r, &m);
    WIPE(m);
    WIPE(t);
    WIPE_STACK();
}
