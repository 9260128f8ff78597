/* Gives each node of a circuit its value, in order, and checks each constraint as soon as it can be checked.
 *
 * It can stop at any hint and go on from there, which is how the tests play a cheating prover.
 */
#ifndef THIMBLE_CIRCUIT_SOLVER_H
#define THIMBLE_CIRCUIT_SOLVER_H

#include "circuit/graph.h"

typedef struct {
    const thimble_circuit *circuit;
    element *values; /* of the nodes, and then room for a hint's inputs */
    size_t value_count;
    size_t next_node, next_constraint;
    bool is_unsatisfied; /* next_constraint does not hold */
} solver;

/* The statuses are those of thimble_circuit_solve_vartime. Ending wipes the values, and follows any
 * beginning. */
thimble_status thimble_solver_begin_vartime(solver *s, const thimble_circuit *c, const void *public_inputs,
                                            size_t public_len, const void *secret_inputs, size_t secret_len);
void thimble_solver_end(solver *s);

/* Go on until the nodes below `end` have values. An end past the last node checks all the constraints. */
thimble_status thimble_solver_run_vartime(solver *s, size_t end);

#endif
