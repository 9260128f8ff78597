/* Short names for the Edwards curve CURVE. Its circuits are over OUTER_STRING, so their values are its fp. */
#ifndef THIMBLE_TEST_CIRCUIT_EDWARDS_H
#define THIMBLE_TEST_CIRCUIT_EDWARDS_H

#include <thimble/circuit_edwards.h>

#include "circuit/edwards/curve.h"

#include "field.h"

#define FP(name) ON_CURVE(fp_##name)
#define POINT(name) ON_CURVE(point_##name)

typedef ON_CURVE(fp) fp;
typedef POINT(affine) affine;
typedef ON_CURVE(point) projective;

typedef void multiplier(thimble_circuit *c, thimble_wire out[2], const thimble_wire p[2], thimble_wire scalar,
                        const char *curve);

/* The inputs of a multiplication. */
typedef struct {
    affine p;
    fp scalar;
} problem;

void ON_CURVE(describe_edwards)(edwards_curve *out);

static inline edwards_curve description(void)
{
    edwards_curve curve;

    ON_CURVE(describe_edwards)(&curve);
    return curve;
}

/* ---- Values ---- */

static inline fp fp_of(element a)
{
    fp b;

    memcpy(&b, &a, sizeof b);
    return b;
}

/* The same integer, in the other field. */
static inline fp lifted(fr a)
{
    uint8_t bytes[sizeof a];
    fp b;

    FR(to_bytes)(bytes, &a);
    FP(from_bytes_reduce)(&b, bytes, sizeof bytes);
    return b;
}

static inline fr reduced(fp a)
{
    uint8_t bytes[sizeof a];
    fr b;

    FP(to_bytes)(bytes, &a);
    FR(from_bytes_reduce)(&b, bytes, sizeof bytes);
    return b;
}

static inline fp fp_sum(fp a, fp b)
{
    FP(add)(&a, &a, &b);
    return a;
}

static inline fp fp_negative(fp a)
{
    FP(neg)(&a, &a);
    return a;
}

static inline fp fp_product(fp a, fp b)
{
    FP(mul)(&a, &a, &b);
    return a;
}

static inline fp fp_ratio(fp a, fp b)
{
    FP(inv)(&b, &b);
    return fp_product(a, b);
}

/* r, in the circuit's field. */
static inline fp order(void)
{
    return fp_sum(lifted(integer(-1)), lifted(integer(1)));
}

static inline fr sum(fr a, fr b)
{
    FR(add)(&a, &a, &b);
    return a;
}

static inline fr negative(fr a)
{
    FR(neg)(&a, &a);
    return a;
}

static inline fr product(fr a, fr b)
{
    FR(mul)(&a, &a, &b);
    return a;
}

static inline fr ratio(fr a, fr b)
{
    FR(inv)(&b, &b);
    return product(a, b);
}

/* ---- Points ---- */

static inline affine times(fr s, affine p)
{
    projective q;

    POINT(from_affine)(&q, &p);
    POINT(mul)(&q, &q, &s);
    POINT(to_affine)(&p, &q);
    return p;
}

static inline affine multiple_of_generator(fr s)
{
    affine g;

    POINT(generator)(&g);
    return times(s, g);
}

static inline affine point_sum(affine p, affine q)
{
    projective a, b;

    POINT(from_affine)(&a, &p);
    POINT(from_affine)(&b, &q);
    POINT(add)(&a, &a, &b);
    POINT(to_affine)(&p, &a);
    return p;
}

/* [r] times the first point of the curve for which that has the cofactor as its order. */
static inline affine torsion_generator(size_t cofactor)
{
    const fp r = order();
    uint8_t y[sizeof r] = {0}, r_bytes[sizeof r];
    projective t, half_way;
    affine p;

    FP(to_bytes)(r_bytes, &r);
    do {
        do
            y[0]++;
        while (POINT(decode_unchecked)(&p, y, POINT(encoded_size)(NULL, THIMBLE_COMPRESSED),
                                       THIMBLE_COMPRESSED) != THIMBLE_OK);
        POINT(from_affine)(&t, &p);
        POINT(mul_bytes)(&t, &t, r_bytes, sizeof r_bytes);
        POINT(mul_bytes)(&half_way, &t, &(uint8_t){(uint8_t)(cofactor / 2)}, 1);
    } while (POINT(is_identity)(&half_way));
    POINT(to_affine)(&p, &t);
    return p;
}

/* The affine sums of p, in the group, with each point of small order but the identity. Returns how many. */
enum { MOST_SHIFTS = 7 };
static inline size_t shifts_of(affine out[MOST_SHIFTS], affine p)
{
    const edwards_curve curve = description();
    size_t count = 0;

    if (curve.torsion_is_cyclic) {
        const size_t cofactor = (size_t)1 << curve.doublings;
        const affine t = torsion_generator(cofactor);

        for (; count < cofactor - 1; count++)
            out[count] = point_sum(count > 0 ? out[count - 1] : p, t);
    } else {
        const fp root = fp_of(curve.root), scaled = fp_product(fp_product(fp_of(curve.d), root), p.x);
        const affine far = {fp_ratio(lifted(integer(1)), scaled), fp_ratio(root, p.y)};

        out[0] = (affine){fp_negative(p.x), fp_negative(p.y)};
        out[1] = far;
        out[2] = (affine){fp_negative(far.x), fp_negative(far.y)};
        count = FP(is_zero)(&p.x) ? 1 : 3;
    }
    for (size_t i = 0; i < count; i++)
        EXPECT(POINT(is_on_curve)(&out[i]) && !POINT(in_subgroup)(&out[i]));
    return count;
}

/* ---- Circuits ---- */

/* It takes a problem, and gives the multiple. */
static inline thimble_circuit *multiplication(multiplier *gadget)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    thimble_wire in[3];

    secret_inputs(c, in, 3);
    gadget(c, in, in, in[2], CURVE_STRING);
    outputs(c, in, 2);
    return c;
}

#endif
