/* The C twins of the Montgomery kernels, on 64-bit or 32-bit limbs. mont.h has their contracts.
 *
 * Needs: what mont.h does.
 *
 * Algorithm numbers are those of "EdMSM: Multi-Scalar-Multiplication for SNARKs and Faster Montgomery
 * multiplication". A shape's conditions on the top word imply the same ones on the top 32-bit limb.
 */
#include "fp/mont.h"

#include "core/words.h"

enum { WORDS = MONT_LIMBS, N = WORDS * LIMBS_PER_WORD };

static inline void load(limb t[N], const uint64_t *a)
{
    UNROLL
    for (size_t j = 0; j < N; j++)
        t[j] = limb_at(a, j);
}

static inline void store(uint64_t *r, const limb t[N])
{
    UNROLL
    for (size_t j = 0; j < N; j++)
        limb_set(r, j, t[j]);
}

/* t += (a & mask) + carry; returns the carry out. */
static inline limb add_masked(limb t[N], const uint64_t *a, limb mask, limb carry)
{
    UNROLL
    for (size_t j = 0; j < N; j++)
        t[j] = limb_add(t[j], limb_at(a, j) & mask, &carry);
    return carry;
}

static inline limb add(limb t[N], const uint64_t *a, limb carry)
{
    return add_masked(t, a, ~(limb)0, carry);
}

/* t -= a + borrow; returns the borrow out. */
static inline limb sub(limb t[N], const uint64_t *a, limb borrow)
{
    UNROLL
    for (size_t j = 0; j < N; j++)
        t[j] = limb_sub(t[j], limb_at(a, j), &borrow);
    return borrow;
}

/* Store t - borrow R, brought from [-p, p) into [0, p). */
static inline void store_corrected(uint64_t *r, limb t[N], limb borrow, const uint64_t *m)
{
    (void)add_masked(t, m, (limb)ct_from_bit(borrow), 0);
    store(r, t);
}

/* Store t + top R, brought from [0, 2p) into [0, p). */
static inline void store_reduced(uint64_t *r, limb t[N], limb top, const uint64_t *m)
{
    const limb borrow = sub(t, m, 0);

    store_corrected(r, t, borrow & ~top, m);
}

/* t += a factor; returns the limb above t. */
static inline limb add_row(limb t[N], const uint64_t *a, limb factor)
{
    limb carry = 0;

    UNROLL
    for (size_t j = 0; j < N; j++)
        t[j] = limb_mul_add(limb_at(a, j), factor, t[j], &carry);
    return carry;
}

/* Add to (t, top) the multiple of p that clears its lowest limb, and drop that limb. Returns the carry out,
 * which a spare bit rules out: that is the whole of the no-carry optimisation. */
static inline limb reduce_limb(limb t[N], limb top, const uint64_t *m)
{
    const limb q = t[0] * (limb)m[WORDS];
    limb carry = 0, overflow = 0;

    (void)limb_mul_add(limb_at(m, 0), q, t[0], &carry);
    UNROLL
    for (size_t j = 1; j < N; j++)
        t[j - 1] = limb_mul_add(limb_at(m, j), q, t[j], &carry);
    t[N - 1] = limb_add(top, carry, &overflow);
    return MONT_SPARE_BITS ? 0 : overflow;
}

KERNEL_ABI void MONT_TWIN(add)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    limb t[N];

    load(t, a);
    const limb carry = add(t, b, 0);
    store_reduced(r, t, carry, m);
}

KERNEL_ABI void MONT_TWIN(sub)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    limb t[N];

    load(t, a);
    const limb borrow = sub(t, b, 0);
    store_corrected(r, t, borrow, m);
}

KERNEL_ABI void MONT_TWIN(butterfly)(uint64_t *r, uint64_t *s, const uint64_t *a, const uint64_t *b,
                                     const uint64_t *m)
{
    uint64_t sum[WORDS];

    MONT_TWIN(add)(sum, a, b, m);
    MONT_TWIN(sub)(s, a, b, m);
    memcpy(r, sum, sizeof sum);
}

