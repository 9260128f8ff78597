/* BLS signatures on bls12_381 (draft-irtf-cfrg-bls-signature), and the key derivation of EIP-2333.
 *
 * There are two variants with the same functions: min_pk has keys in G1 and signatures in G2, as Ethereum
 * does, and min_sig has them the other way round. A secret key serves either.
 *
 * Validation  Decoding checks the subgroup, so that verifying need not. Only _decode_unchecked, or writing to
 *             the member `point`, skips that check; a verdict on a point outside its subgroup means nothing.
 * Failure     A key or signature that could not be produced is *invalid*: filled with 0xFF bytes. Every
 *             function returns THIMBLE_ERR_ARGUMENT for an invalid one, a secret key of zero, a public key
 *             that is the identity, an unknown scheme, an empty tag, or NULL with a length or count.
 * Tags        dst and dst_len are the domain separation tag. NULL and 0 stand for the draft's, which for
 *             min_pk is "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_" and then "NUL_", "AUG_" or "POP_". For
 *             min_sig it has G1 in place of G2, and for proofs of possession it starts with "BLS_POP_".
 * Secrets     Functions of a secret key are constant time, in the message too, and reveal only whether the
 *             key is valid. The others take public data: their running time depends on it.
 * Memory      Only the functions that take a thimble_exec use the heap or threads.
 *
 * <thimble/thimble.h> has the other rules. These functions are in every build that has bls12_381.
 */
#ifndef THIMBLE_BLS_H
#define THIMBLE_BLS_H

#include <thimble/bls12_381.h>
#include <thimble/thimble.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How aggregates are protected from keys that were chosen to cancel other keys. */
typedef int32_t thimble_bls_scheme;
enum {
    THIMBLE_BLS_BASIC = 0,     /* the messages of an aggregate must differ */
    THIMBLE_BLS_AUGMENTED = 1, /* the signer's public key is hashed before each message */
    THIMBLE_BLS_POP = 2        /* the caller has checked a proof of possession for each key; Ethereum's */
};

/* ---- Secret keys ---- */

enum { THIMBLE_BLS_SECRET_KEY_BYTES = 32 };

/** An integer in [1, r). Clear it with thimble_wipe after use. */
typedef struct thimble_bls_secret_key {
    thimble_bls12_381_fr scalar;
} thimble_bls_secret_key;

/** Make a key from secret random bytes: KeyGen of the draft's version 4, as in blst. info may be empty, and
 *  the result is then the master key of EIP-2333. Returns THIMBLE_ERR_LENGTH for fewer than 32 bytes. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_secret_key_generate(
    thimble_bls_secret_key *out, const uint8_t *seed, size_t seed_len, const uint8_t *info, size_t info_len);

/** The child of a key in the tree of EIP-2333. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_secret_key_derive(
    thimble_bls_secret_key *out, const thimble_bls_secret_key *parent, uint32_t index);

/** Read exactly 32 big-endian bytes.
 *  Returns THIMBLE_ERR_LENGTH, or THIMBLE_ERR_ENCODING for zero and for r or more. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_secret_key_from_bytes(thimble_bls_secret_key *out,
                                                                              const uint8_t *in, size_t len);

/** Write those bytes, or zeros after a failure. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_secret_key_to_bytes(
    uint8_t out[THIMBLE_BLS_SECRET_KEY_BYTES], const thimble_bls_secret_key *secret);

/* ---- min_pk: keys in G1, signatures in G2 ---- */

/** The lengths of the compressed encodings, which are the draft's. Uncompressed ones are twice as long. */
enum { THIMBLE_BLS_MIN_PK_KEY_BYTES = 48, THIMBLE_BLS_MIN_PK_SIGNATURE_BYTES = 96 };

/** A validated public key: a point of G1 other than the identity. */
typedef struct thimble_bls_min_pk_key {
    thimble_bls12_381_g1_affine point;
} thimble_bls_min_pk_key;

/** A signature, an aggregate or a proof of possession: a point of G2. */
typedef struct thimble_bls_min_pk_signature {
    thimble_bls12_381_g2_affine point;
} thimble_bls_min_pk_signature;

/** The public key of a secret one. */
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_pk_key_from_secret(thimble_bls_min_pk_key *out, const thimble_bls_secret_key *secret);

