/* Inverses and square roots in Fp2.
 *
 * Needs: fp2.h, and that the non-square of fp_power.inc is 1/u^2.
 */

/* r = a0^2 - u^2 a1^2 */
static void fp2_norm(fp *r, const fp2 *a)
{
    fp_mul_small(r, &a->c[1], FP2_MINUS_U2);
    MONT(mul_sum)(r->limb, a->c[0].limb, a->c[0].limb, r->limb, a->c[1].limb, FP_MODULUS);
}

void FP2_NAME(inv)(fp2 *r, const fp2 *a)
{
    fp norm;

    fp2_norm(&norm, a);
    fp_inv(&norm, &norm);
    fp2_norm_cofactor(r, a);
    fp2_mul_fp(r, r, &norm);
}

/* a is a square exactly when its norm s^2 is. Then t = (a0 + s)/2 is either x0^2 or u^2 x1^2 for a root x,
 * and 2 x0 x1 = a1 gives the other coefficient. Cost: two square roots and an inversion in Fp. */
ct_mask FP2_NAME(sqrt)(fp2 *r, const fp2 *a)
{
    fp t, found, other;

    fp2_norm(&t, a);

    const ct_mask is_square = fp_sqrt(&t, &t);
    fp_add(&t, &t, &a->c[0]);
    fp_halve(&t, &t);
    fp_select(&t, &t, &a->c[0], fp_is_zero(&t)); /* s = -a0, and so a1 = 0: take -s */

    const ct_mask found_real = fp_sqrt(&found, &t);
    fp_add(&other, &found, &found);
    fp_inv(&other, &other);
    fp_mul(&other, &other, &a->c[1]);
    fp_select(&r->c[0], &other, &found, found_real);
    fp_select(&r->c[1], &found, &other, found_real);
    return is_square;
}
