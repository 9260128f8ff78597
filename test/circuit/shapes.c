/* Holds each gadget to the constraints that shapes.txt records, whatever the compiler and the target. */
#include "protocols/r1cs/r1cs.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cheat.h"

/* The rows from a constraint on, at a witness of the powers of one element, as a polynomial in another. */
static uint64_t fingerprint(const thimble_circuit *c, size_t first)
{
    const any_field *f = thimble_builder_field(c);
    const element base = element_inv(f, element_from_u64(f, 1000003)),
                  z = element_inv(f, element_from_u64(f, 999983));
    const size_t variables = thimble_circuit_variable_count(c);
    uint64_t *witness = malloc(variables * sizeof(element)), words[MAX_FR_WORDS];
    element power = element_one(f), sum = ELEMENT_ZERO, row = ELEMENT_ZERO;
    thimble_r1cs *r1cs;

    SUCCEEDS(thimble_circuit_r1cs(&r1cs, c));
    for (size_t i = 0; i < variables; i++, power = element_mul(f, power, base))
        element_store(f, witness, i, power);
    for (size_t i = 3 * first; i < 3 * thimble_r1cs_constraint_count(r1cs); i++) {
        thimble_r1cs_evaluate(row.limb, r1cs, i, witness);
        sum = element_add(f, element_mul(f, sum, z), row);
    }
    thimble_r1cs_free(r1cs);
    free(witness);
    element_to_words(f, words, sum);
    return words[0];
}

static bool is_recorded(const char *wanted)
{
    FILE *file = fopen(SHAPES, "r");
    char line[256];
    bool found = false;

    while (file && !found && fgets(line, sizeof line, file))
        found = strcmp(line, wanted) == 0;
    if (file)
        fclose(file);
    return found;
}

void expect_shape(const thimble_circuit *c, size_t *mark, const char *gadget, size_t paper, allowance extra)
{
    const size_t cost = thimble_circuit_constraint_count(c) - *mark;
    char line[256];

    snprintf(line, sizeof line, "%s | %s | %zu | %016" PRIx64 "\n", thimble_builder_field(c)->curve, gadget,
             cost, fingerprint(c, *mark));

    const bool is_the_recorded_shape = is_recorded(line);

    if (!is_the_recorded_shape)
        printf("missing: %s", line);
    EXPECT(is_the_recorded_shape);
    EXPECT(paper == 0 || cost <= paper + (extra == FOR_REPAIRS ? paper / 4 : 0));
    *mark += cost;
}
