/* A twisted Edwards curve a x^2 + y^2 = 1 + d x^2 y^2 as a value, for gadgets that are compiled once. */
#ifndef THIMBLE_CIRCUIT_EDWARDS_CURVE_H
#define THIMBLE_CIRCUIT_EDWARDS_CURVE_H

#include "circuit/builder.h"

/* Of a relation between a scalar and its halves, whose magnitudes are below 2^bits. The generator has checked
 * the bounds that integers.c needs. All are 0 if the curve has no such relation, or is too small for it. */
typedef struct {
    size_t bits, limb_bits, carry_bits;
} split_sizes;

typedef struct {
    const uint64_t *modulus;
    size_t words;
    element a, d;
    uint64_t order[MAX_FR_WORDS];

    /* Either the cofactor's group is cyclic, of order 4 or more, and root^2 = a; or it is Z2 x Z2, and
     * root^2 = a/d. So many doublings take any point into the group. */
    bool torsion_is_cyclic;
    element root;
    unsigned doublings;

    split_sizes fake_glv, glv;
    element lambda, endomorphism_b, endomorphism_c;

    /* A half may be negative, and is then its residue modulo the circuit's prime. */
    hint_function *solve_preimage; /* p: the point of the group that those doublings take to p */
    hint_function *solve_multiple; /* p, s: [s]p */
    hint_function *solve_fake_glv; /* s: u >= 0 and v, with v s = u modulo r */
    hint_function *solve_glv;      /* s: s0 and s1, with s = s0 + lambda s1 modulo r */
} edwards_curve;

#endif
