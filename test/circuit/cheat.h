/* A prover who cheats: it changes what hints give, solves the rest honestly, and hopes that the circuit
 * holds.
 *
 * The circuits here have secret inputs only, given as an array of the curve's _fr and its length in bytes.
 */
#ifndef THIMBLE_TEST_CIRCUIT_CHEAT_H
#define THIMBLE_TEST_CIRCUIT_CHEAT_H

#include "circuit/builder.h"

#undef COUNT_OF
#include "../protocols/harness.h"

thimble_circuit *new_circuit(const char *curve);
void secret_inputs(thimble_circuit *c, thimble_wire *out, size_t count);
void constants(thimble_circuit *c, thimble_wire *out, const void *values, size_t len);
void outputs(thimble_circuit *c, const thimble_wire *wires, size_t count);

/* Solve honestly, and compare the outputs with an array of _fr. */
bool solves_to(const thimble_circuit *c, const void *inputs, size_t len, const void *expected,
               size_t expected_len);
bool solves(const thimble_circuit *c, const void *inputs, size_t len);

/* Whether the exported rows take the honest witness, and no longer do once any one variable that is not an
 * input has changed. */
bool rows_bind_every_variable(const thimble_circuit *c, const void *inputs, size_t len);

/* Whether the constraints' derivatives by those variables have full rank, so that they cannot move together
 * either. It takes cubic time. */
bool witness_is_rigid(const thimble_circuit *c, const void *inputs, size_t len);

/* Is called after each hint, with the honest outputs, which it may change. `number` counts the earlier hints
 * of that name. The inputs are there to read. */
typedef void forger(void *context, const char *name, size_t number, const hint_call *call);

/* Whether the circuit holds with the forger at work. */
bool holds_with_forger(const thimble_circuit *c, const void *inputs, size_t len, forger *forge,
                       void *context);

/* Each hint in turn gives zeros, its negatives, and values that are slightly and far out of range: in all its
 * outputs at once, and in single ones (every one, or a different one for each hint). Returns whether the
 * inputs solve, something was tried, and every change was refused. It prints what was not. */
typedef enum { EACH_OUTPUT, ONE_OUTPUT } thoroughness;
bool refuses_hostile_hints(const thimble_circuit *c, const void *inputs, size_t len, thoroughness how);

/* The same, but for hints that have several right values, whose names are listed up to a NULL. */
bool refuses_hostile_hints_except(const thimble_circuit *c, const void *inputs, size_t len, thoroughness how,
                                  const char *const *spared);

/* Fail unless the constraints since *mark, which moves on, are those that shapes.txt records for this gadget
 * over this field, and no more than the paper's count, if that is not 0. Repairs may add a quarter to it. */
typedef enum { NO_ALLOWANCE, FOR_REPAIRS } allowance;
void expect_shape(const thimble_circuit *c, size_t *mark, const char *gadget, size_t paper, allowance extra);

#endif
