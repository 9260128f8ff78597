#include "protocols/eth_kzg/challenges.h"

enum { LABEL_BYTES = 16 };

static void feed_number(thimble_sha256 *hash, uint64_t number)
{
    uint8_t bytes[8];

    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(number >> (56 - 8 * i));
    thimble_sha256_feed(hash, bytes, sizeof bytes);
}

static void end_as_scalar(thimble_bls12_381_fr *out, thimble_sha256 *hash)
{
    uint8_t digest[THIMBLE_SHA256_BYTES];

    thimble_sha256_end(digest, hash);
    thimble_bls12_381_fr_from_bytes_reduce(out, digest, sizeof digest);
}

void thimble_eth_kzg_blob_challenge(thimble_bls12_381_fr *out, const uint8_t *blob, const uint8_t *commitment)
{
    thimble_sha256 hash;

    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, "FSBLOBVERIFY_V1_", LABEL_BYTES);
    feed_number(&hash, 0); /* the degree takes sixteen bytes */
    feed_number(&hash, BLOB_ELEMENTS);
    thimble_sha256_feed(&hash, blob, BLOB_BYTES);
    thimble_sha256_feed(&hash, commitment, POINT_BYTES);
    end_as_scalar(out, &hash);
}

void thimble_eth_kzg_cells_challenge(thimble_bls12_381_fr *out, const cell_claims *claims)
{
    thimble_sha256 hash;

    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, "RCKZGCBATCH__V1_", LABEL_BYTES);
    feed_number(&hash, BLOB_ELEMENTS);
    feed_number(&hash, CELL_ELEMENTS);
    feed_number(&hash, claims->commitment_count);
    feed_number(&hash, claims->count);
    thimble_sha256_feed(&hash, claims->commitments, claims->commitment_count * POINT_BYTES);
    for (size_t k = 0; k < claims->count; k++) {
        feed_number(&hash, claims->commitment_indices[k]);
        feed_number(&hash, claims->cell_indices[k]);
        thimble_sha256_feed(&hash, claims->cells + k * CELL_BYTES, CELL_BYTES);
        thimble_sha256_feed(&hash, claims->proofs + k * POINT_BYTES, POINT_BYTES);
    }
    end_as_scalar(out, &hash);
}
