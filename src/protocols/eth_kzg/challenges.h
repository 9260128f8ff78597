/* The sizes and the Fiat-Shamir challenges of the consensus specifications. */
#ifndef THIMBLE_PROTOCOLS_ETH_KZG_CHALLENGES_H
#define THIMBLE_PROTOCOLS_ETH_KZG_CHALLENGES_H

#include <thimble/bls12_381.h>
#include <thimble/eth_kzg.h>

enum {
    SCALAR_BYTES = THIMBLE_ETH_KZG_SCALAR_BYTES,
    POINT_BYTES = THIMBLE_ETH_KZG_POINT_BYTES,
    BLOB_BYTES = THIMBLE_ETH_KZG_BLOB_BYTES,
    CELL_BYTES = THIMBLE_ETH_KZG_CELL_BYTES,
    CELLS = THIMBLE_ETH_KZG_CELLS,

    LOG_BLOB = 12,
    LOG_CELL = 6,
    LOG_CELLS = 7,
    BLOB_ELEMENTS = 1 << LOG_BLOB,
    CELL_ELEMENTS = 1 << LOG_CELL,
    EXTENDED_ELEMENTS = 2 * BLOB_ELEMENTS
};

/* compute_challenge */
void thimble_eth_kzg_blob_challenge(thimble_bls12_381_fr *out, const uint8_t *blob,
                                    const uint8_t *commitment);

typedef struct {
    const uint8_t *commitments; /* each once */
    size_t commitment_count;
    const uint64_t *commitment_indices, *cell_indices;
    const uint8_t *cells, *proofs;
    size_t count;
} cell_claims;

/* compute_verify_cell_kzg_proof_batch_challenge */
void thimble_eth_kzg_cells_challenge(thimble_bls12_381_fr *out, const cell_claims *claims);

#endif