/** Decode and encode, with the statuses of the group's functions in <thimble/bls12_381.h>. The identity is
 *  THIMBLE_ERR_ARGUMENT as a key, but decodes as a signature. _unchecked omits only the subgroup check, for
 *  bytes that have passed it before. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_key_decode(thimble_bls_min_pk_key *out,
                                                                          const uint8_t *in, size_t len,
                                                                          thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_key_decode_unchecked(
    thimble_bls_min_pk_key *out, const uint8_t *in, size_t len, thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_key_encode(uint8_t *out, size_t len,
                                                                          const thimble_bls_min_pk_key *key,
                                                                          thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_signature_decode(
    thimble_bls_min_pk_signature *out, const uint8_t *in, size_t len, thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_signature_decode_unchecked(
    thimble_bls_min_pk_signature *out, const uint8_t *in, size_t len, thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_signature_encode(
    uint8_t *out, size_t len, const thimble_bls_min_pk_signature *signature, thimble_encoding encoding);

/** Sign a message. The same inputs always give the same signature. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_sign(thimble_bls_min_pk_signature *out,
                                                                    const thimble_bls_secret_key *secret,
                                                                    const uint8_t *msg, size_t msg_len,
                                                                    thimble_bls_scheme scheme,
                                                                    const uint8_t *dst, size_t dst_len);

/** THIMBLE_OK if this is the key's signature of the message, otherwise THIMBLE_ERR_VERIFY. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_verify(
    const thimble_bls_min_pk_signature *signature, const thimble_bls_min_pk_key *key, const uint8_t *msg,
    size_t msg_len, thimble_bls_scheme scheme, const uint8_t *dst, size_t dst_len);

/** Prove that one holds the secret of a public key, and check such a proof: THIMBLE_OK or
 *  THIMBLE_ERR_VERIFY. A tag of your own must differ from every tag under which the key signs. */
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_pk_prove_possession(thimble_bls_min_pk_signature *out, const thimble_bls_secret_key *secret,
                                    const uint8_t *dst, size_t dst_len);
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_pk_verify_possession(const thimble_bls_min_pk_signature *proof,
                                     const thimble_bls_min_pk_key *key, const uint8_t *dst, size_t dst_len);

/** The same three results by the group's _mul_blinded, against power analysis. Give each call a fresh, secret
 *  seed; NULL is THIMBLE_ERR_ARGUMENT. */
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_pk_key_from_secret_blinded(thimble_bls_min_pk_key *out, const thimble_bls_secret_key *secret,
                                           const uint8_t seed[THIMBLE_SEED_BYTES]);
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_pk_sign_blinded(thimble_bls_min_pk_signature *out, const thimble_bls_secret_key *secret,
                                const uint8_t *msg, size_t msg_len, thimble_bls_scheme scheme,
                                const uint8_t *dst, size_t dst_len, const uint8_t seed[THIMBLE_SEED_BYTES]);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_prove_possession_blinded(
    thimble_bls_min_pk_signature *out, const thimble_bls_secret_key *secret, const uint8_t *dst,
    size_t dst_len, const uint8_t seed[THIMBLE_SEED_BYTES]);

/** Add up n signatures or keys. Returns THIMBLE_ERR_LENGTH for n = 0, and THIMBLE_ERR_ARGUMENT for keys
 *  whose sum is the identity. A sum of keys is safe only if each has a checked proof of possession. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_signature_aggregate(
    thimble_bls_min_pk_signature *out, const thimble_bls_min_pk_signature *signatures, size_t n);
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_pk_key_aggregate(thimble_bls_min_pk_key *out, const thimble_bls_min_pk_key *keys, size_t n);

/** Check an aggregate of n signatures of one message: _key_aggregate, then _verify under THIMBLE_BLS_POP.
 *  It fails as they do. Each key must have a checked proof of possession, or one signer can forge for all. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_fast_aggregate_verify(
    const thimble_bls_min_pk_signature *signature, const thimble_bls_min_pk_key *keys, size_t n,
    const uint8_t *msg, size_t msg_len, const uint8_t *dst, size_t dst_len);

/** Check an aggregate of n signatures, where keys[i] signed the msg_lens[i] bytes at msgs[i].
 *  Returns THIMBLE_ERR_LENGTH for n = 0, or THIMBLE_ERR_VERIFY if it is false or, under THIMBLE_BLS_BASIC,
 *  two messages are equal. That search works in one size_t a message, and is slower with less memory.
 *  As in the draft's version 4 and in blst, keys that cancel on one message are not refused. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_aggregate_verify(
    const thimble_bls_min_pk_signature *signature, const thimble_bls_min_pk_key *keys,
    const uint8_t *const *msgs, const size_t *msg_lens, size_t n, thimble_bls_scheme scheme,
    const uint8_t *dst, size_t dst_len, const thimble_exec *exec);

/** Check n separate signatures together: THIMBLE_OK if all hold (also for n = 0), else THIMBLE_ERR_VERIFY.
 *
 *  Each gets a weight of 128 bits, so a batch with a forgery passes with probability at most 2^-128. The
 *  seed is hashed with all the inputs, so it may be reused or known; someone who knows it has that chance
 *  for each batch that they try. NULL is THIMBLE_ERR_ARGUMENT. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_batch_verify(
    const thimble_bls_min_pk_signature *signatures, const thimble_bls_min_pk_key *keys,
    const uint8_t *const *msgs, const size_t *msg_lens, size_t n, thimble_bls_scheme scheme,
    const uint8_t *dst, size_t dst_len, const uint8_t seed[THIMBLE_SEED_BYTES], const thimble_exec *exec);

/** Recover a threshold signature: that of the secret f(0), from n of one message by the secrets f(ids[i]).
 *
 *  The shares are not verified: a false one, too few for the degree of f, or THIMBLE_BLS_AUGMENTED gives a
 *  signature that does not verify. Time grows as n^2. Returns THIMBLE_ERR_LENGTH for n = 0, or
 *  THIMBLE_ERR_ARGUMENT for an identifier that is zero, repeated or not reduced. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_pk_signature_recover(
    thimble_bls_min_pk_signature *out, const thimble_bls_min_pk_signature *shares,
    const thimble_bls12_381_fr *ids, size_t n, const thimble_exec *exec);

/* ---- min_sig: keys in G2, signatures in G1 ----
 *
 * Each function has the contract of its namesake above. */

