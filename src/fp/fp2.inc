/* The longer functions of Fp2. Below, n = FP2_MINUS_U2.
 *
 * Needs: fp2.h, and that the non-square of fp_power.inc is 1/u^2.
 */

/* r = u^2 a */
static void fp_mul_u2(fp *r, const fp *a)
{
    fp_mul_small(r, a, FP2_MINUS_U2);
    fp_neg(r, r);
}

/* r = (a b + c d) / R */
static void fp_mul_sum(fp *r, const fp *a, const fp *b, const fp *c, const fp *d)
{
    MONT(mul_sum)(r->limb, a->limb, b->limb, c->limb, d->limb, FP_MODULUS);
}

/* (a0 b0 - n a1 b1) + (a0 b1 + a1 b0) u */
void FP2_NAME(mul)(fp2 *r, const fp2 *a, const fp2 *b)
{
    fp real;

    fp_mul_u2(&real, &a->c[1]);
    fp_mul_sum(&real, &a->c[0], &b->c[0], &real, &b->c[1]);
    fp_mul_sum(&r->c[1], &a->c[0], &b->c[1], &a->c[1], &b->c[0]);
    r->c[0] = real;
}

void FP2_NAME(mul_wide)(fp2_wide *r, const fp2 *a, const fp2 *b)
{
    const uint64_t *a0 = a->c[0].limb, *b0 = b->c[0].limb, *b1 = b->c[1].limb;
    fp turned;

    fp_mul_u2(&turned, &a->c[1]);
    MONT(mul_sum_wide)(r->c[0].word, a0, b0, turned.limb, b1, FP_MODULUS);
    MONT(mul_sum_wide)(r->c[1].word, a0, b1, a->c[1].limb, b0, FP_MODULUS);
}

/* (a0^2 - n a1^2) + 2 a0 a1 u */
void FP2_NAME(sqr)(fp2 *r, const fp2 *a)
{
    fp real, twice;

    fp_mul_u2(&real, &a->c[1]);
    fp_mul_sum(&real, &a->c[0], &a->c[0], &real, &a->c[1]);
    fp_add(&twice, &a->c[0], &a->c[0]);
    fp_mul(&r->c[1], &twice, &a->c[1]);
    r->c[0] = real;
}

void FP2_NAME(sqr_wide)(fp2_wide *r, const fp2 *a)
{
    fp t;

    fp_mul_u2(&t, &a->c[1]);
    MONT(mul_sum_wide)(r->c[0].word, a->c[0].limb, a->c[0].limb, t.limb, a->c[1].limb, FP_MODULUS);
    fp_add(&t, &a->c[0], &a->c[0]);
    fp_mul_wide(&r->c[1], &t, &a->c[1]);
}

/* r = a0^2 + n a1^2 */
static void fp2_norm(fp *r, const fp2 *a)
{
    fp_mul_small(r, &a->c[1], FP2_MINUS_U2);
    fp_mul_sum(r, &a->c[0], &a->c[0], r, &a->c[1]);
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
