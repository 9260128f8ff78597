/* The arithmetic of an inner curve, in a circuit over the Fr of its outer curve. Hosted builds only.
 *
 * The circuit's field decides the inner curve, which must be in the build: bls12_377 in bw6_761, bls12_379 in
 * bw6_764, and bls24_315 in bw6_633 and bw6_672. <thimble/circuit.h> has the rules on wires and errors, and
 * docs/circuits.md the costs and why each gadget is sound.
 *
 * Elements  One of degree n over Fp is n wires, lowest coefficient first, as in the inner curve's types.
 *           With k for its embedding degree, 12 or 24, the degrees are 1, k/6, k/2 and k. _gt_encode lists
 *           the same coefficients: in this order if k is 24, and in reverse if it is 12.
 * Points    One is x and then y, as in an _affine: of degree 1 in G1, and k/6 in G2. The identity is zeros.
 * Scalars   One is a wire, which the gadget constrains to be below the inner curve's r.
 * degree    Says which field or group the arrays are sized for. Any but those that a function names is
 *           THIMBLE_ERR_LENGTH.
 * Outputs   One may be the same array as an input. After a failure it is wires 0, if the circuit has an
 *           inner curve that the degree suits, and otherwise untouched.
 * Needs     What a gadget *needs*, it does not constrain. Unless other constraints or the verifier see to
 *           it, the circuit proves nothing.
 */
#ifndef THIMBLE_CIRCUIT_PAIRING_H
#define THIMBLE_CIRCUIT_PAIRING_H

#include <thimble/circuit.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The name of the circuit's inner curve, or NULL if this build has none for it. */
THIMBLE_API const char *thimble_circuit_inner_curve(const thimble_circuit *circuit);

/* ---- The tower ----
 *
 * Sums are those of the wires. Constant coefficients at either end of a factor make a product cheaper. */

/** a b and a^2, of any degree. */
THIMBLE_API void thimble_circuit_tower_mul(thimble_circuit *circuit, thimble_wire *out, const thimble_wire *a,
                                           const thimble_wire *b, size_t degree);
THIMBLE_API void thimble_circuit_tower_sqr(thimble_circuit *circuit, thimble_wire *out, const thimble_wire *a,
                                           size_t degree);

/** a/b, of any degree, which also constrains b not to be zero. */
THIMBLE_API void thimble_circuit_tower_div(thimble_circuit *circuit, thimble_wire *out, const thimble_wire *a,
                                           const thimble_wire *b, size_t degree);

/** a^(p^power), of any degree, which is free. */
THIMBLE_API void thimble_circuit_tower_frobenius(thimble_circuit *circuit, thimble_wire *out,
                                                 const thimble_wire *a, unsigned power, size_t degree);

/** a^(2^count), of degree k, for a count of at most 4096. Needs a to be in the cyclotomic subgroup, as all of
 *  GT is. */
THIMBLE_API void thimble_circuit_tower_cyclotomic_sqr(thimble_circuit *circuit, thimble_wire *out,
                                                      const thimble_wire *a, unsigned count, size_t degree);

/* ---- The torus ----
 *
 * An element m = m0 + m1 w of norm 1, other than 1 itself, has the compressed form (1 + m0)/m1, and -1 has 0.
 * degree is k, and a compressed element has k/2 wires. These need nothing. */

/** To the compressed form, which also constrains m to have one; and back. */
THIMBLE_API void thimble_circuit_torus_compress(thimble_circuit *circuit, thimble_wire *out,
                                                const thimble_wire *m, size_t degree);
THIMBLE_API void thimble_circuit_torus_decompress(thimble_circuit *circuit, thimble_wire *out,
                                                  const thimble_wire *a, size_t degree);

/** The product and the square in compressed form, which also constrain the result not to be 1. */
THIMBLE_API void thimble_circuit_torus_mul(thimble_circuit *circuit, thimble_wire *out, const thimble_wire *a,
                                           const thimble_wire *b, size_t degree);
THIMBLE_API void thimble_circuit_torus_sqr(thimble_circuit *circuit, thimble_wire *out, const thimble_wire *a,
                                           size_t degree);

