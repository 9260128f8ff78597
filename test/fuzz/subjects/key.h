/* What a Groth16 key must do, whichever kind of file it came from. */
#ifndef THIMBLE_TEST_FUZZ_SUBJECTS_KEY_H
#define THIMBLE_TEST_FUZZ_SUBJECTS_KEY_H

#include "fuzz.h"
#include "protocols/key_files.h"

typedef thimble_status key_reader(groth16_key **out, const uint8_t *file, size_t len,
                                  const thimble_exec *exec);

/* The first byte of an input. The rest is a file, or edits to the honest one, which mostly keep its framing.
 */
enum { UNCHECKED, CHECKED, EDITED };

static circom_file honest;

static inline void sow_key(const circom_file *file)
{
    for (uint8_t checks = UNCHECKED; checks <= CHECKED; checks++) {
        APPEND_BYTES(checks);
        append(file->bytes, file->len);
        sow();
    }
    for (uint8_t edits = 1; edits <= 3; edits++) {
        APPEND_BYTES(EDITED | edits % 2, edits);
        append_noise(5 * edits);
        sow();
    }
    honest = *file;
}

/* Counts and indices are a small part of a file, so each integer of a range gets an edit that flips a bit. */
static inline void sow_flips(size_t at, size_t end)
{
    for (; at < end; at += 4) {
        APPEND_BYTES(EDITED, 1, 0, 8, (uint8_t)at, (uint8_t)(at >> 8), 0);
        sow();
    }
}

static inline input take_file(bool *is_checked, input *in)
{
    const uint8_t how = take_byte(in);
    input file = {honest.bytes, honest.len};

    *is_checked = how & CHECKED;
    if (!(how & EDITED))
        return *in;
    file.next = take_edited(honest.bytes, &file.left, 4, in);
    return file;
}

/* The honest file with a point outside G2, which changing bytes would never find, in place of the one at
 * `at`. */
static inline void sow_outsider(size_t at)
{
    ON_CURVE(g2) outsider;
    ON_CURVE(g2_affine) q;

    ON_CURVE(g2_generator)(&q);
    ON_CURVE(g2_map_to_curve)(&outsider, &q.x);
    ON_CURVE(g2_to_affine)(&q, &outsider);
    for (uint8_t checks = UNCHECKED; checks <= CHECKED; checks++) {
        APPEND_BYTES(checks);
        append(honest.bytes, at);
        append(&q, sizeof q);
        append(honest.bytes + at + sizeof q, honest.len - at - sizeof q);
        sow();
    }
}

static inline input encoded(const groth16_key *key)
{
    const size_t len = GROTH16(key_encoded_size)(key);
    uint8_t *bytes = allocate(len);

    SUCCEEDS(GROTH16(key_encode)(bytes, len, key, &ALONE));
    return (input){bytes, len};
}

static inline bool are_equal(input a, input b)
{
    return a.left == b.left && memcmp(a.next, b.next, a.left) == 0;
}

/* It gives a proof that its verifier accepts, or none. Only a key that was not checked has bad points to
 * blame. */
static inline bool proves(const groth16_key *key, bool is_checked)
{
    static const uint8_t seed[THIMBLE_SEED_BYTES] = {0};
    const size_t n = GROTH16(key_variable_count)(key), inputs = GROTH16(key_public_count)(key);
    fr *witness = memset(allocate((n + VARIABLES) * sizeof(fr)), 0, n * sizeof(fr));
    groth16_verifier *verifier;
    groth16_proof proof;
    size_t failing;

    solve_sample(witness, value_of(-5));

    const thimble_status status =
        GROTH16(prove_vartime)(&proof, &failing, key, copy_of(witness, n * sizeof(fr)), n, seed, &ALONE);
    EXPECT(inputs < n && (failing == SIZE_MAX || status == THIMBLE_ERR_VERIFY));
    if (status != THIMBLE_OK) {
        EXPECT(IS_INVALID(proof) && status != THIMBLE_ERR_MEMORY &&
               (status == THIMBLE_ERR_VERIFY || !is_checked));
        return false;
    }
    SUCCEEDS(GROTH16(verifier_from_key)(&verifier, key));
    SUCCEEDS(GROTH16(verify)(verifier, witness + 1, inputs, &proof, &ALONE));
    GROTH16(verifier_free)(verifier);
    return true;
}

/* Read a file, use its key, and give that in our own format. */
static inline thimble_status try_key(input *out, input file, key_reader *read, bool is_checked)
{
    const bool is_honest = are_equal(file, (input){honest.bytes, honest.len});
    groth16_key *key = allocate(1);
    const thimble_status status = read(&key, file.next, file.left, &ALONE);

    if (status != THIMBLE_OK) {
        EXPECT(!key && !is_honest && status != THIMBLE_ERR_MEMORY && status != THIMBLE_ERR_CANCELLED);
        return status;
    }
    *out = encoded(key);
    EXPECT(out->left <= 2 * file.left);
    EXPECT(proves(key, is_checked) || !is_honest);
    GROTH16(key_free)(key);
    return status;
}

#endif
