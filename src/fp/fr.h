/* What the layers above need of the scalar field, beyond its public functions.
 *
 * Needs: the type fr, FR_NAME(name), FR_BITS, FR_WORDS, FR_MODULUS and FR_ONE.
 */
#ifndef THIMBLE_FP_FR_H
#define THIMBLE_FP_FR_H

#include "core/words.h"

/* The integer in [0, r), whatever a holds. */
void FR_NAME(to_words)(uint64_t *words, const fr *a);

/* The residue of any FR_WORDS words. */
void FR_NAME(from_words)(fr *r, const uint64_t *words);

/* Whether that integer is above r/2. */
static inline ct_mask fr_words_are_upper(const uint64_t words[FR_WORDS])
{
    uint64_t half[FR_WORDS];

    UNROLL
    for (size_t i = 0; i < FR_WORDS; i++)
        half[i] = FR_MODULUS[i] >> 1 | (i + 1 < FR_WORDS ? FR_MODULUS[i + 1] << 63 : 0);
    return words_less(half, words, FR_WORDS);
}

/* Take r away, in two's complement, if the mask holds. */
static inline void fr_lower_words_if(uint64_t words[FR_WORDS], ct_mask mask)
{
    uint64_t negated[FR_WORDS];

    UNROLL
    for (size_t i = 0; i < FR_WORDS; i++)
        negated[i] = ~FR_MODULUS[i] + (i == 0); /* r is odd, so nothing carries */
    (void)words_add_if(words, words, negated, mask, FR_WORDS);
}

/* From that integer to the one in (-r/2, r/2). The top word nearly always decides. */
static inline void fr_centre_words_vartime(uint64_t words[FR_WORDS])
{
    const uint64_t top = words[FR_WORDS - 1], half_top = FR_MODULUS[FR_WORDS - 1] >> 1;

    if (top > 0 || half_top == 0)
        fr_lower_words_if(words, top == half_top ? fr_words_are_upper(words) : ct_from_bit(top > half_top));
}

/* Horner's rule, which a long polynomial may take in pieces, highest first. For i from n - 1 down to 0:
 *   quotient[i] = running,  running = running z + f[i]
 * quotient may be f, or NULL. Nothing else overlaps. */
void FR_NAME(horner)(fr *quotient, fr *running, const fr *f, size_t n, const fr *z);

static inline ct_mask fr_is_reduced(const fr *a)
{
    return words_less(a->limb, FR_MODULUS, FR_WORDS);
}

#endif
