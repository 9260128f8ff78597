#include "core/words.h"

void thimble_words_from_bytes(uint64_t *r, size_t n, const uint8_t *in, size_t len, byte_order order)
{
    size_t i = 0;

    /* Whole words first, in a form that compilers turn into one load. */
    for (; i + 8 <= len; i += 8) {
        const uint8_t *bytes = order == LITTLE_ENDIAN_BYTES ? in + i : in + len - 8 - i;
        uint64_t little = 0, big = 0;

        UNROLL
        for (size_t k = 0; k < 8; k++) {
            little |= (uint64_t)bytes[k] << 8 * k;
            big |= (uint64_t)bytes[k] << 8 * (7 - k);
        }
        r[i / 8] = order == LITTLE_ENDIAN_BYTES ? little : big;
    }
    for (size_t word = i / 8; word < n; word++)
        r[word] = 0;
    for (; i < len; i++)
        r[i / 8] |= (uint64_t)in[order == LITTLE_ENDIAN_BYTES ? i : len - 1 - i] << (i % 8 * 8);
}

void thimble_words_to_bytes(uint8_t *out, const uint64_t *a, size_t n, byte_order order)
{
    for (size_t i = 0; i < 8 * n; i++)
        out[order == LITTLE_ENDIAN_BYTES ? i : 8 * n - 1 - i] = (uint8_t)(a[i / 8] >> (i % 8 * 8));
}
