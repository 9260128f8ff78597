/* The arithmetic of a twisted Edwards curve, in a circuit over its Fp. Hosted builds only.
 *
 * <thimble/circuit.h> has the rules on wires and errors, and docs/circuits-edwards.md the costs and why each
 * gadget is sound.
 *
 * Curves    Each gadget takes the name of its curve, since a field may have two: jubjub and bandersnatch are
 *           both for circuits over bls12_381. A name that is NULL, or not that of an Edwards curve of this
 *           build over the circuit's field, is THIMBLE_ERR_UNSUPPORTED.
 * Points    One is x and then y, and the identity is (0, 1). "The group" is the subgroup of prime order r.
 *           An output may be the same array as an input, and is two wires 0 after a failure.
 * Scalars   One is a wire, read as an integer below the circuit's prime. Every multiplication constrains it
 *           to be below the curve's r, and takes all of those.
 * Needs     What a gadget *needs*, it does not constrain. Unless other constraints or the verifier see to it,
 *           the circuit proves nothing. Given that, a result is the only one that satisfies the constraints.
 */
#ifndef THIMBLE_CIRCUIT_EDWARDS_H
#define THIMBLE_CIRCUIT_EDWARDS_H

#include <thimble/circuit.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Points ---- */

/** Constrain any coordinates to be a point of the curve. Costs 3. */
THIMBLE_API void thimble_circuit_edwards_assert_on_curve(thimble_circuit *circuit, const thimble_wire p[2],
                                                         const char *curve);

/** Constrain any coordinates to be a point of the group, which may be the identity. Costs at most 20. */
THIMBLE_API void thimble_circuit_edwards_assert_in_subgroup(thimble_circuit *circuit, const thimble_wire p[2],
                                                            const char *curve);

/** p + q, for 6 constraints. Needs points of the curve, and takes them all; but on bandersnatch, where a sum
 *  can lie at infinity, it needs points of the group. */
THIMBLE_API void thimble_circuit_edwards_add(thimble_circuit *circuit, thimble_wire out[2],
                                             const thimble_wire p[2], const thimble_wire q[2],
                                             const char *curve);

/** 2p, for 5 constraints. Needs a point of the curve, and takes them all. */
THIMBLE_API void thimble_circuit_edwards_double(thimble_circuit *circuit, thimble_wire out[2],
                                                const thimble_wire p[2], const char *curve);

/* ---- Multiples ----
 *
 * Each gives [scalar]p, which is in the group. Each needs p to be in the group, and takes the identity. So
 * give a point that the prover chooses to _assert_in_subgroup. */

/** By windows of 2 bits. If p is two constants, this is the cheapest. */
THIMBLE_API void thimble_circuit_edwards_mul(thimble_circuit *circuit, thimble_wire out[2],
                                             const thimble_wire p[2], thimble_wire scalar, const char *curve);

/** By GLV, which is the cheapest for any other p. A curve with no fast endomorphism, which is any but
 *  bandersnatch, is THIMBLE_ERR_UNSUPPORTED. */
THIMBLE_API void thimble_circuit_edwards_mul_glv(thimble_circuit *circuit, thimble_wire out[2],
                                                 const thimble_wire p[2], thimble_wire scalar,
                                                 const char *curve);

/** By fake GLV, which checks a hinted result. It costs nearly as little, and is for every curve. */
THIMBLE_API void thimble_circuit_edwards_mul_fake_glv(thimble_circuit *circuit, thimble_wire out[2],
                                                      const thimble_wire p[2], thimble_wire scalar,
                                                      const char *curve);

#ifdef __cplusplus
}
#endif

#endif
