/* Fp4 = Fp2[v]/(v^2 - eta), where eta is the xi of fp2.h. Its own xi is v. Everything is constant time.
 *
 * Needs: fp2.h, the type fp4, FP4_NAME(name), and FP4_FROBENIUS[k - 1] = eta^((p^k - 1)/2) for k = 1, 2, 3.
 * Functions mean what those of fp.h and fp2.h do. Costs count products (M) and squarings (S) in Fp2.
 */
#ifndef THIMBLE_FP_FP4_H
#define THIMBLE_FP_FP4_H

typedef struct {
    fp2_wide c[2];
} fp4_wide;

/* Defines name(r, a, b), which applies a function of Fp2 to both coefficients. */
#define DEFINE_ON_HALVES(name, type, function)                     \
    static inline void name(type *r, const type *a, const type *b) \
    {                                                              \
        function(&r->c[0], &a->c[0], &b->c[0]);                    \
        function(&r->c[1], &a->c[1], &b->c[1]);                    \
    }

DEFINE_ON_HALVES(fp4_add, fp4, fp2_add)
DEFINE_ON_HALVES(fp4_sub, fp4, fp2_sub)
DEFINE_ON_HALVES(fp4_wide_add, fp4_wide, fp2_wide_add)
DEFINE_ON_HALVES(fp4_wide_sub, fp4_wide, fp2_wide_sub)
DEFINE_MUL_SMALL(fp4_mul_small, fp4, fp4_add)

static inline void fp4_neg(fp4 *r, const fp4 *a)
{
    fp2_neg(&r->c[0], &a->c[0]);
    fp2_neg(&r->c[1], &a->c[1]);
}

static inline void fp4_reduce(fp4 *r, const fp4_wide *a)
{
    fp2_reduce(&r->c[0], &a->c[0]);
    fp2_reduce(&r->c[1], &a->c[1]);
}

static inline void fp4_mul_xi(fp4 *r, const fp4 *a)
{
    const fp2 low = a->c[0];

    fp2_mul_xi(&r->c[0], &a->c[1]);
    r->c[1] = low;
}

static inline void fp4_wide_add_xi(fp4_wide *r, const fp4_wide *a, const fp4_wide *b)
{
    fp2_wide_add_xi(&r->c[0], &a->c[0], &b->c[1]);
    fp2_wide_add(&r->c[1], &a->c[1], &b->c[0]);
}

static inline void fp4_frobenius(fp4 *r, const fp4 *a, unsigned power)
{
    fp2_frobenius(&r->c[0], &a->c[0], power);
    fp2_frobenius(&r->c[1], &a->c[1], power);
    if (power % 4 == 2)
        fp2_neg(&r->c[1], &r->c[1]);
    else if (power % 4 != 0)
        fp2_mul(&r->c[1], &r->c[1], &FP4_FROBENIUS[power % 4 - 1]);
}

#define fp4_mul_wide FP4_NAME(mul_wide)
#define fp4_sqr_wide FP4_NAME(sqr_wide)
#define fp4_mul FP4_NAME(mul)
#define fp4_sqr FP4_NAME(sqr)
#define fp4_mul_diff FP4_NAME(mul_diff)
#define fp4_norm_cofactor FP4_NAME(norm_cofactor)
#define fp4_inv FP4_NAME(inv)
#define fp4_sqrt FP4_NAME(sqrt)
#define fp4_sqrt_array FP4_NAME(sqrt_array)

void fp4_mul_wide(fp4_wide *r, const fp4 *a, const fp4 *b);
void fp4_sqr_wide(fp4_wide *r, const fp4 *a);
void fp4_mul(fp4 *r, const fp4 *a, const fp4 *b);
void fp4_sqr(fp4 *r, const fp4 *a);
void fp4_mul_diff(fp4 *r, const fp4 *a, const fp4 *b, const fp4 *c, const fp4 *d);
void fp4_norm_cofactor(fp4 *r, const fp4 *a);
void fp4_inv(fp4 *r, const fp4 *a);
ct_mask fp4_sqrt(fp4 *r, const fp4 *a);
void fp4_sqrt_array(fp4 *r, ct_mask *is_square, const fp4 *a, size_t n, lanes_engine engine);

#endif
