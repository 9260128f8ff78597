/* Inverse square roots in Fp or Fp2, which give the root of a fraction with no inversion.
 *
 * Needs: field.inc; the non-square SSWU_Z; SSWU_ROOT_OF_NORM = sqrt(norm(Z) / z), where z is the non-square
 * of fp_inverse_root; and over Fp2, SSWU_INVERSE_Z and SSWU_U2 = u^2 = 1/z.
 */

#if SSWU_DEGREE == 2
/* r = 1/sqrt(a) for a square whose norm is 1/scale^2. The root x is found as in quadratic.inc, from
 * t = (a0 + 1/scale)/2, which is x0^2 or u^2 x1^2. Its norm is +-1/scale, so r is its conjugate times scale.
 */
static void inverse_root_of_square(fe *r, const fe *a, const fp *scale)
{
    fp t, found, other, turned;

    fe_norm_to_fp(&t, a);
    fp_mul(&t, &t, scale);
    fp_add(&t, &t, &a->c[0]);
    fp_halve(&t, &t);
    fp_select(&t, &t, &a->c[0], fp_is_zero(&t)); /* then a1 = 0: take the norm's other root */

    const ct_mask found_real = fp_inverse_root(&other, &t);
    fp_mul(&other, &other, scale);
    fp_mul(&found, &other, &t);
    fp_mul(&turned, &other, &SSWU_U2);
    fp_select(&other, &turned, &other, found_real);
    fp_mul(&other, &other, &a->c[1]); /* as 2 x0 x1 = a1 */
    fp_halve(&other, &other);
    fp_neg(&other, &other);
    fp_select(&r->c[0], &other, &found, found_real);
    fp_select(&r->c[1], &found, &other, found_real);
}
#endif

/* Returns whether a is a square. r^2 = 1/a if so, and otherwise Z/a; zero counts as a square.
 * Cost: FE_DEGREE square roots in Fp. */
static ct_mask fe_inverse_root(fe *r, const fe *a)
{
    fp scale, twisted;

    fe_norm_to_fp(&scale, a);

    const ct_mask is_square = fp_inverse_root(&scale, &scale);
    fp_mul(&twisted, &scale, &SSWU_ROOT_OF_NORM);
    fp_select(&scale, &twisted, &scale, is_square);
#if SSWU_DEGREE == 2
    fe square;

    fe_mul(&square, a, &SSWU_INVERSE_Z);
    fe_select(&square, &square, a, is_square);
    inverse_root_of_square(r, &square, &scale);
#else
    *r = scale;
#endif
    return is_square;
}