/* Algorithm 2, or with no spare bit Algorithm 1. After each round (t, extra) < a + p. */
KERNEL_ABI void MONT_TWIN(mul)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    limb t[N] = {0}, extra = 0;

    for (size_t i = 0; i < N; i++) {
        const limb top = limb_add(add_row(t, a, limb_at(b, i)), 0, &extra);

        extra += reduce_limb(t, top, m);
    }
    store_reduced(r, t, extra, m);
}

#if MONT_SPARE_BITS < 2

KERNEL_ABI void MONT_TWIN(sqr)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    MONT_TWIN(mul)(r, a, a, m);
}

#else

/* Algorithm 5: row i is a_i (a_i + 2 (a_{i+1}, ..., a_{N-1})), so t stays below 3p. */
KERNEL_ABI void MONT_TWIN(sqr)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    limb t[N] = {0};

    UNROLL
    for (size_t i = 0; i < N; i++) {
        const limb factor = limb_at(a, i);
        limb carry = 0, shifted_out = 0;

        t[i] = limb_mul_add(factor, factor, t[i], &carry);
        UNROLL
        for (size_t j = i + 1; j < N; j++) {
            t[j] = limb_mul_add(limb_at(a, j) << 1 | shifted_out, factor, t[j], &carry);
            shifted_out = limb_at(a, j) >> (LIMB_BITS - 1);
        }
        (void)reduce_limb(t, carry, m);
    }
    store_reduced(r, t, 0, m);
}

#endif

#if MONT_SPARE_BITS >= 1

/* After each round t < a + c + p, which needs two spare bits. */
KERNEL_ABI void MONT_TWIN(mul_sum)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *c,
                                   const uint64_t *d, const uint64_t *m)
{
    limb t[N] = {0};

    if (MONT_SPARE_BITS < 2) {
        uint64_t sum[2 * WORDS];

        MONT_TWIN(mul_sum_wide)(sum, a, b, c, d, m);
        MONT_TWIN(reduce)(r, sum, m);
        return;
    }
    for (size_t i = 0; i < N; i++) {
        const limb top = add_row(t, a, limb_at(b, i));

        (void)reduce_limb(t, top + add_row(t, c, limb_at(d, i)), m);
    }
    store_reduced(r, t, 0, m);
}

KERNEL_ABI void MONT_TWIN(mul_wide)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    limb t[2 * N] = {0};

    (void)m;
    UNROLL
    for (size_t i = 0; i < N; i++)
        t[i + N] = add_row(t + i, a, limb_at(b, i));
    store(r, t);
    store(r + WORDS, t + N);
}

KERNEL_ABI void MONT_TWIN(mul_sum_wide)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *c,
                                        const uint64_t *d, const uint64_t *m)
{
    uint64_t second[2 * WORDS];

    MONT_TWIN(mul_wide)(r, a, b, m);
    MONT_TWIN(mul_wide)(second, c, d, m);
    MONT_TWIN(wide_add)(r, r, second, m);
}

KERNEL_ABI void MONT_TWIN(reduce)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    limb t[N];

    load(t, a);
    for (size_t i = 0; i < N; i++)
        (void)reduce_limb(t, 0, m);
    (void)add(t, a + WORDS, 0);
    store_reduced(r, t, 0, m);
}

KERNEL_ABI void MONT_TWIN(wide_add)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    limb t[N];

    load(t, a);
    const limb carry = add(t, b, 0);
    store(r, t);
    load(t, a + WORDS);
    (void)add(t, b + WORDS, carry);
    store_reduced(r + WORDS, t, 0, m);
}

KERNEL_ABI void MONT_TWIN(wide_sub)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    limb t[N];

    load(t, a);
    limb borrow = sub(t, b, 0);
    store(r, t);
    load(t, a + WORDS);
    borrow = sub(t, b + WORDS, borrow);
    store_corrected(r + WORDS, t, borrow, m);
}

#include "fp/mont_pair.inc"

#endif