/** The lengths of the compressed encodings, which are the draft's. Uncompressed ones are twice as long. */
enum { THIMBLE_BLS_MIN_SIG_KEY_BYTES = 96, THIMBLE_BLS_MIN_SIG_SIGNATURE_BYTES = 48 };

/** A validated public key: a point of G2 other than the identity. */
typedef struct thimble_bls_min_sig_key {
    thimble_bls12_381_g2_affine point;
} thimble_bls_min_sig_key;

/** A signature, an aggregate or a proof of possession: a point of G1. */
typedef struct thimble_bls_min_sig_signature {
    thimble_bls12_381_g1_affine point;
} thimble_bls_min_sig_signature;

THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_sig_key_from_secret(thimble_bls_min_sig_key *out, const thimble_bls_secret_key *secret);

THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_key_decode(thimble_bls_min_sig_key *out,
                                                                           const uint8_t *in, size_t len,
                                                                           thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_key_decode_unchecked(
    thimble_bls_min_sig_key *out, const uint8_t *in, size_t len, thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_key_encode(uint8_t *out, size_t len,
                                                                           const thimble_bls_min_sig_key *key,
                                                                           thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_signature_decode(
    thimble_bls_min_sig_signature *out, const uint8_t *in, size_t len, thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_signature_decode_unchecked(
    thimble_bls_min_sig_signature *out, const uint8_t *in, size_t len, thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_signature_encode(
    uint8_t *out, size_t len, const thimble_bls_min_sig_signature *signature, thimble_encoding encoding);

THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_sign(thimble_bls_min_sig_signature *out,
                                                                     const thimble_bls_secret_key *secret,
                                                                     const uint8_t *msg, size_t msg_len,
                                                                     thimble_bls_scheme scheme,
                                                                     const uint8_t *dst, size_t dst_len);

THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_verify(
    const thimble_bls_min_sig_signature *signature, const thimble_bls_min_sig_key *key, const uint8_t *msg,
    size_t msg_len, thimble_bls_scheme scheme, const uint8_t *dst, size_t dst_len);

THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_sig_prove_possession(thimble_bls_min_sig_signature *out, const thimble_bls_secret_key *secret,
                                     const uint8_t *dst, size_t dst_len);
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_sig_verify_possession(const thimble_bls_min_sig_signature *proof,
                                      const thimble_bls_min_sig_key *key, const uint8_t *dst, size_t dst_len);

THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_key_from_secret_blinded(
    thimble_bls_min_sig_key *out, const thimble_bls_secret_key *secret,
    const uint8_t seed[THIMBLE_SEED_BYTES]);
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_bls_min_sig_sign_blinded(thimble_bls_min_sig_signature *out, const thimble_bls_secret_key *secret,
                                 const uint8_t *msg, size_t msg_len, thimble_bls_scheme scheme,
                                 const uint8_t *dst, size_t dst_len, const uint8_t seed[THIMBLE_SEED_BYTES]);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_prove_possession_blinded(
    thimble_bls_min_sig_signature *out, const thimble_bls_secret_key *secret, const uint8_t *dst,
    size_t dst_len, const uint8_t seed[THIMBLE_SEED_BYTES]);

THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_signature_aggregate(
    thimble_bls_min_sig_signature *out, const thimble_bls_min_sig_signature *signatures, size_t n);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_key_aggregate(
    thimble_bls_min_sig_key *out, const thimble_bls_min_sig_key *keys, size_t n);

THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_fast_aggregate_verify(
    const thimble_bls_min_sig_signature *signature, const thimble_bls_min_sig_key *keys, size_t n,
    const uint8_t *msg, size_t msg_len, const uint8_t *dst, size_t dst_len);

THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_aggregate_verify(
    const thimble_bls_min_sig_signature *signature, const thimble_bls_min_sig_key *keys,
    const uint8_t *const *msgs, const size_t *msg_lens, size_t n, thimble_bls_scheme scheme,
    const uint8_t *dst, size_t dst_len, const thimble_exec *exec);

THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_batch_verify(
    const thimble_bls_min_sig_signature *signatures, const thimble_bls_min_sig_key *keys,
    const uint8_t *const *msgs, const size_t *msg_lens, size_t n, thimble_bls_scheme scheme,
    const uint8_t *dst, size_t dst_len, const uint8_t seed[THIMBLE_SEED_BYTES], const thimble_exec *exec);

THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_bls_min_sig_signature_recover(
    thimble_bls_min_sig_signature *out, const thimble_bls_min_sig_signature *shares,
    const thimble_bls12_381_fr *ids, size_t n, const thimble_exec *exec);

#ifdef __cplusplus
}
#endif

#endif
