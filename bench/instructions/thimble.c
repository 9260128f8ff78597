#include <stdlib.h>

#include <thimble/bls12_381.h>

#include "program.h"

static thimble_bls12_381_g1_affine p;
static thimble_bls12_381_g2_affine q;

void prepare(void)
{
    if (thimble_backend_select("aarch64") != THIMBLE_OK)
        abort();
    thimble_bls12_381_g1_generator(&p);
    thimble_bls12_381_g2_generator(&q);
}

void field_product(void *result)
{
    thimble_bls12_381_fp_mul(result, &p.x, &p.y);
}

void pairing(void *result)
{
    thimble_bls12_381_pairing(result, &p, &q);
}
