/* Eight 64-bit words in an AVX-512 register. vec_plain.h is the twin of this file, and has the contracts. */
#ifndef THIMBLE_FP_LANES_VEC_IFMA_H
#define THIMBLE_FP_LANES_VEC_IFMA_H

#include <immintrin.h>

typedef __m512i vec;

#define MONT52(name) MONT52_SYMBOL(name)
#define VEC_INLINE ALWAYS_INLINE

#define vec_add _mm512_add_epi64
#define vec_sub _mm512_sub_epi64
#define vec_and _mm512_and_si512
#define vec_or _mm512_or_si512
#define vec_xor _mm512_xor_si512
#define vec_shift_left _mm512_slli_epi64
#define vec_shift_right _mm512_srli_epi64
#define vec_shift_signed _mm512_srai_epi64

static ALWAYS_INLINE vec vec_broadcast(uint64_t word)
{
    return _mm512_set1_epi64((long long)word);
}

static ALWAYS_INLINE unsigned vec_is_zero(vec a)
{
    return _mm512_testn_epi64_mask(a, a);
}

static ALWAYS_INLINE unsigned vec_is_negative(vec a)
{
    return _mm512_movepi64_mask(a);
}

static ALWAYS_INLINE vec vec_select(vec a, vec b, unsigned mask)
{
    return _mm512_mask_blend_epi64((__mmask8)mask, a, b);
}

/* Transposes the 4 by 4 words in the low halves, and those in the high halves. */
static ALWAYS_INLINE void transpose_halves(vec v[4])
{
    const vec first = _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13);
    const vec second = _mm512_setr_epi64(2, 3, 10, 11, 6, 7, 14, 15);
    const vec even01 = _mm512_unpacklo_epi64(v[0], v[1]), odd01 = _mm512_unpackhi_epi64(v[0], v[1]);
    const vec even23 = _mm512_unpacklo_epi64(v[2], v[3]), odd23 = _mm512_unpackhi_epi64(v[2], v[3]);

    v[0] = _mm512_permutex2var_epi64(even01, first, even23);
    v[1] = _mm512_permutex2var_epi64(odd01, first, odd23);
    v[2] = _mm512_permutex2var_epi64(even01, second, even23);
    v[3] = _mm512_permutex2var_epi64(odd01, second, odd23);
}

/* These two use no masks: compilers fuse a masked store into an instruction that faults on the words left
 * out. */
static ALWAYS_INLINE __m256i load_words(const void *place, size_t offset, size_t count)
{
    const uint8_t *bytes = (const uint8_t *)place + offset;

    if (count == 4)
        return _mm256_loadu_si256((const void *)bytes);
    if (count == 1)
        return _mm256_zextsi128_si256(_mm_loadu_si64(bytes));

    const __m256i low = _mm256_zextsi128_si256(_mm_loadu_si128((const void *)bytes));
    return count == 2 ? low : _mm256_inserti128_si256(low, _mm_loadu_si64(bytes + 16), 1);
}

static ALWAYS_INLINE void store_words(void *place, size_t offset, size_t count, __m256i a)
{
    uint8_t *bytes = (uint8_t *)place + offset;

    if (count == 4)
        _mm256_storeu_si256((void *)bytes, a);
    else if (count == 1)
        _mm_storeu_si64(bytes, _mm256_castsi256_si128(a));
    else
        _mm_storeu_si128((void *)bytes, _mm256_castsi256_si128(a));
    if (count == 3)
        _mm_storeu_si64(bytes + 16, _mm256_extracti128_si256(a, 1));
}

static ALWAYS_INLINE void vec_gather(vec r[4], const void *const places[8], size_t offset, size_t count)
{
    UNROLL
    for (size_t i = 0; i < 4; i++)
        r[i] = _mm512_inserti64x4(_mm512_castsi256_si512(load_words(places[i], offset, count)),
                                  load_words(places[i + 4], offset, count), 1);
    transpose_halves(r);
}

static ALWAYS_INLINE void vec_scatter(void *const places[8], size_t offset, size_t count, const vec a[4])
{
    vec t[4] = {a[0], a[1], a[2], a[3]};

    transpose_halves(t);
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        store_words(places[i], offset, count, _mm512_castsi512_si256(t[i]));
        store_words(places[i + 4], offset, count, _mm512_extracti64x4_epi64(t[i], 1));
    }
}

#endif