/* ---- G1 and G2 ----
 *
 * degree is 1 for G1, and k/6 for G2. */

/** Constrain any coordinates to be a point of the group, which may be the identity. */
THIMBLE_API void thimble_circuit_affine_assert_in_subgroup(thimble_circuit *circuit, const thimble_wire *p,
                                                           size_t degree);

/** p + q and [scalar]p. Needs points of the group, and takes them all. */
THIMBLE_API void thimble_circuit_affine_add(thimble_circuit *circuit, thimble_wire *out,
                                            const thimble_wire *p, const thimble_wire *q, size_t degree);
THIMBLE_API void thimble_circuit_affine_mul(thimble_circuit *circuit, thimble_wire *out,
                                            const thimble_wire *p, thimble_wire scalar, size_t degree);

/** The cheaper p + q, 2p and 2p + q. Needs points that satisfy the curve's equation, so not the identity.
 *  They also constrain p to be neither q nor -q, and the result not to be the identity.
 *  _assert_in_subgroup lets the identity pass: to rule it out, divide by y with _tower_div. */
THIMBLE_API void thimble_circuit_affine_add_incomplete(thimble_circuit *circuit, thimble_wire *out,
                                                       const thimble_wire *p, const thimble_wire *q,
                                                       size_t degree);
THIMBLE_API void thimble_circuit_affine_double_incomplete(thimble_circuit *circuit, thimble_wire *out,
                                                          const thimble_wire *p, size_t degree);
THIMBLE_API void thimble_circuit_affine_double_add_incomplete(thimble_circuit *circuit, thimble_wire *out,
                                                              const thimble_wire *p, const thimble_wire *q,
                                                              size_t degree);

/* ---- Pairings and verifiers ----
 *
 * degree is k. Each needs all its points to be in G1 and G2, and takes the identity unless it says otherwise.
 * So give every point that the prover chooses to _affine_assert_in_subgroup. A key may be constants, which
 * costs less; if it is not, the circuit must bind it, or the prover picks a key of their own. */

/** The product of the pairings of n points of G1 with n of G2, as the inner curve's _pairing gives them. */
THIMBLE_API void thimble_circuit_pairing(thimble_circuit *circuit, thimble_wire *out, const thimble_wire *p,
                                         const thimble_wire *q, size_t n, size_t degree);

/** Constrain that product to be 1, which costs far less than to compute it. */
THIMBLE_API void thimble_circuit_pairing_check(thimble_circuit *circuit, const thimble_wire *p,
                                               const thimble_wire *q, size_t n, size_t degree);

/** Constrain a Groth16 proof to hold for n public inputs, which are scalars.
 *
 *  key    alpha in G1; beta, gamma and delta in G2; and the n + 1 points of G1 that weigh 1 and the inputs.
 *  proof  a in G1, b in G2 and c in G1. */
THIMBLE_API void thimble_circuit_groth16_verify(thimble_circuit *circuit, const thimble_wire *key,
                                                const thimble_wire *proof, const thimble_wire *inputs,
                                                size_t n, size_t degree);

/** Constrain a BLS signature to hold for a message that has been hashed to the signature's group, which is G2
 *  for min_pk and G1 for min_sig. They also constrain the key and that hash not to be the identity. */
THIMBLE_API void thimble_circuit_bls_min_pk_verify(thimble_circuit *circuit, const thimble_wire *key,
                                                   const thimble_wire *hash, const thimble_wire *signature,
                                                   size_t degree);
THIMBLE_API void thimble_circuit_bls_min_sig_verify(thimble_circuit *circuit, const thimble_wire *key,
                                                    const thimble_wire *hash, const thimble_wire *signature,
                                                    size_t degree);

/** Constrain a KZG proof to show that the committed polynomial has this value at z, which are scalars.
 *  setup is G in G1, and H and [tau]H in G2. */
THIMBLE_API void thimble_circuit_kzg_verify(thimble_circuit *circuit, const thimble_wire *setup,
                                            const thimble_wire *commitment, thimble_wire z,
                                            thimble_wire value, const thimble_wire *proof, size_t degree);

#ifdef __cplusplus
}
#endif

#endif
