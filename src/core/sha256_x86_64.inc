/* SHA-256's compression on the SHA extensions of x86-64, four rounds at a time.
 *
 * Needs: round_constants.
 */
#include <immintrin.h>

#define SHA_INSTRUCTIONS __attribute__((target("sha,sse4.1")))

static SHA_INSTRUCTIONS __m128i load(const void *memory)
{
    return _mm_loadu_si128(memory);
}

/* The next four words of the schedule, from the last sixteen. */
static SHA_INSTRUCTIONS __m128i schedule(__m128i w0, __m128i w4, __m128i w8, __m128i w12)
{
    return _mm_sha256msg2_epu32(_mm_add_epi32(_mm_sha256msg1_epu32(w0, w4), _mm_alignr_epi8(w12, w8, 4)),
                                w12);
}

/* The instructions want the state as (A, B, E, F) and (C, D, G, H), highest lane first. */
static SHA_INSTRUCTIONS void compress_natively(uint32_t state[8], const uint8_t *blocks, size_t count)
{
    enum { REVERSE = 0x1B, UPPER_HALF = 0x0E };
    const __m128i big_endian = _mm_set_epi32(0x0c0d0e0f, 0x08090a0b, 0x04050607, 0x00010203);
    const __m128i abcd = _mm_shuffle_epi32(load(state), REVERSE);
    const __m128i efgh = _mm_shuffle_epi32(load(state + 4), REVERSE);
    __m128i abef = _mm_unpackhi_epi64(efgh, abcd), cdgh = _mm_unpacklo_epi64(efgh, abcd), w[4];

    for (; count > 0; count--, blocks += SHA256_BLOCK_BYTES) {
        const __m128i old_abef = abef, old_cdgh = cdgh;

        UNROLL
        for (size_t i = 0; i < 16; i++) {
            w[i % 4] = i < 4 ? _mm_shuffle_epi8(load(blocks + 16 * i), big_endian)
                             : schedule(w[i % 4], w[(i + 1) % 4], w[(i + 2) % 4], w[(i + 3) % 4]);

            /* Two rounds turn (A, B, E, F) into (C, D, G, H), so the variables trade roles twice. */
            const __m128i input = _mm_add_epi32(w[i % 4], load(round_constants + 4 * i));
            cdgh = _mm_sha256rnds2_epu32(cdgh, abef, input);
            abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_shuffle_epi32(input, UPPER_HALF));
        }
        abef = _mm_add_epi32(abef, old_abef);
        cdgh = _mm_add_epi32(cdgh, old_cdgh);
    }
    _mm_storeu_si128((void *)state, _mm_shuffle_epi32(_mm_unpackhi_epi64(cdgh, abef), REVERSE));
    _mm_storeu_si128((void *)(state + 4), _mm_shuffle_epi32(_mm_unpacklo_epi64(cdgh, abef), REVERSE));
}
