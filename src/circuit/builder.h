/* What gadgets use besides <thimble/circuit.h>.
 *
 * These follow its rules on errors: each checks its wires, takes a circuit that is NULL or has failed, and
 * then gives the wire 0. A gadget is thus a straight line, once it has checked its own arrays.
 */
#ifndef THIMBLE_CIRCUIT_BUILDER_H
#define THIMBLE_CIRCUIT_BUILDER_H

#include <thimble/circuit.h>

#include "circuit/element.h"

enum { MAX_FR_BITS = 64 * MAX_FR_WORDS };

/* ---- The circuit ---- */

/* Fail, with a string literal for a message, unless the claim holds. Returns whether all is still well. */
bool thimble_builder_require(thimble_circuit *c, bool holds, thimble_status failure, const char *message);

/* Likewise for an array that must be there, and one that must also hold wires of this circuit. */
bool thimble_builder_require_array(thimble_circuit *c, const void *array, size_t count);
bool thimble_builder_require_wires(thimble_circuit *c, const thimble_wire *wires, size_t count);

/* Likewise for one reduced _fr from the caller, which it reads. */
bool thimble_builder_require_value(thimble_circuit *c, element *out, const void *value, size_t len);

/* The field of a circuit that is not NULL. */
const any_field *thimble_builder_field(const thimble_circuit *c);

/* count items of zeros that last as long as the circuit, for the data of hints; or NULL, if it has failed. */
void *thimble_builder_keep(thimble_circuit *c, size_t count, size_t size);

/* Likewise one item under a name, which is a string literal. Asking again gives the same one. */
void *thimble_builder_keep_once(thimble_circuit *c, const char *name, size_t size);

/* ---- Arithmetic ---- */

thimble_wire thimble_builder_constant(thimble_circuit *c, element value);

/* Whether a is a constant. If so it goes to value, which may be NULL. */
bool thimble_builder_is_constant(thimble_circuit *c, element *value, thimble_wire a);

/* The sum of weights[i] wires[i], and one such term. Free. */
thimble_wire thimble_builder_sum(thimble_circuit *c, const thimble_wire *wires, const element *weights,
                                 size_t count);
thimble_wire thimble_builder_scale(thimble_circuit *c, thimble_wire a, element weight);

/* a b + addend, as one variable, so that rows do not grow along a loop. Costs as a b does. */
thimble_wire thimble_builder_mul_add(thimble_circuit *c, thimble_wire a, thimble_wire b, thimble_wire addend);

/* a/b for 1 constraint, which leaves it free if both are zero. The caller must rule that out. */
thimble_wire thimble_builder_div_unchecked(thimble_circuit *c, thimble_wire a, thimble_wire b);

/* ---- Hints ---- */

/* The function may overwrite in, and out starts as zeros. It gets any values that a cheat may have chosen,
 * and should leave it to the constraints to refuse them. */
typedef struct {
    const any_field *field;
    element *out, *in;
    size_t out_count, in_count;
    const void *data;
} hint_call;

typedef thimble_status hint_function(const hint_call *call);

/* As thimble_circuit_hint, but constant inputs give constants. Tests of forgeries find it by its name. */
void thimble_builder_hint(thimble_circuit *c, thimble_wire *out, size_t out_count, const thimble_wire *in,
                          size_t in_count, const char *name, hint_function *solve, const void *data);

/* ---- Bits ---- */

/* Spare a the constraint that makes it a bit, since others imply it. Returns a. */
thimble_wire thimble_builder_known_bit(thimble_circuit *c, thimble_wire a);

/* A bit that is 1 only if all the wires are zero, for count + 1 constraints. An honest prover then makes it
 * 1, and it is for the caller to rule out 0. */
thimble_wire thimble_builder_claim_zero(thimble_circuit *c, const thimble_wire *wires, size_t count);

/* The bits of a, which is constrained to be at most a bound below the field's prime. bits has room for as
 * many as the bound has, and their number is returned. */
size_t thimble_builder_bounded_bits(thimble_circuit *c, thimble_wire *bits, thimble_wire a,
                                    const uint64_t bound[MAX_FR_WORDS]);

#endif
