/* Binds quadratic.inc to Fp2.
 *
 * Needs: fp2.h, fe.h bound to Fp, and that the non-square of root.inc is 1/u^2.
 */

/* r = a0^2 - u^2 a1^2 */
static void norm_of(fp *r, const fp2 *a)
{
    fp_mul_small(r, &a->c[1], FP2_U2_SIZE);
    if (FP2_U2 < 0)
        fp_neg(r, r);
    fp_mul_diff(r, &a->c[0], &a->c[0], r, &a->c[1]);
}

/* The root is s t for the s of fp_inverse_roots, where s^2 t is 1 for a square and otherwise 1/u^2. */
static ct_mask twisted_root(fp *r, fp *inverse, const fp *t)
{
    ct_mask is_square;
    fp twisted;

    fp_inverse_roots(inverse, &is_square, t, 1);
    fp_mul(r, inverse, t);
    fp_mul_small(&twisted, inverse, FP2_U2_SIZE);
    if (FP2_U2 < 0)
        fp_neg(&twisted, &twisted);
    fp_select(inverse, &twisted, inverse, is_square);
    return is_square;
}

#define twisted_roots fp_sqrt_array

typedef fp2 quadratic;
#define QUADRATIC_NAME FP2_NAME
#include "fp/quadratic.inc"
