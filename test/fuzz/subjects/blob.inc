/* A blob, its commitment and its proof, edited. Only the honest three may verify. */
#include "honest_blob.h"

enum { WITH_PROVER = 0xFF };

static void prepare(void)
{
    make_honest_blob();
    APPEND_BYTES(0, 0, 0, 0);
    sow();
    APPEND_BYTES(0, 1, 0, 1, 31, 0, 0, 1, 2, 0, 0, 0, 0, 0);
    sow();
    APPEND_BYTES(WITH_PROVER, 1, 0, 1, 31, 0, 0, 0, 0);
    sow();
}

/* Whatever the prover accepts, the verifier accepts its proof. */
static void try_prover(const uint8_t *blob, size_t len)
{
    const faults found = faults_of_scalars(blob, len, N);
    uint8_t made[POINT], proof[POINT];

    expect_verdict(KZG(commit)(made, kzg, blob, len, &ALONE), found, true);
    expect_verdict(KZG(prove_blob)(proof, kzg, blob, len, found ? commitment : made, POINT, &ALONE), found,
                   true);
    if (found)
        EXPECT(IS_ZERO(made) && IS_ZERO(proof));
    else
        SUCCEEDS(KZG(verify_blob)(kzg, blob, len, made, POINT, proof, POINT));
}

static thimble_status trial(input *in)
{
    const uint8_t mode = take_byte(in);
    size_t blob_len = BLOB, claimed_len = POINT, proof_len = POINT;
    const uint8_t *blob = take_edited(cells, &blob_len, 32, in);
    const uint8_t *claimed = take_edited(commitment, &claimed_len, POINT, in);
    const uint8_t *proof = take_edited(blob_proof, &proof_len, POINT, in);

    const faults found = faults_of_scalars(blob, blob_len, N) | faults_of_points(claimed, claimed_len, 1) |
                         faults_of_points(proof, proof_len, 1);
    const bool is_honest = !found && memcmp(blob, cells, BLOB) == 0 &&
                           memcmp(claimed, commitment, POINT) == 0 && memcmp(proof, blob_proof, POINT) == 0;
    const thimble_status status =
        KZG(verify_blob)(kzg, blob, blob_len, claimed, claimed_len, proof, proof_len);
    expect_verdict(status, found, is_honest);

    const thimble_status in_batch =
        KZG(verify_blobs)(kzg, blob, blob_len, claimed, claimed_len, proof, proof_len, &ALONE);
    if (blob_len + claimed_len + proof_len == 0)
        SUCCEEDS(in_batch);
    else
        expect_verdict(in_batch, found, is_honest);
    if (found || mode == WITH_PROVER)
        try_prover(blob, mode == WITH_PROVER || faults_of_scalars(blob, blob_len, N) ? blob_len : 0);
    return status;
}
