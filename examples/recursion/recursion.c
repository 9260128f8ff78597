/* Usage: recursion_INNER [--tamper | --torsion]. Proves a statement on an inner curve, and then proves on its
 * outer curve that the first proof verifies. Each option spoils the inner proof, so that no outer one can be
 * made.
 *
 * The build defines INNER and OUTER: bls12_377 and bw6_761, or bls24_315 and bw6_633.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <thimble/circuit_pairing.h>
#include <thimble/groth16.h>

#define TEXT(name) #name
#define NAME_OF(curve) TEXT(curve)
#define JOIN(curve, name) thimble_##curve##_##name
#define ON(curve, name) JOIN(curve, name)

/* The outer curve's Fr is the inner curve's Fp, so the coordinates of inner points are values for outer
 * wires. */
typedef ON(OUTER, fr) coordinate;
#define WIRES(type) (sizeof(type) / sizeof(coordinate))

enum { G2_DEGREE = WIRES(ON(INNER, g2_affine)) / 2, GT_DEGREE = 6 * G2_DEGREE };

/* In the order that thimble_circuit_groth16_verify takes. */
typedef struct {
    ON(INNER, g1_affine) alpha;
    ON(INNER, g2_affine) beta, gamma, delta;
    ON(INNER, g1_affine) input_points[2];
} verifying_key;

typedef struct {
    verifying_key key;
    ON(INNER, groth16_proof) proof;
    ON(INNER, fr) y;
} inner_claim;

static void check(thimble_status status)
{
    if (status != THIMBLE_OK) {
        fprintf(stderr, "recursion: %s\n", thimble_status_message(status));
        exit(1);
    }
}

static void *solve(const thimble_circuit *circuit, size_t element_size, const void *public_input,
                   size_t public_len, const void *secrets, size_t secret_len)
{
    const size_t len = thimble_circuit_variable_count(circuit) * element_size;
    void *witness = malloc(len);
    size_t failing;

    check(witness ? THIMBLE_OK : THIMBLE_ERR_MEMORY);

    const thimble_status status = thimble_circuit_solve_vartime(witness, len, &failing, circuit, public_input,
                                                                public_len, secrets, secret_len);

    if (status == THIMBLE_ERR_VERIFY)
        fprintf(stderr, "recursion: constraint %zu does not hold\n", failing);
    check(status);
    return witness;
}

/* "I know an x with x^3 + x + 5 = y", for a public y. */
static void prove_inner(inner_claim *claim)
{
    thimble_circuit *c;
    thimble_r1cs *r1cs;
    ON(INNER, groth16_key) * key;
    ON(INNER, groth16_verifier) * verifier;
    ON(INNER, fr) secret;
    uint8_t seed[THIMBLE_SEED_BYTES];

    check(thimble_circuit_new(&c, NAME_OF(INNER)));

    const thimble_wire x = thimble_circuit_secret_input(c);
    const thimble_wire cube = thimble_circuit_mul(c, thimble_circuit_mul(c, x, x), x);

    thimble_circuit_output(
        c, thimble_circuit_add(c, thimble_circuit_add(c, cube, x), thimble_circuit_constant_u64(c, 5)));
    check(thimble_circuit_r1cs(&r1cs, c));
    check(thimble_random(seed));
    check(ON(INNER, groth16_setup_single_party_vartime)(&key, r1cs, seed, NULL));

    ON(INNER, fr_from_u64)(&secret, 3);
    ON(INNER, fr) *witness = solve(c, sizeof secret, NULL, 0, &secret, sizeof secret);
    claim->y = witness[1];
    check(thimble_random(seed));
    check(ON(INNER, groth16_prove_vartime)(&claim->proof, NULL, key, witness,
                                           thimble_circuit_variable_count(c), seed, NULL));
    check(ON(INNER, groth16_verifier_from_key)(&verifier, key));
    check(ON(INNER, groth16_verifier_points)(&claim->key.alpha, &claim->key.beta, &claim->key.gamma,
                                             &claim->key.delta, claim->key.input_points, 2, verifier));
    printf("%s: proved %zu constraints\n", NAME_OF(INNER), thimble_circuit_constraint_count(c));

    free(witness);
    ON(INNER, groth16_verifier_free)(verifier);
    ON(INNER, groth16_key_free)(key);
    thimble_r1cs_free(r1cs);
    thimble_circuit_free(c);
}

