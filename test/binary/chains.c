/* An inner curve's Fp is its outer curve's Fr. C lets an object be declared twice only with one type. */
#include <thimble/bw6_633.h>
#include <thimble/bw6_672.h>
#include <thimble/bw6_761.h>
#include <thimble/bw6_764.h>

#include <thimble/bls12_377.h>
#include <thimble/bls12_379.h>
#include <thimble/bls24_315.h>

#define ONE_FIELD(inner, outer)                   \
    extern thimble_##inner##_fp field_of_##outer; \
    extern thimble_##outer##_fr field_of_##outer

ONE_FIELD(bls12_377, bw6_761);
ONE_FIELD(bls12_379, bw6_764);
ONE_FIELD(bls24_315, bw6_633);
ONE_FIELD(bls24_315, bw6_672);
