/* Groth16, BLS signatures and KZG. The true statements are made from their trapdoors. */
#include "inner.h"

static fr minus(fr a, fr b)
{
    FR(sub)(&a, &a, &b);
    return a;
}

static fr over(fr a, fr b)
{
    FR(inv)(&b, &b);
    return times(a, b);
}

/* A statement is a struct of points and scalars, whose first `key_len` bytes may be constants. */
static thimble_circuit *begin(thimble_wire *in, const void *statement, size_t len, size_t key_len)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);

    secret_inputs(c, in, len / sizeof(fp));
    constants(c, in, statement, key_len);
    return c;
}

#define WIRE_OF(in, type, member) ((in) + offsetof(type, member) / sizeof(fp))

/* ---- Groth16 ---- */

typedef struct {
    g1_affine alpha;
    g2_affine beta, gamma, delta;
    g1_affine weights[3], a;
    g2_affine b;
    g1_affine c;
    fp inputs[2];
} groth16;

/* The first input weighs as much as the 1 does, so that their sum can be a doubling or the identity. */
static groth16 groth16_for(fr first, fr second)
{
    const fr alpha = arbitrary(0), beta = arbitrary(1), gamma = arbitrary(2), delta = arbitrary(3);
    const fr weight = arbitrary(4), other = arbitrary(5), a = arbitrary(6), b = arbitrary(7);
    const fr rest =
        minus(minus(times(a, b), times(alpha, beta)), times(times(plus(first, 1), weight), gamma));
    const fr c = over(minus(rest, times(times(second, other), gamma)), delta);

    return (groth16){g1(alpha),
                     g2(beta),
                     g2(gamma),
                     g2(delta),
                     {g1(weight), g1(weight), g1(other)},
                     g1(a),
                     g2(b),
                     g1(c),
                     {lift(first), lift(second)}};
}

static void test_groth16(size_t n, bool key_is_constant)
{
    const fr second = n == 2 ? arbitrary(9) : integer(0),
             firsts[] = {integer(0), integer(1), integer(-1), integer(-2), arbitrary(8)};
    const groth16 honest = groth16_for(firsts[4], second);
    thimble_wire in[WIRES(groth16)];
    thimble_circuit *c = begin(in, &honest, sizeof honest, key_is_constant ? offsetof(groth16, a) : 0);
    groth16 wrong[] = {honest, honest, honest, honest, honest}, shifted = honest;

    thimble_circuit_groth16_verify(c, in, WIRE_OF(in, groth16, a), WIRE_OF(in, groth16, inputs), n, K);
    if (n == 1)
        expect_whole_shape(c, key_is_constant ? "groth16_verify, constant key" : "groth16_verify", K,
                           in_thesis(19378, 40275), NO_ALLOWANCE);
    else
        expect_whole_shape(c, "groth16_verify, constant key, two inputs", K, 0, NO_ALLOWANCE);
    for (size_t i = key_is_constant ? 4 : 0; i < COUNT_OF(firsts); i++) {
        const groth16 statement = groth16_for(firsts[i], second);

        EXPECT(solves(c, &statement, sizeof statement));
    }
    wrong[0].inputs[n - 1] = small(3);
    wrong[1].inputs[0] = alias_of(firsts[4]);
    wrong[2].a = wrong[2].c = g1(integer(0));
    wrong[3].b = g2(integer(0));
    wrong[4].c = honest.a;
    for (size_t i = 0; i < (key_is_constant ? 2 : COUNT_OF(wrong)); i++)
        EXPECT(!solves(c, &wrong[i], sizeof honest));
    if (n == 1)
        EXPECT(refuses_hostile_hints(c, &honest, sizeof honest, ONE_OUTPUT));

    /* The pairing does not see torsion in G1, which is why the gadget needs points of the groups. */
    shifted.c = g1_sum(honest.c, g1_torsion());
    if (n == 2) {
        EXPECT(solves(c, &shifted, sizeof shifted));
        thimble_circuit_affine_assert_in_subgroup(c, WIRE_OF(in, groth16, c), 1);
        EXPECT(solves(c, &honest, sizeof honest) && !solves(c, &shifted, sizeof shifted));
    }
    thimble_circuit_free(c);
}

/* ---- BLS signatures ---- */

/* min_pk has its key in G1, and min_sig its hash. */
typedef struct {
    g1_affine p;
    g2_affine q, min_pk_signature;
    g1_affine min_sig_signature;
} bls;

static bls bls_for(fr p, fr q, fr signature)
{
    return (bls){g1(p), g2(q), g2(signature), g1(signature)};
}

