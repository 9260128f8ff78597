/* This field as an any_field. Needs: fp.h, and FP_CURVE, the name of its curve. */
#include "fp/any_field.h"

static void any_add(uint64_t *r, const uint64_t *a, const uint64_t *b)
{
    fp_add((fp *)r, (const fp *)a, (const fp *)b);
}

static void any_sub(uint64_t *r, const uint64_t *a, const uint64_t *b)
{
    fp_sub((fp *)r, (const fp *)a, (const fp *)b);
}

static void any_mul(uint64_t *r, const uint64_t *a, const uint64_t *b)
{
    fp_mul((fp *)r, (const fp *)a, (const fp *)b);
}

static void any_inv(uint64_t *r, const uint64_t *a)
{
    fp_inv((fp *)r, (const fp *)a);
}

static void any_from_words(uint64_t *r, const uint64_t *words)
{
    fp_from_words((fp *)r, words);
}

static void any_to_words(uint64_t *words, const uint64_t *a)
{
    fp_to_words(words, (const fp *)a);
}

void FP_NAME(describe)(any_field *out);
void FP_NAME(describe)(any_field *out)
{
    static const any_field field = {.curve = FP_CURVE,
                                    .bits = FP_BITS,
                                    .words = FP_WORDS,
                                    .modulus = FP_MODULUS,
                                    .one = FP_ONE.limb,
                                    .add = any_add,
                                    .sub = any_sub,
                                    .mul = any_mul,
                                    .inv = any_inv,
                                    .from_words = any_from_words,
                                    .to_words = any_to_words};

    *out = field;
}
