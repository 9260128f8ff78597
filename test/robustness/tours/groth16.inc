/* <thimble/groth16.h>. */
#include "protocols/key_files.h"

enum { CALLERS = 2, INPUT_POINTS = 1 + PUBLIC_VALUES };

typedef struct {
    g1_affine alpha, inputs[INPUT_POINTS];
    ON_CURVE(g2_affine) beta, gamma, delta;
} verifying_key;

typedef struct {
    uint8_t bytes[sizeof((circom_file){0}.bytes)];
    verifying_key points;
    groth16_proof proofs[2];
} state;

static key_files files;
static circom_file zkey;
static fr witness[VARIABLES];
static thimble_r1cs *r1cs;
static groth16_key *shared_key;
static groth16_verifier *shared_verifier;
static verifying_key points;

static thimble_status get_points(verifying_key *p, const groth16_verifier *verifier)
{
    return GROTH16(verifier_points)(&p->alpha, &p->beta, &p->gamma, &p->delta, p->inputs, INPUT_POINTS,
                                    verifier);
}

static thimble_status encode(state *s, const groth16_key *key)
{
    return GROTH16(key_encode)(s->bytes, GROTH16(key_encoded_size)(key), key, &TEAM);
}

static void prepare(void)
{
    make_key_files(&files, CIRCUIT(SAMPLE));
    write_zkey(&zkey, "1024395678", &files);
    solve_sample(witness, arbitrary(0));
    SUCCEEDS(thimble_r1cs_decode(&r1cs, CURVE_STRING, files.r1cs.bytes, files.r1cs.len));
    SUCCEEDS(GROTH16(key_decode_unchecked)(&shared_key, files.own.bytes, files.own.len, &TEAM));
    SUCCEEDS(GROTH16(verifier_from_key)(&shared_verifier, shared_key));
    SUCCEEDS(get_points(&points, shared_verifier));
}

#define ATTEMPT_KEY(call) ATTEMPT_NEW(key, call, GROTH16(key_free), s->bytes, encode(s, key))

static void tour_keys(state *s)
{
    groth16_key *key;

    ANSWERS(GROTH16(key_variable_count)(shared_key));
    ANSWERS(GROTH16(key_public_count)(shared_key));
    ATTEMPT_KEY(GROTH16(setup_single_party_vartime)(&key, r1cs, SEED, &TEAM));
    ATTEMPT_KEY(GROTH16(key_load_zkey)(&key, zkey.bytes, zkey.len, &TEAM));
    ATTEMPT_KEY(GROTH16(key_load_zkey_unchecked)(&key, zkey.bytes, zkey.len, &TEAM));
    ATTEMPT_KEY(GROTH16(key_decode)(&key, files.own.bytes, files.own.len, &TEAM));
    ATTEMPT_KEY(GROTH16(key_decode_unchecked)(&key, files.own.bytes, files.own.len, &TEAM));
    ATTEMPT(s->bytes, encode(s, shared_key), IS_ZERO(s->bytes));
}

#define ATTEMPT_VERIFIER(call) \
    ATTEMPT_NEW(verifier, call, GROTH16(verifier_free), s->points, get_points(&s->points, verifier))

static void tour_verifiers(state *s)
{
    const verifying_key *p = &points;
    groth16_verifier *verifier;

    ANSWERS(GROTH16(verifier_public_count)(shared_verifier));
    ATTEMPT_VERIFIER(GROTH16(verifier_from_key)(&verifier, shared_key));
    ATTEMPT_VERIFIER(GROTH16(verifier_new)(&verifier, &p->alpha, &p->beta, &p->gamma, &p->delta, p->inputs,
                                           INPUT_POINTS, &TEAM));
}

static void tour(void *memory)
{
    state *s = memory;
    groth16_proof *proof = s->proofs;
    const fr inputs[] = {witness[V_OUT], witness[V_IN], witness[V_OUT], witness[V_IN]};

    tour_keys(s);
    tour_verifiers(s);
    ATTEMPT(*proof, GROTH16(prove_vartime)(proof, NULL, shared_key, witness, VARIABLES, SEED, &TEAM),
            IS_INVALID(*proof));
    proof[1] = proof[0];
    ATTEMPT(*proof, GROTH16(verify)(shared_verifier, inputs, PUBLIC_VALUES, proof, &TEAM), true);
    ATTEMPT(*proof, GROTH16(verify_many)(shared_verifier, inputs, PUBLIC_VALUES, proof, 2, SEED, &TEAM),
            true);
}
