/* Ethereum's KZG: the blobs of EIP-4844, and the cells of EIP-7594. It is in a build if bls12_381 is.
 *
 * Bytes go in and out as the consensus specifications have them, and each function names its counterpart
 * there. Several blobs, cells, commitments or proofs lie end to end. All inputs are public: running time
 * depends on them. <thimble/thimble.h> has the rules on failure and threads.
 *
 * Where the specification raises an error, a function returns THIMBLE_ERR_LENGTH, THIMBLE_ERR_ENCODING (also
 * for a field element of r or more), THIMBLE_ERR_NOT_ON_CURVE, THIMBLE_ERR_NOT_IN_SUBGROUP, or
 * THIMBLE_ERR_ARGUMENT (NULL, or a bad index). Where it returns false, a verifier returns THIMBLE_ERR_VERIFY.
 * After any failure the outputs are all zero, which is no point's encoding.
 *
 * A function that takes an exec needs some working memory, and returns THIMBLE_ERR_MEMORY under a ceiling
 * that is too low. 1 MiB is enough, or 2 MiB to load, plus 512 bytes for each blob or cell that is verified.
 */
#ifndef THIMBLE_ETH_KZG_H
#define THIMBLE_ETH_KZG_H

#include <thimble/thimble.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    THIMBLE_ETH_KZG_SCALAR_BYTES = 32,
    THIMBLE_ETH_KZG_POINT_BYTES = 48, /* a commitment or a proof */
    THIMBLE_ETH_KZG_BLOB_BYTES = 131072,
    THIMBLE_ETH_KZG_CELL_BYTES = 2048,
    THIMBLE_ETH_KZG_CELLS = 128, /* of one extended blob */
    THIMBLE_ETH_KZG_ALL_CELLS_BYTES = 262144,
    THIMBLE_ETH_KZG_ALL_PROOFS_BYTES = 6144
};

/* ---- The setup ---- */

typedef struct thimble_eth_kzg thimble_eth_kzg;

/** Load the text of trusted_setup.txt, and check it fully. The object takes a little over 1 MiB.
 *
 *  The text is the numbers 4096 and 65, and then in hexadecimal 4096 Lagrange points of G1, 65 powers in G2
 *  and 4096 in G1. Any white space separates them, letters may have either case, and a point may begin with
 *  0x.
 *
 *  Returns THIMBLE_ERR_LENGTH for other numbers, or text that ends early or goes on; THIMBLE_ERR_ENCODING for
 *  any other bad word; what decoding a point does; or THIMBLE_ERR_VERIFY unless the points are those of one
 *  secret, other than 0 or 1, on the standard generators. *out is then NULL. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_load(thimble_eth_kzg **out,
                                                                 const char *setup_text, size_t len,
                                                                 const thimble_exec *exec);

/** Make committing and proving faster with tables of at most table_bytes, in place of any earlier ones.
 *
 *  The first MiB makes the proofs of cells about five times as fast, and more than 40 MiB is never used.
 *  Verifying needs none. No other call may use the object meanwhile, and it is unchanged after any
 *  failure. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_precompute(thimble_eth_kzg *kzg,
                                                                       size_t table_bytes,
                                                                       const thimble_exec *exec);

/** Release the object, and give the size of its tables. Both accept NULL. */
THIMBLE_API void thimble_eth_kzg_free(thimble_eth_kzg *kzg);
THIMBLE_API size_t thimble_eth_kzg_table_bytes(const thimble_eth_kzg *kzg);

/* ---- Blobs ---- */

/** blob_to_kzg_commitment */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_commit(uint8_t commitment[48],
                                                                   const thimble_eth_kzg *kzg,
                                                                   const uint8_t *blob, size_t blob_len,
                                                                   const thimble_exec *exec);

/** compute_kzg_proof: the blob's value y at z, and its proof. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_prove(uint8_t proof[48], uint8_t y[32],
                                                                  const thimble_eth_kzg *kzg,
                                                                  const uint8_t *blob, size_t blob_len,
                                                                  const uint8_t *z, size_t z_len,
                                                                  const thimble_exec *exec);

/** compute_blob_kzg_proof. The commitment must be a point of G1; that it is the blob's is not checked. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_prove_blob(
    uint8_t proof[48], const thimble_eth_kzg *kzg, const uint8_t *blob, size_t blob_len,
    const uint8_t *commitment, size_t commitment_len, const thimble_exec *exec);

/** verify_kzg_proof and verify_blob_kzg_proof. They use no heap and no thread. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_verify(
    const thimble_eth_kzg *kzg, const uint8_t *commitment, size_t commitment_len, const uint8_t *z,
    size_t z_len, const uint8_t *y, size_t y_len, const uint8_t *proof, size_t proof_len);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_verify_blob(
    const thimble_eth_kzg *kzg, const uint8_t *blob, size_t blob_len, const uint8_t *commitment,
    size_t commitment_len, const uint8_t *proof, size_t proof_len);

/** verify_blob_kzg_proof_batch, on any number of blobs; none is THIMBLE_OK. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_verify_blobs(
    const thimble_eth_kzg *kzg, const uint8_t *blobs, size_t blobs_len, const uint8_t *commitments,
    size_t commitments_len, const uint8_t *proofs, size_t proofs_len, const thimble_exec *exec);

/* ---- Cells ---- */

/** compute_cells_and_kzg_proofs; or compute_cells, if proofs is NULL. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_compute_cells(
    uint8_t cells[THIMBLE_ETH_KZG_ALL_CELLS_BYTES], uint8_t proofs[THIMBLE_ETH_KZG_ALL_PROOFS_BYTES],
    const thimble_eth_kzg *kzg, const uint8_t *blob, size_t blob_len, const thimble_exec *exec);

/** recover_cells_and_kzg_proofs, from 64 to 128 known cells whose indices ascend strictly. proofs may be
 *  NULL.
 *
 *  Verify the known cells first. If they are not of one blob, the cells that come out agree with them all the
 *  same, as in c-kzg, and fail verification. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_eth_kzg_recover_cells(
    uint8_t cells[THIMBLE_ETH_KZG_ALL_CELLS_BYTES], uint8_t proofs[THIMBLE_ETH_KZG_ALL_PROOFS_BYTES],
    const thimble_eth_kzg *kzg, const uint64_t *indices, size_t count, const uint8_t *known, size_t known_len,
    const thimble_exec *exec);

/** verify_cell_kzg_proof_batch: each of count cells has its own commitment, index and proof, in any order and
 *  with any repeats. None is THIMBLE_OK. */
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_eth_kzg_verify_cells(const thimble_eth_kzg *kzg, const uint8_t *commitments, size_t commitments_len,
                             const uint64_t *indices, size_t count, const uint8_t *cells, size_t cells_len,
                             const uint8_t *proofs, size_t proofs_len, const thimble_exec *exec);

#ifdef __cplusplus
}
#endif

#endif
