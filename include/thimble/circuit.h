/* A builder of rank-1 constraint systems over the Fr of any curve. Hosted builds only.
 *
 * Build a circuit once, from wires. Then take its constraint system, and solve it for as many inputs as you
 * like. <thimble/circuit_edwards.h> and <thimble/circuit_pairing.h> have gadgets for curves.
 *
 * Wires     A wire is a handle to a linear combination of variables, so sums and constant multiples are free.
 *           Whatever is computed from constants alone is a constant, and free too. The costs below are in
 *           constraints, for operands that are not constants.
 * Errors    The first mistake sticks to the circuit: from then on building does nothing and gives the wire 0,
 *           which is never valid, and _status, _r1cs and _solve_vartime return it. So check once, at the end.
 *           A NULL circuit acts as one that has failed with THIMBLE_ERR_ARGUMENT.
 *             THIMBLE_ERR_ARGUMENT     a wire of another live circuit, a missing array, an unreduced value
 *             THIMBLE_ERR_LENGTH       a wrong count; or 2^32 - 1 wires, constraints or terms in all
 *             THIMBLE_ERR_VERIFY       a constraint on constants that does not hold
 *             THIMBLE_ERR_UNSUPPORTED  a gadget for a curve that is not in this build, or not over this field
 *             THIMBLE_ERR_MEMORY
 * Values    They are the curve's _fr, and an array of them is given with its length in bytes.
 * Keys      The same calls give the same constraints on every platform and in every later release, so keys
 *           that were made from a circuit stay good. C does not order a call's arguments: make at most one
 *           of them a call that adds a variable or a constraint.
 * Secrets   The shape of a circuit and its constants are public.
 * Threads   One thread at a time builds a circuit. While none does, any number may solve it.
 */
#ifndef THIMBLE_CIRCUIT_H
#define THIMBLE_CIRCUIT_H

#include <thimble/r1cs.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Circuits ---- */

typedef struct thimble_circuit thimble_circuit;
typedef uint64_t thimble_wire;

/** An empty circuit over the Fr of the curve with this name. Releasing accepts NULL.
 *  Returns THIMBLE_ERR_UNSUPPORTED if the build has no such curve; *out is then NULL. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_circuit_new(thimble_circuit **out, const char *curve);
THIMBLE_API void thimble_circuit_free(thimble_circuit *circuit);

/** The first mistake or THIMBLE_OK, and a short English phrase that says more. The phrase is never NULL, and
 *  outlives the circuit. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_circuit_status(const thimble_circuit *circuit);
THIMBLE_API const char *thimble_circuit_message(const thimble_circuit *circuit);

/** How many constraints there are so far, and how many elements a witness has. */
THIMBLE_API size_t thimble_circuit_constraint_count(const thimble_circuit *circuit);
THIMBLE_API size_t thimble_circuit_variable_count(const thimble_circuit *circuit);

/** The constraints so far, as a system that does not keep hold of the circuit. *out is NULL after a failure.
 */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_circuit_r1cs(thimble_r1cs **out,
                                                                 const thimble_circuit *circuit);

/** Compute the witness for these inputs, each kind in the order in which it was made.
 *
 *  witness             Receives _variable_count elements, in the order of <thimble/r1cs.h>, and zeros after
 *                      a failure.
 *  failing_constraint  May be NULL. Receives the number of the first constraint that does not hold, counted
 *                      from 0, or SIZE_MAX if none was found.
 *
 *  Returns THIMBLE_ERR_VERIFY for such a constraint, THIMBLE_ERR_LENGTH for an array of the wrong length,
 *  THIMBLE_ERR_ARGUMENT for an unreduced value, or what a hint returned. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_circuit_solve_vartime(
    void *witness, size_t witness_len, size_t *failing_constraint, const thimble_circuit *circuit,
    const void *public_inputs, size_t public_len, const void *secret_inputs, size_t secret_len);

/* ---- Wires ---- */

/** A value that is given to the solver. The verifier knows the public ones. */
THIMBLE_API thimble_wire thimble_circuit_public_input(thimble_circuit *circuit);
THIMBLE_API thimble_wire thimble_circuit_secret_input(thimble_circuit *circuit);

/** Make a's value the next output: a public value that the solver computes. Costs 1. */
THIMBLE_API void thimble_circuit_output(thimble_circuit *circuit, thimble_wire a);

