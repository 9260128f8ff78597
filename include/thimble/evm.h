/* The elliptic-curve precompiles of Ethereum, bytes in and bytes out. Each is in a build if its curve is.
 *
 * These rules hold for all of them, beside those of <thimble/thimble.h>.
 *
 * Failure    THIMBLE_OK means that the precompile succeeds, with out as its return data. Any other status
 *            means that it fails, and out is then zero:
 *              THIMBLE_ERR_ARGUMENT         in is NULL, and in_len is not zero
 *              THIMBLE_ERR_LENGTH           a length that the precompile does not allow
 *              THIMBLE_ERR_ENCODING         a field element that is not below its modulus, or bad flags
 *              THIMBLE_ERR_NOT_ON_CURVE     a point that is neither on its curve nor the identity
 *              THIMBLE_ERR_NOT_IN_SUBGROUP  a point outside G1 or G2, where that is not allowed
 *            An input with several faults earns the status of any one of them.
 * Points     Integers are big-endian. A point is x and then y, and the identity is all zero. Every point is
 *            checked, even if its scalar is zero or its partner is the identity.
 * Arguments  out may overlap in, in any way. The input is public: running time depends on it.
 * Resources  They run on the calling thread, in time at most proportional to in_len, and never fail for lack
 *            of memory. Only the two MSMs ask for heap, and they do without if it is refused.
 *            Charging gas is for the caller.
 */
#ifndef THIMBLE_EVM_H
#define THIMBLE_EVM_H

#include <thimble/thimble.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- bn254: EIP-196 and EIP-197 ----
 *
 * An element of Fp takes 32 bytes. One of Fp2, c0 + c1 u, is c1 and then c0. */

/** 0x06: the sum of two points of G1. Input short of 128 bytes is padded with zeros, and more is ignored. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bn254_add(uint8_t out[64], const uint8_t *in,
                                                                  size_t in_len);

/** 0x07: a point of G1 times any 32-byte integer. Input is padded or cut to 96 bytes likewise. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bn254_mul(uint8_t out[64], const uint8_t *in,
                                                                  size_t in_len);

/** 0x08: the integer 1 if a product of pairings is 1, and otherwise 0; both are THIMBLE_OK.
 *  The input is any number of pairs, even none, each of 192 bytes: a point of G1 and one of G2. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bn254_pairing(uint8_t out[32], const uint8_t *in,
                                                                      size_t in_len);

/* ---- bls12_381: EIP-2537 ----
 *
 * An element of Fp takes 64 bytes, of which the first 16 are zero. One of Fp2 is c0 and then c1.
 * Lengths are exact, and an empty input fails. */

/** 0x0b and 0x0d: the sum of two points of the curve, which need not lie in G1 or G2. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bls12_g1add(uint8_t out[128], const uint8_t *in,
                                                                    size_t in_len);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bls12_g2add(uint8_t out[256], const uint8_t *in,
                                                                    size_t in_len);

/** 0x0c and 0x0e: the sum of one or more terms, each a point of the group and any 32-byte integer.
 *  Many points are checked together, as by _check_array_seeded: each input that someone tries has a chance of
 *  at most 2^-128 to pass with a point outside the group. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bls12_g1msm(uint8_t out[128], const uint8_t *in,
                                                                    size_t in_len);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bls12_g2msm(uint8_t out[256], const uint8_t *in,
                                                                    size_t in_len);

/** 0x0f: the integer 1 if a product of pairings is 1, and otherwise 0; both are THIMBLE_OK.
 *  The input is one or more pairs, each of 384 bytes: a point of G1 and one of G2. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bls12_pairing(uint8_t out[32], const uint8_t *in,
                                                                      size_t in_len);

/** 0x10 and 0x11: send one element of Fp into G1, or of Fp2 into G2, by RFC 9380's map_to_curve and then its
 *  clear_cofactor. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bls12_map_fp_to_g1(uint8_t out[128],
                                                                           const uint8_t *in, size_t in_len);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_bls12_map_fp2_to_g2(uint8_t out[256],
                                                                            const uint8_t *in, size_t in_len);

/* ---- bls12_381: EIP-4844 ---- */

/** 0x0a: check a KZG proof that a blob's polynomial has the value y at z, on mainnet's setup.
 *
 *  in   192 bytes: the commitment's versioned hash, z and y in 32 each, and then the commitment and the proof
 *       as THIMBLE_COMPRESSED points of G1.
 *  out  Receives 4096 and r, in 32 bytes each.
 *
 *  Returns THIMBLE_ERR_VERIFY if the hash is not the commitment's, or the proof does not hold. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_evm_point_evaluation(uint8_t out[64], const uint8_t *in,
                                                                         size_t in_len);

#ifdef __cplusplus
}
#endif

#endif
