/* A circuit's whole life as one call, for the tours of the builder and the gadgets. */
#ifndef THIMBLE_TEST_ROBUSTNESS_TOURS_CIRCUITS_H
#define THIMBLE_TEST_ROBUSTNESS_TOURS_CIRCUITS_H

#include <stdlib.h>

#include <thimble/circuit.h>

typedef struct {
    uint64_t constraints, witness_start[64];
} outcome;

typedef struct {
    const char *curve;
    void (*build)(thimble_circuit *c);
    const void *secrets;
    size_t secret_len;
} plan;

/* Any public input is 0. */
static inline thimble_status build_and_solve(outcome *out, const plan *p, size_t public_inputs)
{
    static const uint64_t zeros[16];
    const size_t size = thimble_curve_type_size(p->curve, "fr");
    thimble_circuit *c;
    thimble_r1cs *r1cs = NULL;
    thimble_status status = thimble_circuit_new(&c, p->curve);

    p->build(c);

    const size_t len = thimble_circuit_variable_count(c) * size;
    uint64_t *witness = malloc(len + 1);

    if (status == THIMBLE_OK)
        status = witness ? thimble_circuit_r1cs(&r1cs, c) : THIMBLE_ERR_MEMORY;
    if (status == THIMBLE_OK)
        status = thimble_circuit_solve_vartime(witness, len, NULL, c, zeros, public_inputs * size, p->secrets,
                                               p->secret_len);
    if (status == THIMBLE_OK) {
        SUCCEEDS(thimble_circuit_status(c));
        SUCCEEDS(thimble_r1cs_check_vartime(NULL, r1cs, witness, len));
        out->constraints = thimble_circuit_constraint_count(c);
        memcpy(out->witness_start, witness,
               len < sizeof out->witness_start ? len : sizeof out->witness_start);
    }
    EXPECT(strlen(thimble_circuit_message(c)) > 0);
    free(witness);
    thimble_r1cs_free(r1cs);
    thimble_circuit_free(c);
    return status;
}

#endif
