/* Binds fe, the field that a template computes in, to Fp or one of its extensions.
 *
 * Needs: the type fe, FE_DEGREE, and FE(name), which gives that field's own name for a function.
 * fp.h and fp2.h have the contracts.
 */
#ifndef THIMBLE_FP_FE_H
#define THIMBLE_FP_FE_H

#include "core/words.h"

enum { FE_WORDS = FE_DEGREE * FP_WORDS, FE_BYTES = 8 * FE_WORDS };

#define fe_add FE(add)
#define fe_sub FE(sub)
#define fe_neg FE(neg)
#define fe_mul FE(mul)
#define fe_sqr FE(sqr)
#define fe_mul_small FE(mul_small)
#define fe_mul_diff FE(mul_diff)
#define fe_inv FE(inv)
#define fe_sqrt FE(sqrt)
#define fe_sqrt_array FE(sqrt_array)
#define fe_frobenius FE(frobenius)
#define fe_norm_cofactor FE(norm_cofactor)

/* Only where a sextic extension stands on fe. */
#define fe_mul_xi FE(mul_xi)
#if COMPACT
/* Every product is reduced at once, which halves the temporaries of the extensions. */
#define fe_wide fe
#define fe_mul_wide fe_mul
#define fe_sqr_wide fe_sqr
#define fe_wide_add fe_add
#define fe_wide_sub fe_sub
#define fe_wide_add_xi fe_add_xi
#define fe_wide_add_xi_product fe_add_xi
#define fe_reduce(r, a) (*(r) = *(a))
#else
#define fe_wide FE(wide)
#define fe_mul_wide FE(mul_wide)
#define fe_sqr_wide FE(sqr_wide)
#define fe_wide_add FE(wide_add)
#define fe_wide_sub FE(wide_sub)
#define fe_wide_add_xi FE(wide_add_xi)
#if FE_DEGREE == 2
#define fe_wide_add_xi_product fp2_wide_add_xi_product
#else
#define fe_wide_add_xi_product fe_wide_add_xi
#endif
#define fe_reduce FE(reduce)
#endif

/* ---- What treats an element as FE_DEGREE coefficients in Fp, lowest first ---- */

#define COEFFICIENT(a, i) ((fp *)(a) + (i))
#define CONST_COEFFICIENT(a, i) ((const fp *)(a) + (i))

static inline void fe_set_zero(fe *r)
{
    memset(r, 0, sizeof *r);
}

static inline void fe_set_one(fe *r)
{
    fe_set_zero(r);
    *COEFFICIENT(r, 0) = FP_ONE;
}

static inline void fe_halve(fe *r, const fe *a)
{
    for (size_t i = 0; i < FE_DEGREE; i++)
        fp_halve(COEFFICIENT(r, i), CONST_COEFFICIENT(a, i));
}

/* b is not a coefficient of r. */
static inline void fe_mul_fp(fe *r, const fe *a, const fp *b)
{
    for (size_t i = 0; i < FE_DEGREE; i++)
        fp_mul(COEFFICIENT(r, i), CONST_COEFFICIENT(a, i), b);
}

static inline ct_mask fe_is_zero(const fe *a)
{
    return words_is_zero((const uint64_t *)a, FE_WORDS);
}

static inline ct_mask fe_equal(const fe *a, const fe *b)
{
    return words_equal((const uint64_t *)a, (const uint64_t *)b, FE_WORDS);
}

/* r = mask ? b : a */
static inline void fe_select(fe *r, const fe *a, const fe *b, ct_mask mask)
{
    words_select((uint64_t *)r, (const uint64_t *)a, (const uint64_t *)b, mask, FE_WORDS);
}

static inline ct_mask fe_is_reduced(const fe *a)
{
    ct_mask reduced = CT_TRUE;

    for (size_t i = 0; i < FE_DEGREE; i++)
        reduced &= fp_is_reduced(CONST_COEFFICIENT(a, i));
    return reduced;
}

/* The highest coefficient that is not zero decides. */
static inline ct_mask fe_is_largest(const fe *a)
{
    ct_mask largest = 0;

    for (size_t i = 0; i < FE_DEGREE; i++)
        largest =
            ct_select(fp_is_largest(CONST_COEFFICIENT(a, i)), largest, fp_is_zero(CONST_COEFFICIENT(a, i)));
    return largest;
}

/* The coefficients go in the same order as their bytes. Reading returns whether all were below p. */
static inline ct_mask fe_read(fe *r, const uint8_t *in, byte_order order)
{
    ct_mask reduced = CT_TRUE;

    for (size_t i = 0; i < FE_DEGREE; i++)
        reduced &= fp_read(COEFFICIENT(r, order == BIG_ENDIAN_BYTES ? FE_DEGREE - 1 - i : i),
                           in + i * FP_BYTES, order);
    return reduced;
}

static inline void fe_write(uint8_t *out, const fe *a, byte_order order)
{
    for (size_t i = 0; i < FE_DEGREE; i++)
        fp_write(out + i * FP_BYTES, CONST_COEFFICIENT(a, order == BIG_ENDIAN_BYTES ? FE_DEGREE - 1 - i : i),
                 order);
}

/* ---- What follows from the rest ---- */

static inline void fe_double(fe *r, const fe *a)
{
    fe_add(r, a, a);
}

static inline void fe_neg_if(fe *r, const fe *a, ct_mask mask)
{
    fe negated;

    fe_neg(&negated, a);
    fe_select(r, a, &negated, mask);
}

/* r[i] = 1/a[i] for n >= 1 elements, by Montgomery's trick: one inversion and 3(n - 1) products.
 * Zero gives zero, and does not disturb the others. The arrays do not overlap. */
static inline void fe_inv_batch(fe *r, const fe *a, size_t n)
{
    fe one, product, factor;

    fe_set_one(&one);
    fe_select(&product, &a[0], &one, fe_is_zero(&a[0]));
    for (size_t i = 1; i < n; i++) {
        r[i] = product;
        fe_select(&factor, &a[i], &one, fe_is_zero(&a[i]));
        fe_mul(&product, &product, &factor);
    }
    fe_inv(&product, &product);
    for (size_t i = n - 1; i > 0; i--) {
        const ct_mask zero = fe_is_zero(&a[i]);

        fe_mul(&r[i], &r[i], &product);
        fe_select(&r[i], &r[i], &a[i], zero);
        fe_select(&factor, &a[i], &one, zero);
        fe_mul(&product, &product, &factor);
    }
    fe_select(&r[0], &product, &a[0], fe_is_zero(&a[0]));
    WIPE(product);
    WIPE(factor);
}

/* How many elements a function without heap memory inverts together. */
enum { FE_INV_BATCH = COMPACT ? 4 : 2048 / FE_BYTES + 8 };

#endif
