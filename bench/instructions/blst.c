#include <blst.h>

#include "program.h"

static blst_p1_affine p;
static blst_p2_affine q;

void prepare(void)
{
    p = *blst_p1_affine_generator();
    q = *blst_p2_affine_generator();
}

void field_product(void *result)
{
    blst_fp_mul(result, &p.x, &p.y);
}

void pairing(void *result)
{
    blst_miller_loop(result, &q, &p);
    blst_final_exp(result, result);
}
