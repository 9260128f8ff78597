/* <thimble/eth_kzg.h>. */
#include "protocols/eth_setup.h"
#include "scalars.h"

enum { CALLERS = 2, TABLE_BYTES = 5 * MIB, VERIFIED = 40 };

typedef struct {
    struct {
        uint8_t cells[CELLS][CELL], proofs[CELLS][POINT];
    } all, recovered;
    struct {
        uint8_t proof[POINT], y[32];
    } opening;
    uint8_t commitment[POINT], proof[POINT], commitments[VERIFIED][POINT];
} state;

static size_t text_len;
static thimble_eth_kzg *shared;
static uint8_t blob[BLOB];
static uint64_t indices[CELLS];

static void prepare(void)
{
    static fr values[N];

    make_points(0x1234567, N);
    text_len = write_text(false);
    SUCCEEDS(KZG(load)(&shared, text, text_len, &TEAM));
    SUCCEEDS(KZG(precompute)(shared, MIB, &TEAM));
    make_scalars(values, N);
    BLS(fr_to_bytes_array)(blob, values, N);
    for (size_t i = 0; i < CELLS; i++)
        indices[i] = i;
}

static void tour_blobs(state *s, const thimble_eth_kzg *kzg)
{
    ATTEMPT(s->commitment, KZG(commit)(s->commitment, kzg, blob, BLOB, &TEAM), IS_ZERO(s->commitment));
    ATTEMPT(s->opening, KZG(prove)(s->opening.proof, s->opening.y, kzg, blob, BLOB, SEED, 32, &TEAM),
            IS_ZERO(s->opening));
    ATTEMPT(s->proof, KZG(prove_blob)(s->proof, kzg, blob, BLOB, s->commitment, POINT, &TEAM),
            IS_ZERO(s->proof));
    SUCCEEDS(KZG(verify)(kzg, s->commitment, POINT, SEED, 32, s->opening.y, 32, s->opening.proof, POINT));
    SUCCEEDS(KZG(verify_blob)(kzg, blob, BLOB, s->commitment, POINT, s->proof, POINT));
    ATTEMPT(s->proof, KZG(verify_blobs)(kzg, blob, BLOB, s->commitment, POINT, s->proof, POINT, &TEAM), true);
}

static void tour_cells(state *s, const thimble_eth_kzg *kzg)
{
    const uint8_t *cells = *s->all.cells, *proofs = *s->all.proofs;

    SOME_FAULTS (s->recovered)
        EXPECT(SURVIVES(KZG(recover_cells)(*s->recovered.cells, *s->recovered.proofs, kzg,
                                           indices + CELLS / 2, CELLS / 2, cells + BLOB, BLOB, &TEAM)) ||
               IS_ZERO(s->recovered));
    EXPECT(SAME_BYTES(s->recovered, s->all));
    for (size_t i = 0; i < VERIFIED; i++)
        memcpy(s->commitments[i], s->commitment, POINT);
    ATTEMPT(s->proof,
            KZG(verify_cells)(kzg, *s->commitments, sizeof s->commitments, indices, VERIFIED, cells,
                              VERIFIED * CELL, proofs, VERIFIED * POINT, &TEAM),
            true);
}

static void tour_setups(state *s)
{
    thimble_eth_kzg *kzg;

    SOME_FAULTS (s->commitment) {
        kzg = shared;
        if (SURVIVES(KZG(load)(&kzg, text, text_len, &TEAM)))
            ASIDE(KZG(commit)(s->commitment, kzg, blob, BLOB, &TEAM));
        else
            EXPECT(kzg == NULL);
        KZG(free)(kzg);
    }
    ASIDE(KZG(load)(&kzg, text, text_len, &TEAM));
    SOME_FAULTS (s->all) /* with no tables */
        EXPECT(SURVIVES(KZG(compute_cells)(*s->all.cells, *s->all.proofs, kzg, blob, BLOB, &TEAM)) ||
               IS_ZERO(s->all));
    SOME_FAULTS (s->commitment) {
        EXPECT(SURVIVES(KZG(precompute)(kzg, TABLE_BYTES, &TEAM)) || KZG(table_bytes)(kzg) == 0);
        ASIDE(KZG(commit)(s->commitment, kzg, blob, BLOB, &TEAM));
        ASIDE(KZG(precompute)(kzg, 0, &TEAM));
    }
    KZG(free)(kzg);
}

static void tour(void *memory)
{
    tour_setups(memory);
    tour_blobs(memory, shared);
    tour_cells(memory, shared);
}
