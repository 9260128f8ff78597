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

static void complex_product(mpz_t *out, mpz_t *a, mpz_t *b)
{
    mpz_mul(out[0], a[0], b[0]);
    mpz_submul(out[0], a[1], b[1]);
    mpz_mul(out[1], a[0], b[1]);
    mpz_addmul(out[1], a[1], b[0]);
}

MODEL(complex_mul_wide)
{
    (void)m;
    complex_product(out, in, in + 2);
}

MODEL(complex_sqr_wide)
{
    (void)m;
    complex_product(out, in, in);
}

REDUCED_MODEL(mul, 1)
REDUCED_MODEL(sqr, 1)
REDUCED_MODEL(mul_sum, 1)
MODEL(quadratic_mul_wide)
{
    mpz_mul(out[1], in[1], in[3]);
    mpz_mul(out[0], in[0], in[2]);
    mpz_submul_ui(out[0], out[1], m->c);
    mpz_mul(out[1], in[0], in[3]);
    mpz_addmul(out[1], in[1], in[2]);
}

MODEL(quadratic_sqr_wide)
{
    mpz_set(in[2], in[0]);
    mpz_set(in[3], in[1]);
    model_quadratic_mul_wide(out, in, m);
}

REDUCED_MODEL(quadratic_mul, 2)
REDUCED_MODEL(quadratic_sqr, 2)
REDUCED_MODEL(complex_mul, 2)
REDUCED_MODEL(complex_sqr, 2)

#define ROW(name, operands, outputs, inputs) {#name, outputs, inputs, false, model_##name},
#define LAZY_ROW(name, operands, outputs, inputs) {#name, outputs, inputs, true, model_##name},
const kernel kernels[KERNEL_COUNT] = {KERNELS_OF_EVERY_SHAPE(ROW) LAZY_KERNELS(LAZY_ROW)};
