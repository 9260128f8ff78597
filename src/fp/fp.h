/* The prime field of this translation unit, under plain names. Everything is constant time.
 *
 * Needs: the type fp, FP_NAME(name), FP_BITS, FP_WORDS, FP_MODULUS (p, then -1/p mod 2^64), FP_HALF =
 * (p-1)/2, FP_ONE, FP_R_SQUARED, and what mont.h does.
 */
#ifndef THIMBLE_FP_FP_H
#define THIMBLE_FP_FP_H

#include "core/words.h"
#include "fp/lanes/engine.h"
#include "fp/mont.h"

enum { FP_BYTES = 8 * FP_WORDS };

static const fp FP_ZERO = {{0}};

/* ---- Arithmetic ---- */

static inline void fp_add(fp *r, const fp *a, const fp *b)
{
    MONT(add)(r->limb, a->limb, b->limb, FP_MODULUS);
}

static inline void fp_sub(fp *r, const fp *a, const fp *b)
{
    MONT(sub)(r->limb, a->limb, b->limb, FP_MODULUS);
}

static inline void fp_butterfly(fp *sum, fp *difference, const fp *a, const fp *b)
{
    MONT(butterfly)(sum->limb, difference->limb, a->limb, b->limb, FP_MODULUS);
}

static inline void fp_neg(fp *r, const fp *a)
{
    fp_sub(r, &FP_ZERO, a);
}

static inline void fp_mul(fp *r, const fp *a, const fp *b)
{
    MONT(mul)(r->limb, a->limb, b->limb, FP_MODULUS);
}

static inline void fp_sqr(fp *r, const fp *a)
{
    MONT(sqr)(r->limb, a->limb, FP_MODULUS);
}

static inline void fp_inv(fp *r, const fp *a)
{
    FP_NAME(inv)(r, a);
}

/* Defines name(r, a, k): r = k a by doubling and adding, for a constant k in [1, 255]. r is not a. */
#define DEFINE_MUL_SMALL(name, type, add)                       \
    static inline void name(type *r, const type *a, unsigned k) \
    {                                                           \
        const type *sum = a;                                    \
                                                                \
        UNROLL                                                  \
        for (unsigned bit = 64; bit > 0; bit >>= 1) {           \
            if (k < 2 * bit)                                    \
                continue;                                       \
            add(r, sum, sum);                                   \
            sum = r;                                            \
            if (k & bit)                                        \
                add(r, r, a);                                   \
        }                                                       \
        if (k == 1)                                             \
            *r = *a;                                            \
    }

DEFINE_MUL_SMALL(fp_mul_small, fp, fp_add)

/* r = a + k b, for a constant k of size up to 255. */
static inline void fp_add_multiple(fp *r, const fp *a, const fp *b, int k)
{
    fp scaled = FP_ZERO;

    if (k > 1 || k < -1)
        fp_mul_small(&scaled, b, (unsigned)(k < 0 ? -k : k));
    (k < 0 ? fp_sub : fp_add)(r, a, k == 1 || k == -1 ? b : &scaled);
}

/* r = a / 2 */
static inline void fp_halve(fp *r, const fp *a)
{
    uint64_t t[FP_WORDS + 1] = {0};

    t[FP_WORDS] = words_add_if(t, a->limb, FP_MODULUS, ct_from_bit(a->limb[0] & 1), FP_WORDS);
    UNROLL
    for (size_t i = 0; i < FP_WORDS; i++)
        r->limb[i] = t[i] >> 1 | t[i + 1] << 63;
}

/* r = a b - c d, with one reduction where the modulus allows. */
static inline void fp_mul_diff(fp *r, const fp *a, const fp *b, const fp *c, const fp *d)
{
    fp t;

#if MONT_SPARE_BITS >= 2
    fp_neg(&t, c);
    MONT(mul_sum)(r->limb, a->limb, b->limb, t.limb, d->limb, FP_MODULUS);
#else
    fp_mul(&t, c, d);
    fp_mul(r, a, b);
    fp_sub(r, r, &t);
#endif
}

/* r = a^(p^power), and a times this lies in the prime field: both are trivial here. */
static inline void fp_frobenius(fp *r, const fp *a, unsigned power)
{
    (void)power;
    *r = *a;
}

static inline void fp_norm_cofactor(fp *r, const fp *a)
{
    (void)a;
    *r = FP_ONE;
}

/* Returns whether a is a square. r is a square root of a if so, and otherwise of a FP_NONSQUARE. */
ct_mask FP_NAME(root)(fp *r, const fp *a);

static inline ct_mask fp_sqrt(fp *r, const fp *a)
{
    return FP_NAME(root)(r, a);
}

/* The same for 1 <= n <= MAX_ROOTS elements of the base field, on an engine's lanes. */
enum { MAX_ROOTS = 32 };
typedef void roots_function(fp *r, ct_mask *is_square, const fp *a, size_t n);
LANES_DECLARE(roots_function, FP_NAME, roots);

