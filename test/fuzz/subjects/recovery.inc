/* All the cells from some, whose indices and bytes are edited; and from a blob, likewise. */
#include "honest_blob.h"

static uint8_t recovered[CELLS][CELL];

static void prepare(void)
{
    make_honest_blob();
    for (uint8_t edits = 0; edits < 2; edits++) {
        for (size_t i = 0; i < CELLS / 8; i++)
            APPEND_BYTES(edits ? 0x5B : 0x5A);
        APPEND_BYTES(0, edits, 0, 1, 31, 0, 0);
        sow();
    }
}

static void try_as_blob(const uint8_t *blob, size_t len)
{
    const thimble_status status = KZG(compute_cells)(*recovered, NULL, kzg, blob, len, &ALONE);

    expect_verdict(status, faults_of_scalars(blob, len, N), true);
    EXPECT(status == THIMBLE_OK ? memcmp(recovered, blob, BLOB) == 0 : IS_ZERO(recovered));
}

static thimble_status trial(input *in)
{
    static uint8_t kept[CELLS][CELL];
    uint8_t is_kept[CELLS / 8];
    uint64_t chosen[CELLS];
    size_t n = 0;

    take_bytes(is_kept, sizeof is_kept, in);
    for (size_t k = 0; k < CELLS; k++) {
        if (is_kept[k / 8] >> k % 8 & 1) {
            memcpy(kept[n], cells[k], CELL);
            chosen[n++] = k;
        }
    }

    size_t indices_len = n * sizeof *chosen, known_len = n * CELL;
    const uint64_t *indices = (const uint64_t *)take_edited(chosen, &indices_len, sizeof *chosen, in);
    const uint8_t *known = take_edited(kept, &known_len, 32, in);
    n = indices_len / sizeof *indices;

    faults found = faults_of_scalars(known, known_len, n * CELL / 32);
    found |= n >= CELLS / 2 && n <= CELLS ? 0 : FAULT(THIMBLE_ERR_LENGTH);
    for (size_t i = 0; i < n; i++)
        found |=
            indices[i] < CELLS && (i == 0 || indices[i - 1] < indices[i]) ? 0 : FAULT(THIMBLE_ERR_ARGUMENT);

    const thimble_status status =
        KZG(recover_cells)(*recovered, NULL, kzg, indices, n, known, known_len, &ALONE);
    bool is_honest = !found;
    expect_verdict(status, found, true);
    for (size_t i = 0; i < n && !found; i++) {
        EXPECT(memcmp(recovered[indices[i]], known + i * CELL, CELL) == 0);
        is_honest &= memcmp(cells[indices[i]], known + i * CELL, CELL) == 0;
    }
    EXPECT(found ? IS_ZERO(recovered) : SAME_BYTES(recovered, cells) == is_honest);
    try_as_blob(known, known_len);
    return status;
}