/** A constant: one _fr, or an integer modulo r. */
THIMBLE_API thimble_wire thimble_circuit_constant(thimble_circuit *circuit, const void *value,
                                                  size_t value_len);
THIMBLE_API thimble_wire thimble_circuit_constant_u64(thimble_circuit *circuit, uint64_t value);

/** a + b, a - b and -a, which are free. */
THIMBLE_API thimble_wire thimble_circuit_add(thimble_circuit *circuit, thimble_wire a, thimble_wire b);
THIMBLE_API thimble_wire thimble_circuit_sub(thimble_circuit *circuit, thimble_wire a, thimble_wire b);
THIMBLE_API thimble_wire thimble_circuit_neg(thimble_circuit *circuit, thimble_wire a);

/** a b. Costs 1, unless either is a constant. */
THIMBLE_API thimble_wire thimble_circuit_mul(thimble_circuit *circuit, thimble_wire a, thimble_wire b);

/** 1/a, which also constrains a not to be zero. Costs 1. */
THIMBLE_API thimble_wire thimble_circuit_inv(thimble_circuit *circuit, thimble_wire a);

/** Constrain a = b, or a b = product. Each costs 1. */
THIMBLE_API void thimble_circuit_assert_equal(thimble_circuit *circuit, thimble_wire a, thimble_wire b);
THIMBLE_API void thimble_circuit_assert_product(thimble_circuit *circuit, thimble_wire a, thimble_wire b,
                                                thimble_wire product);

/* ---- Hints ---- */

/** Computes out_count values from in_count others, while a circuit is solved and on the solver's thread. The
 *  arrays are of the curve's _fr, and out starts as zeros. It runs only if all the constraints that were made
 *  before it hold. Any status but THIMBLE_OK ends the solving. It must not build on the circuit, which ends
 *  it with THIMBLE_ERR_ARGUMENT. */
typedef thimble_status (*thimble_hint)(void *context, void *out, size_t out_count, const void *in,
                                       size_t in_count);

/** New secret variables, to which the solver gives the values of a hint. context must outlive the solving.
 *  NOTHING BINDS THEM: a cheating prover picks any values, so constrain them until only the right ones pass.
 */
THIMBLE_API void thimble_circuit_hint(thimble_circuit *circuit, thimble_wire *out, size_t out_count,
                                      const thimble_wire *in, size_t in_count, thimble_hint hint,
                                      void *context);

/* ---- Bits, ranges and choices ----
 *
 * These have no preconditions. Each constrains its bits to be 0 or 1, for 1 more apiece unless the circuit
 * has done so for that wire before. Bits are listed lowest first. */

/** Constrain a to be 0 or 1. */
THIMBLE_API void thimble_circuit_assert_bit(thimble_circuit *circuit, thimble_wire a);

/** The bit that says whether a is zero. Costs 3. */
THIMBLE_API thimble_wire thimble_circuit_is_zero(thimble_circuit *circuit, thimble_wire a);

/** The bits of a as an integer below r, which also constrains a to be below 2^count. count is at least 1 and
 *  at most the number of bits of r. Costs count; at that most, about 4 sqrt(count) more rule out a + r. */
THIMBLE_API void thimble_circuit_to_bits(thimble_circuit *circuit, thimble_wire *bits, size_t count,
                                         thimble_wire a);

/** The integer with these bits, modulo r. Free. */
THIMBLE_API thimble_wire thimble_circuit_from_bits(thimble_circuit *circuit, const thimble_wire *bits,
                                                   size_t count);

/** Constrain a to be at most a constant _fr, as integers below r. For a bound of n bits this costs n if they
 *  are all set, and otherwise about n + 4 sqrt(n). */
THIMBLE_API void thimble_circuit_assert_at_most(thimble_circuit *circuit, thimble_wire a, const void *bound,
                                                size_t bound_len);

/** b if the bit is 1, and a if it is 0. Costs 1, and nothing if a and b are constants. */
THIMBLE_API thimble_wire thimble_circuit_select(thimble_circuit *circuit, thimble_wire a, thimble_wire b,
                                                thimble_wire bit);

/** table[low + 2 high], for two bits. Costs 3, and 1 for a table of constants. */
THIMBLE_API thimble_wire thimble_circuit_lookup2(thimble_circuit *circuit, const thimble_wire table[4],
                                                 thimble_wire low, thimble_wire high);

#ifdef __cplusplus
}
#endif

#endif
