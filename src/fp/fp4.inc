/* Products in Fp4. Its inverses and roots are in quadratic.inc.
 *
 * Needs: fp4.h, fe.h bound to Fp2, and FP4_INVERSE_OF_ETA.
 */

/* Karatsuba's last step. r->c[1] holds the product of the sums, and r->c[0] that of the low coefficients. */
static void combine(fp4_wide *r, const fp2_wide *high)
{
    fp2_wide_sub(&r->c[1], &r->c[1], &r->c[0]);
    fp2_wide_add_xi_product(&r->c[0], &r->c[0], high);
    fp2_wide_sub(&r->c[1], &r->c[1], high);
}

/* Cost: 3M. */
void fp4_mul_wide(fp4_wide *r, const fp4 *a, const fp4 *b)
{
    fp2_wide high;
    fp2 x, y;

    fp2_add(&x, &a->c[0], &a->c[1]);
    fp2_add(&y, &b->c[0], &b->c[1]);
    fp2_mul_wide(&r->c[0], &a->c[0], &b->c[0]);
    fp2_mul_wide(&r->c[1], &x, &y);
    fp2_mul_wide(&high, &a->c[1], &b->c[1]);
    combine(r, &high);
}

/* Cost: 3S. */
void fp4_sqr_wide(fp4_wide *r, const fp4 *a)
{
    fp2_wide high;
    fp2 x;

    fp2_add(&x, &a->c[0], &a->c[1]);
    fp2_sqr_wide(&r->c[0], &a->c[0]);
    fp2_sqr_wide(&r->c[1], &x);
    fp2_sqr_wide(&high, &a->c[1]);
    combine(r, &high);
}

void fp4_mul(fp4 *r, const fp4 *a, const fp4 *b)
{
    fp4_wide t;

    fp4_mul_wide(&t, a, b);
    fp4_reduce(r, &t);
}

void fp4_sqr(fp4 *r, const fp4 *a)
{
    fp4_wide t;

    fp4_sqr_wide(&t, a);
    fp4_reduce(r, &t);
}

void fp4_mul_diff(fp4 *r, const fp4 *a, const fp4 *b, const fp4 *c, const fp4 *d)
{
    fp4_wide first, second;

    fp4_mul_wide(&first, a, b);
    if (c == d)
        fp4_sqr_wide(&second, c);
    else
        fp4_mul_wide(&second, c, d);
    fp4_wide_sub(&first, &first, &second);
    fp4_reduce(r, &first);
}

/* r = a0^2 - eta a1^2 */
static void norm_of(fp2 *r, const fp4 *a)
{
    fp2_mul_xi(r, &a->c[1]);
    fp2_mul_diff(r, &a->c[0], &a->c[0], r, &a->c[1]);
}

/* The conjugate over Fp2, times the conjugate of the norm. */
void fp4_norm_cofactor(fp4 *r, const fp4 *a)
{
    fp2 norm;

    norm_of(&norm, a);
    fp2_norm_cofactor(&norm, &norm);
    fp4_frobenius(r, a, 2);
    fp2_mul(&r->c[0], &r->c[0], &norm);
    fp2_mul(&r->c[1], &r->c[1], &norm);
}

/* A root of t or of t / eta, whichever has one; returns whether t does. */
static ct_mask twisted_root(fp2 *r, fp2 *inverse, const fp2 *t)
{
    fp2 other;

    fp2_mul(&other, t, &FP4_INVERSE_OF_ETA);
    (void)fp2_sqrt(&other, &other);

    const ct_mask is_square = fp2_sqrt(r, t);
    fe_select(r, &other, r, is_square);
    fe_inv(inverse, r);
    return is_square;
}

static void twisted_roots(fp2 *r, ct_mask *is_square, const fp2 *t, size_t n, lanes_engine engine)
{
    fp2 others[MAX_ROOTS];

    memset(others, 0, sizeof others);
    for (size_t i = 0; i < n; i++)
        fp2_mul(&others[i], &t[i], &FP4_INVERSE_OF_ETA);
    fp2_sqrt_array(others, is_square, others, n, engine);
    fp2_sqrt_array(r, is_square, t, n, engine);
    for (size_t i = 0; i < n; i++)
        fe_select(&r[i], &others[i], &r[i], is_square[i]);
}

typedef fp4 quadratic;
#define QUADRATIC_NAME FP4_NAME
#include "fp/quadratic.inc"
