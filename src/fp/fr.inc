/* What fr.h declares.
 *
 * Needs: fp.h, bound to the scalar field.
 */

void FP_NAME(to_words)(uint64_t *words, const fp *a)
{
    fp_to_words(words, a);
}

void FP_NAME(to_signed)(uint64_t *words, const fp *a)
{
    uint64_t negated_modulus[FP_WORDS];

    for (size_t i = 0; i < FP_WORDS; i++)
        negated_modulus[i] = ~FP_MODULUS[i] + (i == 0); /* it is odd, so nothing carries */
    fp_to_words(words, a);
    (void)words_add_if(words, words, negated_modulus, words_less(FP_HALF, words, FP_WORDS), FP_WORDS);
}
