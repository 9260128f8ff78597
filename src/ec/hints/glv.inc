/* The public form of the split that multiplication uses.
 *
 * Needs: endomorphism.h with EC_PARTS = 2, and EC_LAMBDA.
 */

void FR_NAME(glv_lambda)(fr *out)
{
    *out = EC_LAMBDA;
}

/* Out of line, so that WIPE_STACK reaches what it leaves. */
static NOINLINE void split_with_signs(fr magnitudes[2], bool is_negative[2], const fr *s)
{
    ec_split split;

    ec_split_scalar(&split, s);
    for (size_t i = 0; i < 2; i++) {
        static const uint64_t one[EC_PART_WORDS] = {1};
        const ct_mask negative = ct_from_bit(split.part[i][EC_PART_WORDS - 1] >> 63);
        uint64_t magnitude[FR_WORDS] = {0};

        for (size_t j = 0; j < EC_PART_WORDS; j++)
            magnitude[j] = split.part[i][j] ^ negative;
        (void)words_add_if(magnitude, magnitude, one, negative, EC_PART_WORDS);
        FR_NAME(from_words)(&magnitudes[i], magnitude);
        is_negative[i] = ct_to_bool(negative);
    }
}

void FR_NAME(glv_split)(fr magnitudes[2], bool is_negative[2], const fr *s)
{
    split_with_signs(magnitudes, is_negative, s);
    WIPE_STACK();
}