static void test_bls(bool is_min_pk)
{
    const fr a = arbitrary(0), b = arbitrary(1), zero = integer(0), one = integer(1);
    const bls honest = bls_for(a, b, times(a, b)), of_generators = bls_for(one, one, one);
    const bls wrong[] = {bls_for(a, b, a), bls_for(a, b, zero), bls_for(zero, b, zero),
                         bls_for(a, zero, zero)};
    thimble_wire in[WIRES(bls)];
    thimble_circuit *c = begin(in, &honest, sizeof honest, 0);

    if (is_min_pk)
        thimble_circuit_bls_min_pk_verify(c, in, WIRE_OF(in, bls, q), WIRE_OF(in, bls, min_pk_signature), K);
    else
        thimble_circuit_bls_min_sig_verify(c, WIRE_OF(in, bls, q), in, WIRE_OF(in, bls, min_sig_signature),
                                           K);
    expect_whole_shape(c, is_min_pk ? "bls_min_pk_verify" : "bls_min_sig_verify", K, in_thesis(14888, 32626),
                       NO_ALLOWANCE);
    EXPECT(refuses_hostile_hints(c, &honest, sizeof honest, ONE_OUTPUT) &&
           solves(c, &of_generators, sizeof(bls)));
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        EXPECT(!solves(c, &wrong[i], sizeof(bls)));
    thimble_circuit_free(c);
}

static void test_bls_with_a_constant_key(void)
{
    const bls honest = bls_for(integer(2), integer(3), integer(6)),
              wrong = bls_for(integer(2), integer(3), integer(7));
    thimble_wire in[WIRES(bls)];
    thimble_circuit *c = begin(in, &honest, sizeof honest, sizeof honest.p);

    thimble_circuit_bls_min_pk_verify(c, in, WIRE_OF(in, bls, q), WIRE_OF(in, bls, min_pk_signature), K);
    expect_whole_shape(c, "bls_min_pk_verify, constant key", K, 0, NO_ALLOWANCE);
    EXPECT(solves(c, &honest, sizeof honest) && !solves(c, &wrong, sizeof wrong));
    thimble_circuit_free(c);
}

/* ---- KZG ---- */

typedef struct {
    g1_affine g;
    g2_affine h, tau_h;
    g1_affine commitment, proof;
    fp z, value;
} kzg;

/* The polynomial value + slope (X - z). */
static kzg kzg_for(fr z, fr value, fr slope)
{
    const fr tau = arbitrary(0), one = integer(1);

    return (kzg){g1(one),   g2(one), g2(tau),    g1(minus(value, times(slope, minus(z, tau)))),
                 g1(slope), lift(z), lift(value)};
}

static void test_kzg(bool setup_is_constant)
{
    const fr a = arbitrary(1), b = arbitrary(2), zero = integer(0), one = integer(1);
    const kzg honest[] = {kzg_for(a, b, arbitrary(3)), kzg_for(zero, zero, zero),
                          kzg_for(integer(-1), integer(-2), one), kzg_for(one, integer(-1), zero),
                          kzg_for(arbitrary(0), one, a)};
    kzg wrong[] = {honest[0], honest[0], honest[0], honest[0], honest[0]};
    thimble_wire in[WIRES(kzg)];
    thimble_circuit *c = begin(in, honest, sizeof(kzg), setup_is_constant ? offsetof(kzg, commitment) : 0);

    thimble_circuit_kzg_verify(c, in, WIRE_OF(in, kzg, commitment), *WIRE_OF(in, kzg, z),
                               *WIRE_OF(in, kzg, value), WIRE_OF(in, kzg, proof), K);
    expect_whole_shape(c, setup_is_constant ? "kzg_verify, constant setup" : "kzg_verify", K,
                       in_thesis(20691, 57331), NO_ALLOWANCE);
    wrong[0].value = lift(plus(b, 1));
    wrong[1].z = lift(plus(a, 1));
    wrong[2].value = alias_of(b);
    wrong[3].z = alias_of(a);
    wrong[4].proof = g1(zero);
    for (size_t i = 0; i < (setup_is_constant ? 2 : COUNT_OF(honest)); i++) {
        EXPECT(i == 0 ? refuses_hostile_hints(c, &honest[i], sizeof(kzg), ONE_OUTPUT)
                      : solves(c, &honest[i], sizeof(kzg)));
        EXPECT(!solves(c, &wrong[i], sizeof(kzg)));
    }
    thimble_circuit_free(c);
}

void run_tests(void)
{
    test_groth16(1, false);
    test_groth16(1, true);
    test_groth16(2, true);
    test_bls(true);
    test_bls(false);
    test_bls_with_a_constant_key();
    test_kzg(false);
    test_kzg(true);
}
