/* The public arithmetic of a prime field.
 *
 * Needs: fp.h, with fe.h bound to it.
 */
#include "fp/arrays/arrays.h"
#include "fp/divsteps.h"

void FP_NAME(from_u64)(fp *out, uint64_t value)
{
    const uint64_t words[FP_WORDS] = {value};

    fp_from_words(out, words);
}

void FP_NAME(add)(fp *out, const fp *a, const fp *b)
{
    fp_add(out, a, b);
}

void FP_NAME(sub)(fp *out, const fp *a, const fp *b)
{
    fp_sub(out, a, b);
}

void FP_NAME(mul)(fp *out, const fp *a, const fp *b)
{
    fp_mul(out, a, b);
}

void FP_NAME(neg)(fp *out, const fp *a)
{
    fp_neg(out, a);
}

void FP_NAME(sqr)(fp *out, const fp *a)
{
    fp_sqr(out, a);
}

/* R^2 / (aR) is the stored form of 1/a. */
void FP_NAME(inv)(fp *out, const fp *a)
{
    signed_limb scratch[DIVIDE_SCRATCH(FP_WORDS)];

    thimble_divide(out->limb, FP_R_SQUARED.limb, a->limb, FP_MODULUS, FP_WORDS, FP_BITS, scratch);
}

void FP_NAME(inv_array)(fp *out, const fp *a, size_t n)
{
    ON_LANES(inv_array)(out, a, n);
}

bool FP_NAME(is_zero)(const fp *a)
{
    return ct_to_bool(fp_is_zero(a));
}

bool FP_NAME(is_odd)(const fp *a)
{
    uint64_t words[FP_WORDS];

    fp_to_words(words, a);
    const bool odd = words[0] & 1;
    WIPE(words);
    return odd;
}

bool FP_NAME(equal)(const fp *a, const fp *b)
{
    return ct_to_bool(fp_equal(a, b));
}

void FP_NAME(select)(fp *out, const fp *a, const fp *b, bool choose_b)
{
    fp_select(out, a, b, ct_from_bit(choose_b));
}
