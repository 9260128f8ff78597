/* What each kernel should compute, on GMP's integers. */
#ifndef THIMBLE_TEST_KERNELS_MODEL_H
#define THIMBLE_TEST_KERNELS_MODEL_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h> /* before gmp.h, which then declares gmp_fprintf */

#include <gmp.h>

#include "kernels.h"

typedef struct {
    size_t limbs;
    mpz_t p, radix, p_radix, radix_inverse; /* p, R, pR and 1/R mod p */
    mpz_t two_products;                     /* 2p^2 */
    unsigned long c;                        /* the largest that the assembly allows, up to 255; or 0 */
} modulus;

/* -1/odd mod 2^64, by Newton's method. */
static inline uint64_t negated_inverse(uint64_t odd)
{
    uint64_t x = 1;

    for (int bits = 1; bits < 64; bits *= 2)
        x *= 2 + x * odd;
    return x;
}

typedef struct {
    const char *name, *outputs, *inputs;
    /* A pair takes two places in `out` or `in`. The caller reduces each result into the range of its kind. */
    void (*model)(mpz_t *out, mpz_t *in, const modulus *m);
} kernel;

extern const kernel kernels[KERNEL_COUNT];

static inline bool kernel_takes_c(kernel_id id)
{
    return id >= KERNEL_negative_mul;
}

#endif
