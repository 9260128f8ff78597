/* Fp2 = Fp[u]/(u^2 - FP2_U2), under plain names. Everything is constant time.
 *
 * Needs: fp.h with a spare bit; the type fp2; FP2_NAME(name); a small odd FP2_U2; FP2_KERNEL(name) and
 * FP2_MODULUS, for the kernels of mont.h that suit it; and the small FP2_XI_REAL >= 0 for which xi =
 * FP2_XI_REAL + u is neither a square nor a cube. FP2_XI_IS_U is defined if xi = u and u^2 is not -1.
 * Functions mean what those of fp.h do.
 */
#ifndef THIMBLE_FP_FP2_H
#define THIMBLE_FP_FP2_H

enum { FP2_U2_SIZE = FP2_U2 < 0 ? -FP2_U2 : FP2_U2 };

typedef struct {
    fp_wide c[2];
} fp2_wide;

/* The kernels on pairs see both coefficients as one run of words. */
#define PAIR(a) ((uint64_t *)(a))
#define CONST_PAIR(a) ((const uint64_t *)(a))

static const fp2 FP2_ZERO = {{{{0}}, {{0}}}};

static inline void fp2_add(fp2 *r, const fp2 *a, const fp2 *b)
{
    MONT_PAIR(pair_add)(PAIR(r), CONST_PAIR(a), CONST_PAIR(b), FP_MODULUS);
}

static inline void fp2_sub(fp2 *r, const fp2 *a, const fp2 *b)
{
    MONT_PAIR(pair_sub)(PAIR(r), CONST_PAIR(a), CONST_PAIR(b), FP_MODULUS);
}

static inline void fp2_neg(fp2 *r, const fp2 *a)
{
    fp2_sub(r, &FP2_ZERO, a);
}

static inline void fp2_wide_add(fp2_wide *r, const fp2_wide *a, const fp2_wide *b)
{
    MONT_PAIR(pair_wide_add)(PAIR(r), CONST_PAIR(a), CONST_PAIR(b), FP_MODULUS);
}

static inline void fp2_wide_sub(fp2_wide *r, const fp2_wide *a, const fp2_wide *b)
{
    MONT_PAIR(pair_wide_sub)(PAIR(r), CONST_PAIR(a), CONST_PAIR(b), FP_MODULUS);
}

static inline void fp2_reduce(fp2 *r, const fp2_wide *a)
{
    fp_reduce(&r->c[0], &a->c[0]);
    fp_reduce(&r->c[1], &a->c[1]);
}

DEFINE_MUL_SMALL(fp2_mul_small, fp2, fp2_add)
DEFINE_MUL_SMALL(fp2_wide_mul_small, fp2_wide, fp2_wide_add)

/* ---- Products ---- */

static inline void fp2_mul_wide(fp2_wide *r, const fp2 *a, const fp2 *b)
{
    FP2_KERNEL(mul_wide)(PAIR(r), CONST_PAIR(a), CONST_PAIR(b), FP2_MODULUS);
}

static inline void fp2_sqr_wide(fp2_wide *r, const fp2 *a)
{
    FP2_KERNEL(sqr_wide)(PAIR(r), CONST_PAIR(a), FP2_MODULUS);
}

static inline void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b)
{
    FP2_KERNEL(mul)(PAIR(r), CONST_PAIR(a), CONST_PAIR(b), FP2_MODULUS);
}

static inline void fp2_sqr(fp2 *r, const fp2 *a)
{
    FP2_KERNEL(sqr)(PAIR(r), CONST_PAIR(a), FP2_MODULUS);
}

static inline void fp2_mul_diff(fp2 *r, const fp2 *a, const fp2 *b, const fp2 *c, const fp2 *d)
{
#if COMPACT
    fp2 second;

    if (c == d)
        fp2_sqr(&second, c);
    else
        fp2_mul(&second, c, d);
    fp2_mul(r, a, b);
    fp2_sub(r, r, &second);
#else
    fp2_wide first, second;

    fp2_mul_wide(&first, a, b);
    if (c == d)
        fp2_sqr_wide(&second, c);
    else
        fp2_mul_wide(&second, c, d);
    fp2_wide_sub(&first, &first, &second);
    fp2_reduce(r, &first);
#endif
}

/* r = xi a = FP2_XI_REAL a + (u^2 a1 + a0 u) */
static inline void fp2_mul_xi(fp2 *r, const fp2 *a)
{
    fp2 scaled = FP2_ZERO;
    fp turned;

    if (FP2_XI_REAL == 1 && FP2_U2 == -1) {
        fp_butterfly(&r->c[1], &r->c[0], &a->c[0], &a->c[1]);
        return;
    }
    fp_mul_small(&turned, &a->c[1], FP2_U2_SIZE);
    if (FP2_XI_REAL == 0) {
        r->c[1] = a->c[0];
    } else {
        fp2_mul_small(&scaled, a, FP2_XI_REAL);
        fp_add(&r->c[1], &scaled.c[1], &a->c[0]);
    }
    (FP2_U2 < 0 ? fp_sub : fp_add)(&r->c[0], &scaled.c[0], &turned);
}

/* r = a + xi b; r is not b. */
static inline void fp2_wide_add_xi(fp2_wide *r, const fp2_wide *a, const fp2_wide *b)
{
    fp2_wide scaled;

    if (FP2_XI_REAL > 1)
        fp2_wide_mul_small(&scaled, b, FP2_XI_REAL);
    if (FP2_XI_REAL > 0) {
        fp2_wide_add(r, a, FP2_XI_REAL > 1 ? &scaled : b);
        a = r;
    }
    fp_wide_add_multiple(&r->c[0], &a->c[0], &b->c[1], FP2_U2);
    fp_wide_add(&r->c[1], &a->c[1], &b->c[0]);
}

/* The same where b is a single product, and so small enough for a shortcut. */
static inline void fp2_wide_add_xi_product(fp2_wide *r, const fp2_wide *a, const fp2_wide *b)
{
#ifdef FP2_XI_IS_U
    FP2_KERNEL(add_turned)(PAIR(r), CONST_PAIR(a), CONST_PAIR(b), FP2_MODULUS);
#else
    fp2_wide_add_xi(r, a, b);
#endif
}

static inline void fp2_frobenius(fp2 *r, const fp2 *a, unsigned power)
{
    *r = *a;
    if (power % 2 == 1)
        fp_neg(&r->c[1], &r->c[1]);
}

static inline void fp2_norm_cofactor(fp2 *r, const fp2 *a)
{
    fp2_frobenius(r, a, 1);
}

void FP2_NAME(inv)(fp2 *r, const fp2 *a);

/* Returns whether a is a square; r is a square root of it if so. */
ct_mask FP2_NAME(sqrt)(fp2 *r, const fp2 *a);
void FP2_NAME(sqrt_array)(fp2 *r, ct_mask *is_square, const fp2 *a, size_t n, lanes_engine engine);

#define fp2_inv FP2_NAME(inv)
#define fp2_sqrt FP2_NAME(sqrt)
#define fp2_sqrt_array FP2_NAME(sqrt_array)

#endif