/* "I know a proof that this key accepts for y." The key is built in, y is public, and the proof is secret. */
static thimble_circuit *outer_circuit(const verifying_key *key)
{
    thimble_circuit *c;
    thimble_wire key_wires[WIRES(verifying_key)], proof[WIRES(ON(INNER, groth16_proof))];

    check(thimble_circuit_new(&c, NAME_OF(OUTER)));
    for (size_t i = 0; i < WIRES(verifying_key); i++)
        key_wires[i] = thimble_circuit_constant(c, (const coordinate *)key + i, sizeof(coordinate));
    for (size_t i = 0; i < WIRES(ON(INNER, groth16_proof)); i++)
        proof[i] = thimble_circuit_secret_input(c);

    /* The prover picks a, b and c, so nothing else says that they are points of G1 and G2. */
    thimble_circuit_affine_assert_in_subgroup(c, proof, 1);
    thimble_circuit_affine_assert_in_subgroup(c, proof + 2, G2_DEGREE);
    thimble_circuit_affine_assert_in_subgroup(c, proof + 2 + WIRES(ON(INNER, g2_affine)), 1);

    const size_t for_points = thimble_circuit_constraint_count(c);
    const thimble_wire y = thimble_circuit_public_input(c);

    thimble_circuit_groth16_verify(c, key_wires, proof, &y, 1, GT_DEGREE);
    check(thimble_circuit_status(c));
    printf("%s: %zu constraints verify that proof, and %zu more check its points\n", NAME_OF(OUTER),
           thimble_circuit_constraint_count(c) - for_points, for_points);
    return c;
}

static void prove_outer(const inner_claim *claim)
{
    thimble_circuit *c = outer_circuit(&claim->key);
    thimble_r1cs *r1cs;
    ON(OUTER, groth16_key) * key;
    ON(OUTER, groth16_verifier) * verifier;
    ON(OUTER, groth16_proof) proof;
    ON(OUTER, fr) y;
    uint8_t seed[THIMBLE_SEED_BYTES], y_bytes[sizeof claim->y];

    ON(INNER, fr_to_bytes)(y_bytes, &claim->y);
    ON(OUTER, fr_from_bytes_reduce)(&y, y_bytes, sizeof y_bytes);
    ON(OUTER, fr) *witness = solve(c, sizeof y, &y, sizeof y, &claim->proof, sizeof claim->proof);

    check(thimble_circuit_r1cs(&r1cs, c));
    check(thimble_random(seed));
    check(ON(OUTER, groth16_setup_single_party_vartime)(&key, r1cs, seed, NULL));
    check(thimble_random(seed));
    check(ON(OUTER, groth16_prove_vartime)(&proof, NULL, key, witness, thimble_circuit_variable_count(c),
                                           seed, NULL));
    check(ON(OUTER, groth16_verifier_from_key)(&verifier, key));
    check(ON(OUTER, groth16_verify)(verifier, &y, 1, &proof, NULL));
    printf("%s: the proof of the proof verifies\n", NAME_OF(OUTER));

    free(witness);
    ON(OUTER, groth16_verifier_free)(verifier);
    ON(OUTER, groth16_key_free)(key);
    thimble_r1cs_free(r1cs);
    thimble_circuit_free(c);
}

/* Add the generator, or a point of order two, which the pairing alone would not notice. */
static void spoil(ON(INNER, g1_affine) * p, bool with_torsion)
{
    ON(INNER, g1_affine) shift = {0};
    ON(INNER, g1) sum, addend;

    if (with_torsion) {
        ON(INNER, fp_from_u64)(&shift.x, 1);
        ON(INNER, fp_neg)(&shift.x, &shift.x);
    } else {
        ON(INNER, g1_generator)(&shift);
    }
    ON(INNER, g1_from_affine)(&sum, p);
    ON(INNER, g1_from_affine)(&addend, &shift);
    ON(INNER, g1_add)(&sum, &sum, &addend);
    ON(INNER, g1_to_affine)(p, &sum);
}

int main(int argc, char **argv)
{
    inner_claim claim;

    if (argc > 2 || (argc == 2 && strcmp(argv[1], "--tamper") != 0 && strcmp(argv[1], "--torsion") != 0)) {
        fprintf(stderr, "usage: %s [--tamper | --torsion]\n", argv[0]);
        return 2;
    }
    prove_inner(&claim);
    if (argc == 2)
        spoil(&claim.proof.c, strcmp(argv[1], "--torsion") == 0);
    prove_outer(&claim);
    return 0;
}
