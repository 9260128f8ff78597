/* BLS signatures with keys in G2. */
#define BLS(name) thimble_bls_min_sig_##name
#define KEYS(name) thimble_bls12_381_g2_##name
#define SIGNATURES(name) thimble_bls12_381_g1_##name
#define KEY_POINT thimble_bls12_381_g2
#define SIGNATURE_POINT thimble_bls12_381_g1
#define KEY_BYTES THIMBLE_BLS_MIN_SIG_KEY_BYTES
#define SIGNATURE_BYTES THIMBLE_BLS_MIN_SIG_SIGNATURE_BYTES
#define SUITE "BLS12381G1_XMD:SHA-256_SSWU_RO_"

#include "bls.inc"
