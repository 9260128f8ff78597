/* Inverses and square roots in Fp2.
 *
 * Needs: fp2.h, fe.h bound to Fp, and that the non-square of root.inc is 1/u^2.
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
 * and 2 x0 x1 = a1 gives the other coefficient. Cost: two square roots and an inversion in Fp.
 *
 * This step turns s into t. */
static void square_of_coefficient(fp *t, const fp2 *a)
{
    fp_add(t, t, &a->c[0]);
    fp_halve(t, t);
    fp_select(t, t, &a->c[0], fp_is_zero(t)); /* s = -a0, and so a1 = 0: take -s */
}

/* This one takes the coefficient that was found as a root of t, and its inverse. */
static void complete_root(fp2 *r, const fp2 *a, const fp *found, const fp *inverse, ct_mask found_real)
{
    fp other;

    fp_halve(&other, inverse);
    fp_mul(&other, &other, &a->c[1]);
    fp_select(&r->c[0], &other, found, found_real);
    fp_select(&r->c[1], found, &other, found_real);
}

ct_mask FP2_NAME(sqrt)(fp2 *r, const fp2 *a)
{
    fp t, inverse;

    fp2_norm(&t, a);

    const ct_mask is_square = fp_sqrt(&t, &t);
    square_of_coefficient(&t, a);

    const ct_mask found_real = fp_sqrt(&t, &t);
    fp_inv(&inverse, &t);
    complete_root(r, a, &t, &inverse, found_real);
    return is_square;
}

void FP2_NAME(sqrt_array)(fp2 *r, ct_mask *is_square, const fp2 *a, size_t n, lanes_engine engine)
{
    fp t[MAX_ROOTS] = {{{0}}}, inverses[MAX_ROOTS];
    ct_mask found_real[MAX_ROOTS];

    for (size_t i = 0; i < n; i++)
        fp2_norm(&t[i], &a[i]);
    fp_sqrt_array(t, is_square, t, n, engine);
    for (size_t i = 0; i < n; i++)
        square_of_coefficient(&t[i], &a[i]);
    fp_sqrt_array(t, found_real, t, n, engine);
    fe_inv_batch(inverses, t, n);
    for (size_t i = 0; i < n; i++)
        complete_root(&r[i], &a[i], &t[i], &inverses[i], found_real[i]);
}
