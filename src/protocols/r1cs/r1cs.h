/* A rank-1 constraint system: for each constraint, (A . w)(B . w) = C . w, where w is the witness.
 *
 * Variables are in circom's order: the constant 1, the outputs, the public inputs, the secret inputs, and the
 * rest. Constraint i is the rows 3i, 3i + 1 and 3i + 2. A row lists its variables in ascending order,
 * each once and with a coefficient that is not zero.
 */
#ifndef THIMBLE_PROTOCOLS_R1CS_R1CS_H
#define THIMBLE_PROTOCOLS_R1CS_R1CS_H

#include <thimble/r1cs.h>

#include "protocols/r1cs/coefficients.h"

typedef struct {
    uint32_t variable, coefficient;
} r1cs_term;

enum { ROW_A, ROW_B, ROW_C, ROWS_PER_CONSTRAINT };

struct thimble_r1cs {
    any_field field;
    uint32_t variables, outputs, public_inputs, secret_inputs;
    coefficients coefficients;
    growing terms;  /* of r1cs_term */
    growing starts; /* of uint32_t: where each row starts in the terms, and then where the last one ends */
};

/* A system with no constraints, whose counts of variables the caller sets. *out is NULL after a failure. */
thimble_status thimble_r1cs_new(thimble_r1cs **out, const any_field *field);

/* Add a term to the row that is being written, and end that row. Terms may come in any order, and those of
 * one variable add up. They fail as thimble_growing_reserve does. */
thimble_status thimble_r1cs_add_term(thimble_r1cs *r1cs, uint32_t variable, const uint64_t *coefficient);
thimble_status thimble_r1cs_end_row(thimble_r1cs *r1cs);

typedef struct {
    const r1cs_term *terms;
    size_t count;
} r1cs_row;

static inline r1cs_row r1cs_row_at(const thimble_r1cs *r1cs, size_t row)
{
    const uint32_t *starts = r1cs->starts.items;

    return (r1cs_row){(const r1cs_term *)r1cs->terms.items + starts[row], starts[row + 1] - starts[row]};
}

/* out = row . witness, for an array of the curve's _fr. Constant time in the witness. */
void thimble_r1cs_evaluate(uint64_t *out, const thimble_r1cs *r1cs, size_t row, const uint64_t *witness);

/* Whether the limbs of every element are reduced. */
ct_mask thimble_witness_is_reduced(const any_field *field, const uint64_t *witness, size_t count);

/* THIMBLE_ERR_ARGUMENT unless they are, and the first of them is 1. It tells no more of their values. */
thimble_status thimble_witness_check_form(const any_field *field, const uint64_t *witness, size_t count);

#endif
