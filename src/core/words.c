#include "core/words.h"

void thimble_words_negate_if(uint64_t *r, ct_mask mask, size_t n)
{
    uint64_t carry = mask & 1;

    for (size_t i = 0; i < n; i++) {
        const uint64_t flipped = r[i] ^ mask;

        r[i] = flipped + carry;
        carry &= (flipped & ~r[i]) >> 63;
    }
}

void thimble_words_mul_add(uint64_t *r, size_t rn, const uint64_t *a, size_t an, const uint64_t *b, size_t bn)
{
    const size_t limbs = rn * LIMBS_PER_WORD;
    limb t[2 * MAX_WORDS * LIMBS_PER_WORD];

    for (size_t i = 0; i < limbs; i++)
        t[i] = limb_at(r, i);
    for (size_t i = 0; i < MIN(bn * LIMBS_PER_WORD, limbs); i++) {
        const size_t row = MIN(an * LIMBS_PER_WORD, limbs - i);
        limb carry = 0;

        for (size_t j = 0; j < row; j++)
            t[i + j] = limb_mul_add(limb_at(a, j), limb_at(b, i), t[i + j], &carry);
        for (size_t j = i + row; j < limbs; j++)
            t[j] = limb_add(t[j], 0, &carry);
    }
    for (size_t i = 0; i < rn; i++)
        r[i] = limbs_word(t, i);
    thimble_wipe(t, limbs * sizeof *t);
}

size_t thimble_words_bit_length_vartime(const uint64_t *a, size_t n)
{
    while (n > 0 && a[n - 1] == 0)
        n--;
    if (n == 0)
        return 0;

    size_t bits = 64 * (n - 1);
    for (uint64_t top = a[n - 1]; top != 0; top >>= 1)
        bits++;
    return bits;
}

void thimble_words_from_bytes(uint64_t *r, size_t n, const uint8_t *in, size_t len, byte_order order)
{
    memset(r, 0, n * sizeof *r);
    for (size_t i = 0; i < len; i++)
        r[i / 8] |= (uint64_t)in[order == LITTLE_ENDIAN_BYTES ? i : len - 1 - i] << (i % 8 * 8);
}

void thimble_words_to_bytes(uint8_t *out, const uint64_t *a, size_t n, byte_order order)
{
    for (size_t i = 0; i < 8 * n; i++)
        out[order == LITTLE_ENDIAN_BYTES ? i : 8 * n - 1 - i] = (uint8_t)(a[i / 8] >> (i % 8 * 8));
}
