/* Unsigned integers of n 64-bit words, least significant first. Constant time in the values. */
#ifndef THIMBLE_CORE_WORDS_H
#define THIMBLE_CORE_WORDS_H

#include "core/ct.h"
#include "core/limb.h"

/* The longest field element. */
enum { MAX_WORDS = 16 };

typedef enum { BIG_ENDIAN_BYTES, LITTLE_ENDIAN_BYTES } byte_order;

static inline ct_mask words_is_zero(const uint64_t *a, size_t n)
{
    uint64_t bits = 0;

    UNROLL
    for (size_t i = 0; i < n; i++)
        bits |= a[i];
    return ct_is_zero(bits);
}

static inline ct_mask words_equal(const uint64_t *a, const uint64_t *b, size_t n)
{
    uint64_t difference = 0;

    UNROLL
    for (size_t i = 0; i < n; i++)
        difference |= a[i] ^ b[i];
    return ct_is_zero(difference);
}

static inline ct_mask words_less(const uint64_t *a, const uint64_t *b, size_t n)
{
    limb borrow = 0;

    UNROLL
    for (size_t i = 0; i < n * LIMBS_PER_WORD; i++)
        (void)limb_sub(limb_at(a, i), limb_at(b, i), &borrow);
    return ct_from_bit(borrow);
}

/* r = mask ? b : a */
static inline void words_select(uint64_t *r, const uint64_t *a, const uint64_t *b, ct_mask mask, size_t n)
{
    UNROLL
    for (size_t i = 0; i < n; i++)
        r[i] = ct_select(a[i], b[i], mask);
}

/* Bits [first, first + count) of a, for count < 64. Bits past the end are zero. */
static inline uint64_t words_bits(const uint64_t *a, size_t n, size_t first, unsigned count)
{
    const size_t i = first / 64;
    const unsigned shift = first % 64;
    const uint64_t low = i < n ? a[i] >> shift : 0;
    const uint64_t high = i + 1 < n ? a[i + 1] << 1 << (63 - shift) : 0;

    return (low | high) & ((UINT64_C(1) << count) - 1);
}

/* r = entry `index` of a table of `count` entries of n words, or zero if it has none such. Reads them all. */
static inline void words_lookup(uint64_t *restrict r, const uint64_t *restrict table, size_t count,
                                uint64_t index, size_t n)
{
    memset(r, 0, n * sizeof *r);
    for (size_t entry = 0; entry < count; entry++, table += n) {
        const ct_mask wanted = ct_is_zero(entry ^ index);

        UNROLL
        for (size_t i = 0; i < n; i++)
            r[i] |= table[i] & wanted;
    }
}

/* r = a + (b & mask) modulo 2^(64n); returns the carry out. */
static inline limb words_add_if(uint64_t *r, const uint64_t *a, const uint64_t *b, ct_mask mask, size_t n)
{
    limb carry = 0;

    UNROLL
    for (size_t i = 0; i < n * LIMBS_PER_WORD; i++)
        limb_set(r, i, limb_add(limb_at(a, i), limb_at(b, i) & (limb)mask, &carry));
    return carry;
}

/* r += a b modulo 2^(64 rn). r overlaps neither. */
static inline void words_mul_add(uint64_t *r, size_t rn, const uint64_t *a, size_t an, const uint64_t *b,
                                 size_t bn)
{
    const size_t limbs = rn * LIMBS_PER_WORD;

    UNROLL
    for (size_t i = 0; i < MIN(bn, rn) * LIMBS_PER_WORD; i++) {
        limb carry = 0;

        UNROLL
        for (size_t j = i; j < limbs; j++) {
            const limb factor = j - i < an * LIMBS_PER_WORD ? limb_at(a, j - i) : 0;

            limb_set(r, j, limb_mul_add(factor, limb_at(b, i), limb_at(r, j), &carry));
        }
    }
}

/* The position of the highest set bit, plus one. */
static inline size_t words_bit_length_vartime(const uint64_t *a, size_t n)
{
    while (n > 0 && a[n - 1] == 0)
        n--;
    return n > 0 ? 64 * n - (size_t)__builtin_clzll(a[n - 1]) : 0;
}

/* Read len <= 8n bytes, and write 8n bytes. The bytes do not overlap the words. */
void thimble_words_from_bytes(uint64_t *r, size_t n, const uint8_t *in, size_t len, byte_order order);
void thimble_words_to_bytes(uint8_t *out, const uint64_t *a, size_t n, byte_order order);

#endif
