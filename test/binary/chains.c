/* A field that two curves share is one type. C lets an object be declared twice only with one type. */
#include <thimble/baby_jubjub.h>
#include <thimble/baby_jubjub_reduced.h>
#include <thimble/bandersnatch.h>
#include <thimble/bw6_633.h>
#include <thimble/bw6_672.h>
#include <thimble/bw6_761.h>
#include <thimble/bw6_764.h>
#include <thimble/ed_on_bls12_377.h>
#include <thimble/ed_on_bls24_315.h>
#include <thimble/ed_on_bls24_317.h>
#include <thimble/ed_on_bw6_633.h>
#include <thimble/ed_on_bw6_761.h>
#include <thimble/grumpkin.h>
#include <thimble/jubjub.h>
#include <thimble/pallas.h>
#include <thimble/secp256k1.h>
#include <thimble/secq256k1.h>
#include <thimble/vesta.h>

#include <thimble/bls12_377.h>
#include <thimble/bls12_379.h>
#include <thimble/bls12_381.h>
#include <thimble/bls24_315.h>
#include <thimble/bls24_317.h>
#include <thimble/bn254.h>

#define ONE_FIELD(first, second)                   \
    extern thimble_##first an_element_of_##second; \
    extern thimble_##second an_element_of_##second

/* An inner curve's Fp is its outer curve's Fr. */
ONE_FIELD(bls12_377_fp, bw6_761_fr);
ONE_FIELD(bls12_379_fp, bw6_764_fr);
ONE_FIELD(bls24_315_fp, bw6_633_fr);
ONE_FIELD(bls24_315_fp, bw6_672_fr);

/* An Edwards curve lies over the Fr of a pairing curve. */
ONE_FIELD(bls12_381_fr, bandersnatch_fp);
ONE_FIELD(bls12_381_fr, jubjub_fp);
ONE_FIELD(bn254_fr, baby_jubjub_fp);
ONE_FIELD(bn254_fr, baby_jubjub_reduced_fp);
ONE_FIELD(bls12_377_fr, ed_on_bls12_377_fp);
ONE_FIELD(bls24_315_fr, ed_on_bls24_315_fp);
ONE_FIELD(bls24_317_fr, ed_on_bls24_317_fp);
ONE_FIELD(bw6_633_fr, ed_on_bw6_633_fp);
ONE_FIELD(bw6_761_fr, ed_on_bw6_761_fp);
ONE_FIELD(baby_jubjub_fr, baby_jubjub_reduced_fr);

/* The curves of a cycle swap their fields. */
ONE_FIELD(pallas_fp, vesta_fr);
ONE_FIELD(pallas_fr, vesta_fp);
ONE_FIELD(secp256k1_fp, secq256k1_fr);
ONE_FIELD(secp256k1_fr, secq256k1_fp);
ONE_FIELD(bn254_fp, grumpkin_fr);
ONE_FIELD(bn254_fr, grumpkin_fp);
