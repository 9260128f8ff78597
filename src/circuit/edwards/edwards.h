/* What the Edwards gadgets share. docs/circuits-edwards.md says why they are sound.
 *
 * No expression here makes two constraints in operands that C may take in either order: a circuit must not
 * depend on the compiler.
 */
#ifndef THIMBLE_CIRCUIT_EDWARDS_EDWARDS_H
#define THIMBLE_CIRCUIT_EDWARDS_EDWARDS_H

#include <thimble/circuit_edwards.h>

#include "circuit/edwards/curve.h"

/* A curve in a circuit, with the constants that most formulas use. */
typedef struct {
    thimble_circuit *circuit;
    edwards_curve curve;
    thimble_wire zero, one, two, a, d;
} edwards;

typedef struct {
    thimble_wire x, y;
} point;

/* ---- Short names ---- */

static inline thimble_wire constant(const edwards *e, element value)
{
    return thimble_builder_constant(e->circuit, value);
}

static inline thimble_wire add(const edwards *e, thimble_wire a, thimble_wire b)
{
    return thimble_circuit_add(e->circuit, a, b);
}

static inline thimble_wire sub(const edwards *e, thimble_wire a, thimble_wire b)
{
    return thimble_circuit_sub(e->circuit, a, b);
}

static inline thimble_wire neg(const edwards *e, thimble_wire a)
{
    return thimble_circuit_neg(e->circuit, a);
}

static inline thimble_wire mul(const edwards *e, thimble_wire a, thimble_wire b)
{
    return thimble_circuit_mul(e->circuit, a, b);
}

static inline thimble_wire mul_add(const edwards *e, thimble_wire a, thimble_wire b, thimble_wire addend)
{
    return thimble_builder_mul_add(e->circuit, a, b, addend);
}

/* a/b. Each caller says why b is not zero. */
static inline thimble_wire over(const edwards *e, thimble_wire a, thimble_wire b)
{
    return thimble_builder_div_unchecked(e->circuit, a, b);
}

static inline point negated(const edwards *e, point p)
{
    return (point){neg(e, p.x), p.y};
}

static inline bool is_constant_point(const edwards *e, point p)
{
    return thimble_builder_is_constant(e->circuit, NULL, p.x) &&
           thimble_builder_is_constant(e->circuit, NULL, p.y);
}

/* ---- Arguments (arguments.c) ---- */

/* Find the curve, and read the caller's point. Returns whether all is still well. */
bool thimble_edwards_begin(edwards *e, point *p, thimble_circuit *c, const thimble_wire in[2],
                           const char *curve);

/* Hand a point to the caller, or the wires 0 if the circuit has failed. */
void thimble_edwards_end(thimble_circuit *c, thimble_wire out[2], point p);

/* ---- The group law (law.c), as in the public header ---- */

point thimble_edwards_add(const edwards *e, point p, point q);
point thimble_edwards_double(const edwards *e, point p);
void thimble_edwards_assert_in_subgroup(const edwards *e, point p);

/* ---- Integers (integers.c) ---- */

/* An integer in [-2^n, 2^n): its residue, and the n + 1 bits of its sum with 2^n. So bit[n] is 1 unless it is
 * negative, and the others are those of its two's complement. */
typedef struct {
    thimble_wire value, bit[MAX_FR_BITS + 1];
    size_t n;
} integer;

/* Constrain a to be in [0, 2^n), or in [-2^n, 2^n); for n and n + 1 constraints. */
void thimble_edwards_unsigned(const edwards *e, integer *out, thimble_wire a, size_t n);
void thimble_edwards_signed(const edwards *e, integer *out, thimble_wire a, size_t n);

/* Constrain a to be in [0, r). Its n is even. */
void thimble_edwards_scalar(const edwards *e, integer *out, thimble_wire a);

/* Constrain x m + y = z modulo r. x and y have n = sizes.bits, and m and z are in [0, r) with no less an n.
 */
void thimble_edwards_assert_congruent(const edwards *e, const integer *x, const integer *m, const integer *y,
                                      const integer *z, split_sizes sizes);

/* ---- Signed digits (digits.c) ----
 *
 * An integer is (bit[0] - 1) + the sum of (2 bit[i] - 1) 2^(i - 1) for i from 1 to n. Its digits are 1 or -1,
 * so half of a table is the negative of the other half. */

/* The points +-p +-q, on any form of the curve where negation changes the sign of x alone. */
typedef struct {
    thimble_wire x_by_p, x_by_q, x_product, y_mean, y_by_both;
} digit_table;

/* The digit 2 bit - 1. Free. */
thimble_wire thimble_edwards_digit(const edwards *e, thimble_wire bit);

/* From p + q and p - q. Costs 1. */
digit_table thimble_edwards_table(const edwards *e, point sum, point difference);

/* The entry for the digits of two bits. Costs 3, and 1 in a table of constants. */
point thimble_edwards_lookup(const edwards *e, const digit_table *table, thimble_wire p_bit,
                             thimble_wire q_bit);

/* sum + [s.bit[0] - 1]p, in the group. Costs 8. */
point thimble_edwards_add_lowest(const edwards *e, point sum, point p, const integer *s);

/* ---- Two multiples at once (ladder.c) ---- */

/* [s]p + [t]q, for any points of the group, and integers with the same n. */
point thimble_edwards_joint_mul(const edwards *e, point p, const integer *s, point q, const integer *t);

#endif
