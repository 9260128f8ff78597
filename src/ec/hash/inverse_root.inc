/* Inverse square roots in Fp or Fp2, which give the root of a fraction with no inversion. Functions take
 * count <= INVERSE_ROOTS elements, whose powers run side by side.
 *
 * Needs: field.inc; the non-square SSWU_Z; SSWU_ROOT_OF_NORM = sqrt(norm(Z) / z), where z is the non-square
 * of fp_inverse_roots; and over Fp2, SSWU_INVERSE_Z and SSWU_U2 = u^2 = 1/z.
 */

#if SSWU_DEGREE == 2
/* Let a be a square whose norm is 1/scale^2. Its root x is found as in quadratic.inc, from
 * t = (a0 + 1/scale)/2, which is x0^2 or u^2 x1^2. */
static void square_of_coefficient(fp *t, const fe *a, const fp *scale)
{
    fe_norm_to_fp(t, a);
    fp_mul(t, t, scale);
    fp_add(t, t, &a->c[0]);
    fp_halve(t, t);
    fp_select(t, t, &a->c[0], fp_is_zero(t)); /* then a1 = 0: take the norm's other root */
}

/* The norm of x is +-1/scale, so its conjugate times scale is an inverse root of a. `scaled` is scale times
 * the inverse root of t, and 2 x0 x1 = a1 gives the other coefficient. */
static void scaled_conjugate(fe *r, const fp *a1, const fp *t, const fp *scaled, ct_mask found_real)
{
    fp found, other;

    fp_mul(&found, scaled, t);
    fp_mul(&other, scaled, &SSWU_U2);
    fp_select(&other, &other, scaled, found_real);
    fp_mul(&other, &other, a1);
    fp_halve(&other, &other);
    fp_neg(&other, &other);
    fp_select(&r->c[0], &other, &found, found_real);
    fp_select(&r->c[1], &found, &other, found_real);
}

static void from_roots_of_norms(fe *r, const fe *a, const ct_mask *is_square, const fp *scale, size_t count)
{
    fe square[INVERSE_ROOTS];
    fp t[INVERSE_ROOTS] = {{{0}}}, inverse[INVERSE_ROOTS];
    ct_mask found_real[INVERSE_ROOTS];

    for (size_t i = 0; i < count; i++) {
        fe_mul(&square[i], &a[i], &SSWU_INVERSE_Z);
        fe_select(&square[i], &square[i], &a[i], is_square[i]);
        square_of_coefficient(&t[i], &square[i], &scale[i]);
    }
    fp_inverse_roots(inverse, found_real, t, count);
    for (size_t i = 0; i < count; i++) {
        fp_mul(&inverse[i], &inverse[i], &scale[i]);
        scaled_conjugate(&r[i], &square[i].c[1], &t[i], &inverse[i], found_real[i]);
    }
}
#endif

/* r^2 = 1/a for a square, and otherwise Z/a; zero counts as a square.
 * Cost: FE_DEGREE square roots in Fp for each. */
static void fe_inverse_roots(fe *r, ct_mask *is_square, const fe *a, size_t count)
{
    fp scale[INVERSE_ROOTS] = {{{0}}}, twisted;

    for (size_t i = 0; i < count; i++)
        fe_norm_to_fp(&scale[i], &a[i]);
    fp_inverse_roots(scale, is_square, scale, count);
    for (size_t i = 0; i < count; i++) {
        fp_mul(&twisted, &scale[i], &SSWU_ROOT_OF_NORM);
        fp_select(&scale[i], &twisted, &scale[i], is_square[i]);
    }
#if SSWU_DEGREE == 2
    from_roots_of_norms(r, a, is_square, scale, count);
#else
    memcpy(r, scale, count * sizeof *r);
#endif
}
