/* What the tests of Groth16 on CURVE share: short names, a family of circuits, and bad points. */
#ifndef THIMBLE_TEST_PROTOCOLS_GROTH16_FIXTURE_H
#define THIMBLE_TEST_PROTOCOLS_GROTH16_FIXTURE_H

#include <thimble/circuit.h>
#include <thimble/groth16.h>

#include "one_curve.h"

#define GROTH16(name) ON_CURVE(groth16_##name)
#define FAILS(status, expected) EXPECT((status) == THIMBLE_ERR_##expected)

typedef ON_CURVE(fp) fp;
typedef ON_CURVE(g2_affine) g2_affine;
typedef GROTH16(key) groth16_key;
typedef GROTH16(proof) groth16_proof;
typedef GROTH16(verifier) groth16_verifier;

static const uint8_t SEED[THIMBLE_SEED_BYTES] = {1}, OTHER_SEED[THIMBLE_SEED_BYTES] = {1, [31] = 1};

/* The witness is 1, the output, an input that is used and one that is not, the secret, and the steps. */
enum { OUTPUT = 1, USED, UNUSED, SECRET, INPUTS = SECRET - 1, MOST_STEPS = 3100 };

typedef struct {
    thimble_circuit *circuit;
    thimble_r1cs *r1cs;
    groth16_key *key;
    groth16_verifier *verifier;
    size_t n;
    fr witness[SECRET + 1 + MOST_STEPS];
} statement;

/* Constraint i sets variable SECRET + 1 + i to (x + i + 2)(x - used), where x is the variable before it. The
 * last sets the output to x. With the 1 and the inputs, that makes steps + 5 rows. */
static inline void describe(statement *s, size_t steps)
{
    SUCCEEDS(thimble_circuit_new(&s->circuit, CURVE_STRING));

    thimble_circuit *c = s->circuit;
    const thimble_wire used = thimble_circuit_public_input(c);
    thimble_circuit_public_input(c);

    thimble_wire x = thimble_circuit_secret_input(c);
    for (size_t i = 0; i < steps; i++)
        x = thimble_circuit_mul(c, thimble_circuit_add(c, x, thimble_circuit_constant_u64(c, i + 2)),
                                thimble_circuit_sub(c, x, used));
    thimble_circuit_output(c, x);
    SUCCEEDS(thimble_circuit_r1cs(&s->r1cs, c));
    s->n = thimble_circuit_variable_count(c);
    EXPECT(s->n == SECRET + 1 + steps);
}

static inline void solve(statement *s, uint64_t which)
{
    const fr inputs[] = {arbitrary(3 * which), arbitrary(3 * which + 1)}, secret = arbitrary(3 * which + 2);

    SUCCEEDS(thimble_circuit_solve_vartime(s->witness, s->n * sizeof(fr), NULL, s->circuit, inputs,
                                           sizeof inputs, &secret, sizeof secret));
}

static inline void prepare(statement *s, size_t steps)
{
    describe(s, steps);
    solve(s, 0);
    SUCCEEDS(GROTH16(setup_single_party_vartime)(&s->key, s->r1cs, SEED, &ONE_THREAD));
    SUCCEEDS(GROTH16(verifier_from_key)(&s->verifier, s->key));
}

static inline void release(statement *s)
{
    GROTH16(verifier_free)(s->verifier);
    GROTH16(key_free)(s->key);
    thimble_r1cs_free(s->r1cs);
    thimble_circuit_free(s->circuit);
}

/* Claims that the call succeeds, or leaves an invalid proof. */
static inline thimble_status try_proof(groth16_proof *proof, size_t *failing, const statement *s,
                                       const groth16_key *key, const thimble_exec *exec)
{
    const thimble_status status = GROTH16(prove_vartime)(proof, failing, key, s->witness, s->n, SEED, exec);

    EXPECT((status != THIMBLE_OK) == IS_INVALID(*proof));
    return status;
}

static inline groth16_proof proof_by(const statement *s, const groth16_key *key)
{
    groth16_proof proof;
    size_t failing = 0;

    SUCCEEDS(try_proof(&proof, &failing, s, key, &ONE_THREAD));
    EXPECT(failing == SIZE_MAX);
    return proof;
}

static inline thimble_status verdict(const statement *s, const groth16_proof *proof)
{
    return GROTH16(verify)(s->verifier, s->witness + 1, INPUTS, proof, &ONE_THREAD);
}

/* Give a point an ordinate that puts it off its curve. */
#define SPOIL(point) (*(uint64_t *)&(point).y ^= 1)

/* Points of the curves outside G1 and G2. The first returns false if there is none. */
#define DEFINE_OUTSIDER(group)                                                                     \
    static inline bool group##_outsider(group##_affine *out)                                       \
    {                                                                                              \
        uint8_t bytes[sizeof *out / 2];                                                            \
                                                                                                   \
        ON_CURVE(group##_generator)(out);                                                          \
        SUCCEEDS(ON_CURVE(group##_encode)(bytes, sizeof bytes, out, THIMBLE_COMPRESSED));          \
        do                                                                                         \
            bytes[sizeof bytes - 1]++;                                                             \
        while (ON_CURVE(group##_decode_unchecked)(out, bytes, sizeof bytes, THIMBLE_COMPRESSED) != \
               THIMBLE_OK);                                                                        \
        return !ON_CURVE(group##_in_subgroup)(out);                                                \
    }
DEFINE_OUTSIDER(g1)
DEFINE_OUTSIDER(g2)

/* True the first time only: for tests of what no back end changes, which then take the fastest. */
static inline bool begin_once(void)
{
    static const char *const slowest_first[] = {"aarch64", "x86_64-adx", "x86_64-ifma"};
    static bool has_run;

    for (size_t i = 0; i < COUNT_OF(slowest_first) && !has_run; i++) {
        const thimble_status status = thimble_backend_select(slowest_first[i]);

        EXPECT(status == THIMBLE_OK || status == THIMBLE_ERR_UNSUPPORTED);
    }
    return !has_run && (has_run = true);
}

#endif