static inline void fp_sqrt_array(fp *r, ct_mask *is_square, const fp *a, size_t n, lanes_engine engine)
{
    LANES_PICK(engine, FP_NAME, roots)(r, is_square, a, n);
}

/* For 1 <= n <= INVERSE_ROOTS elements: r a is the root that fp_sqrt gives, so r^2 = 1/a for a square but
 * zero. */
enum { INVERSE_ROOTS = COMPACT ? 1 : MAX_LANES };
LANES_DECLARE(roots_function, FP_NAME, inverse_roots);

static inline void fp_inverse_roots(fp *r, ct_mask *is_square, const fp *a, size_t n)
{
    LANES_PICK(n > 1 ? thimble_lanes_engine() : ENGINE_SCALAR, FP_NAME, inverse_roots)(r, is_square, a, n);
}

/* ---- Questions ---- */

static inline ct_mask fp_is_zero(const fp *a)
{
    return words_is_zero(a->limb, FP_WORDS);
}

static inline ct_mask fp_equal(const fp *a, const fp *b)
{
    return words_equal(a->limb, b->limb, FP_WORDS);
}

static inline ct_mask fp_is_reduced(const fp *a)
{
    return words_less(a->limb, FP_MODULUS, FP_WORDS);
}

/* r = mask ? b : a */
static inline void fp_select(fp *r, const fp *a, const fp *b, ct_mask mask)
{
    words_select(r->limb, a->limb, b->limb, mask, FP_WORDS);
}

/* ---- Integers and bytes ---- */

/* The residue of any FP_WORDS words. */
static inline void fp_from_words(fp *r, const uint64_t *words)
{
    MONT(mul)(r->limb, FP_R_SQUARED.limb, words, FP_MODULUS);
}

/* The integer in [0, p), whatever a holds. */
static inline void fp_to_words(uint64_t *words, const fp *a)
{
    static const uint64_t unit[FP_WORDS] = {1};

    MONT(mul)(words, unit, a->limb, FP_MODULUS);
}

/* Whether a > (p-1)/2. */
static inline ct_mask fp_is_largest(const fp *a)
{
    uint64_t words[FP_WORDS];

    fp_to_words(words, a);
    return words_less(FP_HALF, words, FP_WORDS);
}

/* Reading returns whether the FP_BYTES bytes were below p, and gives zero if not. */
ct_mask FP_NAME(read)(fp *r, const uint8_t *in, byte_order order);
void FP_NAME(write)(uint8_t *out, const fp *a, byte_order order);

static inline ct_mask fp_read(fp *r, const uint8_t *in, byte_order order)
{
    return FP_NAME(read)(r, in, order);
}

static inline void fp_write(uint8_t *out, const fp *a, byte_order order)
{
    FP_NAME(write)(out, a, order);
}

/* ---- Lazy reduction ---- */

#if MONT_SPARE_BITS >= 1

/* A sum of products that still has to be divided by R, in [0, pR). */
typedef struct {
    uint64_t word[2 * FP_WORDS];
} fp_wide;

static inline void fp_mul_wide(fp_wide *r, const fp *a, const fp *b)
{
    MONT_WIDE(mul_wide)(r->word, a->limb, b->limb, FP_MODULUS);
}

static inline void fp_wide_add(fp_wide *r, const fp_wide *a, const fp_wide *b)
{
    MONT_WIDE(wide_add)(r->word, a->word, b->word, FP_MODULUS);
}

static inline void fp_wide_sub(fp_wide *r, const fp_wide *a, const fp_wide *b)
{
    MONT_WIDE(wide_sub)(r->word, a->word, b->word, FP_MODULUS);
}

static inline void fp_reduce(fp *r, const fp_wide *a)
{
    MONT_WIDE(reduce)(r->limb, a->word, FP_MODULUS);
}

static inline void fp_sqr_wide(fp_wide *r, const fp *a)
{
    fp_mul_wide(r, a, a);
}

DEFINE_MUL_SMALL(fp_wide_mul_small, fp_wide, fp_wide_add)

/* r = a + k b, for a constant k of size 1 to 255. */
static inline void fp_wide_add_multiple(fp_wide *r, const fp_wide *a, const fp_wide *b, int k)
{
    fp_wide scaled;

    if (k > 1 || k < -1) {
        fp_wide_mul_small(&scaled, b, (unsigned)(k < 0 ? -k : k));
        b = &scaled;
    }
    (k < 0 ? fp_wide_sub : fp_wide_add)(r, a, b);
}

/* Where a sextic extension stands on Fp itself, its xi is the small FP_XI. */
#ifdef FP_XI
static inline void fp_mul_xi(fp *r, const fp *a)
{
    const fp t = *a;

    fp_mul_small(r, &t, FP_XI < 0 ? -FP_XI : FP_XI);
    if (FP_XI < 0)
        fp_neg(r, r);
}

static inline void fp_wide_add_xi(fp_wide *r, const fp_wide *a, const fp_wide *b)
{
    fp_wide_add_multiple(r, a, b, FP_XI);
}
#endif

#endif

#endif
