/* A claim that a commitment has the value y at z. Knowing tau, it is true if C - [y]G = [tau - z]W. */
#include "honest_blob.h"

enum { COMMITMENT, Z, Y, PROOF, PARTS };

static const size_t SIZES[PARTS] = {POINT, 32, 32, POINT};

static void prepare(void)
{
    const uint8_t z[32] = {1};
    uint8_t y[32], proof[POINT];

    make_honest_blob();
    SUCCEEDS(KZG(prove)(proof, y, kzg, *cells, BLOB, z, sizeof z, &ALONE));
    APPEND_BYTES(0);
    append(commitment, POINT);
    append(z, sizeof z);
    append(y, sizeof y);
    append(proof, POINT);
    sow();
    APPEND_BYTES(0, 0xC0, [1 + POINT + 64] = 0xC0); /* the zero polynomial, which holds at any z */
    sow();
}

static bool is_true(uint8_t *const parts[PARTS])
{
    BLS(g1_affine) c, w;
    BLS(g1) left, right;
    fr z, y;

    SUCCEEDS(BLS(g1_decode)(&c, parts[COMMITMENT], POINT, THIMBLE_COMPRESSED));
    SUCCEEDS(BLS(g1_decode)(&w, parts[PROOF], POINT, THIMBLE_COMPRESSED));
    SUCCEEDS(BLS(fr_from_bytes)(&z, parts[Z], 32));
    SUCCEEDS(BLS(fr_from_bytes)(&y, parts[Y], 32));
    BLS(fr_neg)(&y, &y);
    BLS(g1_mul_generator)(&left, &y);
    BLS(g1_add_affine)(&left, &left, &c);
    BLS(fr_sub)(&z, &tau, &z);
    BLS(g1_from_affine)(&right, &w);
    BLS(g1_mul)(&right, &right, &z);
    return BLS(g1_equal)(&left, &right);
}

static thimble_status trial(input *in)
{
    const uint8_t misfit = take_byte(in); /* 1 to 8 make one part a byte longer or shorter */
    uint8_t *parts[PARTS];
    size_t lens[PARTS];
    faults found = 0;

    for (size_t i = 0; i < PARTS; i++) {
        lens[i] = SIZES[i] + (misfit == 2 * i + 1) - (misfit == 2 * i + 2);
        take_bytes(parts[i] = allocate(lens[i]), lens[i], in);
        found |= (SIZES[i] == POINT ? faults_of_points : faults_of_scalars)(parts[i], lens[i], 1);
    }

    const thimble_status status = KZG(verify)(kzg, parts[COMMITMENT], lens[COMMITMENT], parts[Z], lens[Z],
                                              parts[Y], lens[Y], parts[PROOF], lens[PROOF]);
    expect_verdict(status, found, !found && is_true(parts));
    return status;
}
