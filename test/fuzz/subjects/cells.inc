/* A batch of cells with their indices, commitments and proofs, edited. Only honest ones may verify. */
#include "honest_blob.h"

enum { MOST = 8 };

static void prepare(void)
{
    make_honest_blob();
    APPEND_BYTES(3, 0, 127, 0, 0, 0, 0, 0);
    sow();
    APPEND_BYTES(2, 5, 70, 0, 1, 0, 1, 31, 0, 0, 0, 0);
    sow();
}

static thimble_status trial(input *in)
{
    static uint8_t values[MOST][CELL], commitments[MOST][POINT], proofs[MOST][POINT];
    uint64_t chosen[MOST];
    size_t n = take_byte(in) % MOST;
    size_t indices_len = n * sizeof *chosen, values_len = n * CELL, claimed_len = n * POINT,
           proofs_len = n * POINT;

    for (size_t i = 0; i < n; i++) {
        chosen[i] = take_byte(in) % CELLS;
        memcpy(values[i], cells[chosen[i]], CELL);
        memcpy(commitments[i], commitment, POINT);
        memcpy(proofs[i], cell_proof, POINT);
    }

    const uint64_t *indices = (const uint64_t *)take_edited(chosen, &indices_len, sizeof *chosen, in);
    const uint8_t *given = take_edited(values, &values_len, 32, in);
    const uint8_t *claimed = take_edited(commitments, &claimed_len, POINT, in);
    const uint8_t *proved = take_edited(proofs, &proofs_len, POINT, in);
    n = indices_len / sizeof *indices;

    faults found = faults_of_scalars(given, values_len, n * CELL / 32) |
                   faults_of_points(claimed, claimed_len, n) | faults_of_points(proved, proofs_len, n);
    bool is_honest = true;
    for (size_t i = 0; i < n; i++) {
        found |= indices[i] < CELLS ? 0 : FAULT(THIMBLE_ERR_ARGUMENT);
        is_honest &= !found && memcmp(given + i * CELL, cells[indices[i]], CELL) == 0 &&
                     memcmp(claimed + i * POINT, commitment, POINT) == 0 &&
                     memcmp(proved + i * POINT, cell_proof, POINT) == 0;
    }

    const thimble_status status = KZG(verify_cells)(kzg, claimed, claimed_len, indices, n, given, values_len,
                                                    proved, proofs_len, &ALONE);
    expect_verdict(status, found, is_honest);
    return status;
}
