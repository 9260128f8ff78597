#include "core/words.h"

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
