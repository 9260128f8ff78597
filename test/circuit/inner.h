/* Short names for an inner curve, CURVE, and for circuits over its Fp. */
#ifndef THIMBLE_TEST_CIRCUIT_INNER_H
#define THIMBLE_TEST_CIRCUIT_INNER_H

#include <thimble/circuit_pairing.h>

#include <stdio.h>

#include "field.h"

#define FP(name) ON_CURVE(fp_##name)
#define G1(name) ON_CURVE(g1_##name)
#define G2(name) ON_CURVE(g2_##name)
#define GT(name) ON_CURVE(gt_##name)

typedef ON_CURVE(fp) fp;
typedef ON_CURVE(g1_affine) g1_affine;
typedef ON_CURVE(g2_affine) g2_affine;
typedef ON_CURVE(gt) gt;

enum { D = sizeof(g2_affine) / sizeof(g1_affine), K = 6 * D };

#define WIRES(object) (sizeof(object) / sizeof(fp))

/* The thesis counts for two of the inner curves, and gives its tables of arithmetic for the first. */
static inline size_t in_thesis(size_t on_bls12_377, size_t on_bls24_315)
{
    return strcmp(CURVE_STRING, "bls12_377") == 0 ? on_bls12_377 : D == 4 ? on_bls24_315 : 0;
}

static inline void expect_whole_shape(const thimble_circuit *c, const char *gadget, size_t degree,
                                      size_t paper, allowance extra)
{
    char name[80];

    snprintf(name, sizeof name, "%s, degree %zu", gadget, degree);
    expect_shape(c, &(size_t){0}, name, paper, extra);
}

static inline fp small(int64_t value)
{
    fp a;

    FP(from_u64)(&a, (uint64_t)(value < 0 ? -value : value));
    if (value < 0)
        FP(neg)(&a, &a);
    return a;
}

/* The same integer, in the circuit's field. */
static inline fp lift(fr a)
{
    uint8_t bytes[sizeof a];
    fp r;

    FR(to_bytes)(bytes, &a);
    FP(from_bytes_reduce)(&r, bytes, sizeof bytes);
    return r;
}

/* a + r */
static inline fp alias_of(fr a)
{
    fp r = lift(integer(-1)), one = small(1), lifted = lift(a);

    FP(add)(&r, &r, &one);
    FP(add)(&r, &r, &lifted);
    return r;
}

static inline fr times(fr a, fr b)
{
    FR(mul)(&a, &a, &b);
    return a;
}

/* For each group, g(k) = [k] times the generator; and g_torsion(), a point of the curve whose order divides
 * the cofactor. */
#define DEFINE_POINTS(g, G)                                                                   \
    static inline g##_affine g(fr k)                                                          \
    {                                                                                         \
        ON_CURVE(g) p;                                                                        \
        g##_affine r;                                                                         \
                                                                                              \
        G(mul_generator)(&p, &k);                                                             \
        G(to_affine)(&r, &p);                                                                 \
        return r;                                                                             \
    }                                                                                         \
                                                                                              \
    static inline g##_affine g##_sum(g##_affine a, g##_affine b)                              \
    {                                                                                         \
        ON_CURVE(g) p, q;                                                                     \
                                                                                              \
        G(from_affine)(&p, &a);                                                               \
        G(from_affine)(&q, &b);                                                               \
        G(add)(&p, &p, &q);                                                                   \
        G(to_affine)(&a, &p);                                                                 \
        return a;                                                                             \
    }                                                                                         \
                                                                                              \
    static inline g##_affine g##_torsion(void)                                                \
    {                                                                                         \
        uint8_t bytes[sizeof(g##_affine) / 2] = {0x80}, order[sizeof(fr)];                    \
        g##_affine r;                                                                         \
        ON_CURVE(g) p;                                                                        \
                                                                                              \
        for (bytes[sizeof bytes - 1] = 5;                                                     \
             G(decode_unchecked)(&r, bytes, sizeof bytes, THIMBLE_COMPRESSED) != THIMBLE_OK;) \
            bytes[sizeof bytes - 1]++;                                                        \
        SUCCEEDS(thimble_curve_modulus(order, sizeof order, CURVE_STRING, "fr"));             \
        G(from_affine)(&p, &r);                                                               \
        G(mul_bytes)(&p, &p, order, sizeof order);                                            \
        G(to_affine)(&r, &p);                                                                 \
        EXPECT(G(is_on_curve)(&r) && !G(in_subgroup)(&r));                                    \
        return r;                                                                             \
    }

DEFINE_POINTS(g1, G1)
DEFINE_POINTS(g2, G2)

typedef struct {
    fp c[K];
} target;

/* The pairing of [a]G1 and G2, as the coefficients that the wires have. */
static inline target pairing_of(fr a)
{
    const g1_affine p = g1(a);
    const g2_affine q = g2(integer(1));
    uint8_t bytes[sizeof(target)];
    target r;
    gt e;

    ON_CURVE(pairing)(&e, &p, &q);
    SUCCEEDS(GT(encode)(bytes, sizeof bytes, &e, THIMBLE_UNCOMPRESSED));
    for (size_t i = 0; i < K; i++)
        SUCCEEDS(FP(from_bytes)(&r.c[K == 24 ? i : K - 1 - i], bytes + i * sizeof(fp), sizeof(fp)));
    return r;
}

/* What every small gadget must pass, on inputs that it takes. */
static inline void expect_sound_at(const thimble_circuit *c, const void *inputs, size_t len,
                                   const void *expected, size_t expected_len)
{
    EXPECT(solves_to(c, inputs, len, expected, expected_len));
    EXPECT(refuses_hostile_hints(c, inputs, len, EACH_OUTPUT));
    EXPECT(witness_is_rigid(c, inputs, len));
}

/* The same for a large one, which is more slowly searched. */
static inline void expect_bound_at(const thimble_circuit *c, const void *inputs, size_t len)
{
    EXPECT(refuses_hostile_hints(c, inputs, len, ONE_OUTPUT));
    EXPECT(rows_bind_every_variable(c, inputs, len));
}

#endif
