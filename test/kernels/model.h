/* What each kernel should compute, on GMP's integers. */
#ifndef THIMBLE_TEST_KERNELS_MODEL_H
#define THIMBLE_TEST_KERNELS_MODEL_H

#include <stdbool.h>
#include <stdio.h> /* before gmp.h, which then declares gmp_fprintf */

#include <gmp.h>

#include "kernels.h"

typedef struct {
    size_t limbs;
    mpz_t p, radix, p_radix, radix_inverse; /* p, R, pR and 1/R mod p */
    unsigned long c;                        /* the largest that the quadratic kernels allow, up to 255 */
} modulus;

typedef struct {
    const char *name, *outputs, *inputs;
    bool lazy;
    /* A pair takes two places in `out` or `in`. The caller reduces each result into the range of its kind. */
    void (*model)(mpz_t *out, mpz_t *in, const modulus *m);
} kernel;

extern const kernel kernels[KERNEL_COUNT];

#endif
