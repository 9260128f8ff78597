/* A Groth16 key of a circuit of circom_file.h, in our own format and as a .zkey. */
#ifndef THIMBLE_TEST_PROTOCOLS_KEY_FILES_H
#define THIMBLE_TEST_PROTOCOLS_KEY_FILES_H

#include <thimble/groth16.h>

#include "circom_file.h"

#define GROTH16(name) ON_CURVE(groth16_##name)

typedef GROTH16(key) groth16_key;
typedef GROTH16(verifier) groth16_verifier;
typedef GROTH16(proof) groth16_proof;

/* Where things are in our own format. */
enum {
    G1_BYTES = sizeof(g1_affine),
    G2_BYTES = sizeof(ON_CURVE(g2_affine)),
    AT_COUNTS = 52,
    AT_ALPHA = AT_COUNTS + 28 + 2 * sizeof(fr),
    AT_INPUTS = AT_ALPHA + G1_BYTES + 3 * G2_BYTES,
    AT_A = AT_INPUTS + (1 + PUBLIC_VALUES) * G1_BYTES,
    AT_B = AT_A + VARIABLES * G1_BYTES,
    AT_SECRETS = AT_B + VARIABLES * G2_BYTES,
    AT_H = AT_SECRETS + (VARIABLES - 1 - PUBLIC_VALUES) * G1_BYTES
};

typedef struct {
    circuit circuit;
    circom_file r1cs, own;
} key_files;

static inline void make_key_files(key_files *out, const circuit *c)
{
    static const uint8_t seed[THIMBLE_SEED_BYTES] = {16};
    thimble_r1cs *r1cs;
    groth16_key *key;

    out->circuit = *c;
    write_r1cs(&out->r1cs, "123", c);
    SUCCEEDS(thimble_r1cs_decode(&r1cs, CURVE_STRING, out->r1cs.bytes, out->r1cs.len));
    SUCCEEDS(GROTH16(setup_single_party_vartime)(&key, r1cs, seed, &ONE_THREAD));
    out->own.len = 0;

    const size_t len = GROTH16(key_encoded_size)(key);
    SUCCEEDS(GROTH16(key_encode)(extend(&out->own, len), len, key, &ONE_THREAD));
    GROTH16(key_free)(key);
    thimble_r1cs_free(r1cs);
}

static inline void set_limbs(uint8_t *bytes, const fr *a)
{
    for (size_t i = 0; i < COUNT_OF(a->limb); i++)
        set_integer(bytes + 8 * i, a->limb[i], 8);
}

/* A .zkey has the coefficient times R^2, and the limbs of an Fr are its value times R. */
static inline void add_zkey_term(circom_file *f, size_t row, term t)
{
    fr a = value_of(t.coefficient);

    add_integer(f, row % 3, 4);
    add_integer(f, row / 3, 4);
    add_integer(f, t.variable, 4);

    uint8_t *bytes = extend(f, sizeof a);
    set_limbs(bytes, &a);
    SUCCEEDS(FR(from_bytes_le)(&a, bytes, sizeof a));
    set_limbs(bytes, &a);
}

/* Those of A and B, and then a constraint for the 1 and for each public value. */
static inline void add_zkey_terms(circom_file *f, const circuit *c)
{
    uint8_t *count = extend(f, 4);
    const size_t start = f->len;
    size_t row = 0;

    for (const term *t = c->terms; t < c->terms + c->count; t++) {
        if (t->variable < 0)
            row++;
        else if (row % 3 < 2)
            add_zkey_term(f, row, *t);
    }
    for (int variable = 0; variable <= PUBLIC_VALUES; variable++, row += 3)
        add_zkey_term(f, row, (term){variable, 1});
    set_integer(count, (f->len - start) / (12 + sizeof(fr)), 4);
}

static inline void add_bytes(circom_file *f, const uint8_t *bytes, size_t len)
{
    memcpy(extend(f, len), bytes, len);
}

/* The points come from our own format. Alpha and A stand in for those that no prover of ours reads. */
static inline void add_zkey_section(circom_file *f, int kind, const void *of)
{
    const key_files *files = of;
    const uint8_t *own = files->own.bytes;
    const size_t rows = own[AT_COUNTS + 8];
    const size_t arrays[][2] = {
        [3] = {AT_INPUTS, AT_A},  [5] = {AT_A, AT_B},       [6] = {AT_A, AT_B},
        [7] = {AT_B, AT_SECRETS}, [8] = {AT_SECRETS, AT_H}, [9] = {AT_H, AT_H + rows * G1_BYTES}};

    if (kind == 1) {
        add_integer(f, 1, 4);
    } else if (kind == 2) {
        add_modulus(f, CURVE_STRING, "fp");
        add_modulus(f, CURVE_STRING, "fr");
        add_bytes(f, own + AT_COUNTS, 8);
        add_integer(f, rows, 4);
        add_bytes(f, own + AT_ALPHA, G1_BYTES);
        add_bytes(f, own + AT_ALPHA, G1_BYTES + 2 * G2_BYTES);
        add_bytes(f, own + AT_ALPHA, G1_BYTES);
        add_bytes(f, own + AT_INPUTS - G2_BYTES, G2_BYTES);
    } else if (kind == 4) {
        add_zkey_terms(f, &files->circuit);
    } else {
        add_bytes(f, own + arrays[kind][0], arrays[kind][1] - arrays[kind][0]);
    }
}

static inline void write_zkey(circom_file *f, const char *kinds, const key_files *files)
{
    write_sections(f, "zkey", 1, kinds, add_zkey_section, files);
}

#endif
