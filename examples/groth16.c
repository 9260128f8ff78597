/* Prove knowledge of an x with x^3 + x + 5 = 35, and tell nothing else of it. */
#include <stdio.h>
#include <stdlib.h>

#include <thimble/circuit.h>
#include <thimble/groth16.h>

static void check(thimble_status status)
{
    if (status != THIMBLE_OK) {
        fprintf(stderr, "groth16: %s\n", thimble_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static thimble_circuit *build_circuit(void)
{
    thimble_circuit *c;

    check(thimble_circuit_new(&c, "bn254"));

    const thimble_wire x = thimble_circuit_secret_input(c);
    const thimble_wire cube = thimble_circuit_mul(c, thimble_circuit_mul(c, x, x), x);
    thimble_circuit_output(
        c, thimble_circuit_add(c, thimble_circuit_add(c, cube, x), thimble_circuit_constant_u64(c, 5)));
    return c;
}

/* Whoever knows the seed can forge proofs, so it must not outlive this. */
static thimble_bn254_groth16_key *set_up(const thimble_circuit *circuit)
{
    uint8_t seed[THIMBLE_SEED_BYTES];
    thimble_bn254_groth16_key *key;
    thimble_r1cs *r1cs;

    check(thimble_circuit_r1cs(&r1cs, circuit));
    check(thimble_random(seed));
    check(thimble_bn254_groth16_setup_single_party_vartime(&key, r1cs, seed, NULL));
    thimble_wipe(seed, sizeof seed);
    thimble_r1cs_free(r1cs);
    return key;
}

int main(void)
{
    enum { VARIABLES = 5 }; /* 1, the output, x, its square and its cube */
    thimble_circuit *circuit = build_circuit();
    thimble_bn254_groth16_key *key = set_up(circuit);
    thimble_bn254_groth16_verifier *verifier;
    thimble_bn254_groth16_proof proof;
    thimble_bn254_fr x, witness[VARIABLES], output;
    uint8_t seed[THIMBLE_SEED_BYTES];

    thimble_bn254_fr_from_u64(&x, 3);
    check(thimble_circuit_solve_vartime(witness, sizeof witness, NULL, circuit, NULL, 0, &x, sizeof x));
    check(thimble_random(seed));
    check(thimble_bn254_groth16_prove_vartime(&proof, NULL, key, witness, VARIABLES, seed, NULL));

    thimble_bn254_fr_from_u64(&output, 35);
    check(thimble_bn254_groth16_verifier_from_key(&verifier, key));
    check(thimble_bn254_groth16_verify(verifier, &output, 1, &proof, NULL));
    puts("The prover knows an x with x^3 + x + 5 = 35.");

    thimble_bn254_groth16_verifier_free(verifier);
    thimble_bn254_groth16_key_free(key);
    thimble_circuit_free(circuit);
    return EXIT_SUCCESS;
}
