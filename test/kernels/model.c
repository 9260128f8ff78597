#include "model.h"

#define MODEL(name) static void model_##name(mpz_t *out, mpz_t *in, const modulus *m)

/* A kernel that is another one followed by Montgomery reduction. */
#define REDUCED_MODEL(name, results)           \
    MODEL(name)                                \
    {                                          \
        model_##name##_wide(out, in, m);       \
        for (size_t i = 0; i < (results); i++) \
            model_reduce(out + i, out + i, m); \
    }

MODEL(add)
{
    (void)m;
    mpz_add(out[0], in[0], in[1]);
}

MODEL(sub)
{
    (void)m;
    mpz_sub(out[0], in[0], in[1]);
}

MODEL(butterfly)
{
    model_add(out, in, m);
    model_sub(out + 1, in, m);
}

MODEL(pair_add)
{
    (void)m;
    mpz_add(out[0], in[0], in[2]);
    mpz_add(out[1], in[1], in[3]);
}

MODEL(pair_sub)
{
    (void)m;
    mpz_sub(out[0], in[0], in[2]);
    mpz_sub(out[1], in[1], in[3]);
}

/* Only the range of the result differs. */
#define model_wide_add model_add
#define model_wide_sub model_sub
#define model_pair_wide_add model_pair_add
#define model_pair_wide_sub model_pair_sub

MODEL(reduce)
{
    mpz_mul(out[0], in[0], m->radix_inverse);
}

MODEL(mul_wide)
{
    (void)m;
    mpz_mul(out[0], in[0], in[1]);
}

MODEL(sqr_wide)
{
    (void)m;
    mpz_mul(out[0], in[0], in[0]);
}

MODEL(mul_sum_wide)
{
    model_mul_wide(out, in, m);
    mpz_addmul(out[0], in[2], in[3]);
}

static void pair_product(mpz_t *out, mpz_t *a, mpz_t *b, long u2)
{
    mpz_mul(out[0], a[1], b[1]);
    mpz_mul_si(out[0], out[0], u2);
    mpz_addmul(out[0], a[0], b[0]);
    mpz_mul(out[1], a[0], b[1]);
    mpz_addmul(out[1], a[1], b[0]);
}

#define PAIR_MODELS(kind, u2)              \
    MODEL(kind##_mul_wide)                 \
    {                                      \
        (void)m;                           \
        pair_product(out, in, in + 2, u2); \
    }                                      \
    MODEL(kind##_sqr_wide)                 \
    {                                      \
        (void)m;                           \
        pair_product(out, in, in, u2);     \
    }                                      \
    REDUCED_MODEL(kind##_mul, 2)           \
    REDUCED_MODEL(kind##_sqr, 2)

static void add_turned(mpz_t *out, mpz_t *in, long u2)
{
    mpz_mul_si(out[0], in[3], u2);
    mpz_add(out[0], out[0], in[0]);
    mpz_add(out[1], in[1], in[2]);
}

MODEL(negative_add_turned)
{
    add_turned(out, in, -(long)m->c);
}

MODEL(positive_add_turned)
{
    add_turned(out, in, (long)m->c);
}

PAIR_MODELS(complex, -1)
PAIR_MODELS(negative, -(long)m->c)
PAIR_MODELS(positive, (long)m->c)
REDUCED_MODEL(mul, 1)
REDUCED_MODEL(sqr, 1)
REDUCED_MODEL(mul_sum, 1)

#define ROW(name, operands, outputs, inputs) {#name, outputs, inputs, model_##name},
const kernel kernels[KERNEL_COUNT] = {ALL_KERNELS(ROW)};
