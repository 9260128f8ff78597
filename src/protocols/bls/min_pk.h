/* Binds the BLS templates to keys in G1 and signatures in G2. */
#ifndef THIMBLE_PROTOCOLS_BLS_MIN_PK_H
#define THIMBLE_PROTOCOLS_BLS_MIN_PK_H

#define BLS_NAME(name) thimble_bls_min_pk_##name
#define KEY_GROUP(name) thimble_bls12_381_g1_##name
#define SIGNATURE_GROUP(name) thimble_bls12_381_g2_##name
#define SUITE_NAME "BLS12381G2_XMD:SHA-256_SSWU_RO_"

/* Of two things, the key's and the signature's, the one that lies in G1 and the one in G2. */
#define IN_G1(of_key, of_signature) of_key
#define IN_G2(of_key, of_signature) of_signature

#include <thimble/bls.h>

typedef thimble_bls12_381_g1 key_point;
typedef thimble_bls12_381_g2 signature_point;
enum { KEY_BYTES = THIMBLE_BLS_MIN_PK_KEY_BYTES };

#include "protocols/bls/variant.h"

#endif
