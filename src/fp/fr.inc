/* What fr.h declares.
 *
 * Needs: fp.h, bound to the scalar field.
 */

void FP_NAME(to_words)(uint64_t *words, const fp *a)
{
    fp_to_words(words, a);
}

void FP_NAME(from_words)(fp *r, const uint64_t *words)
{
    fp_from_words(r, words);
}
