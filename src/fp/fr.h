/* What the layers above need of the scalar field, beyond its public functions.
 *
 * Needs: the type fr, FR_NAME(name), FR_BITS, FR_WORDS and FR_MODULUS.
 */
#ifndef THIMBLE_FP_FR_H
#define THIMBLE_FP_FR_H

#include "core/words.h"

/* The integer in (-r/2, r/2) that a stands for, in two's complement of FR_WORDS words, whatever a holds. */
void FR_NAME(to_signed)(uint64_t *words, const fr *a);

/* The integer in [0, r). */
void FR_NAME(to_words)(uint64_t *words, const fr *a);

static inline ct_mask fr_is_reduced(const fr *a)
{
    return words_less(a->limb, FR_MODULUS, FR_WORDS);
}

#endif
