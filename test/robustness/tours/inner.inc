/* <thimble/circuit_pairing.h>, on bls12_377. */
#include <thimble/circuit_pairing.h>

#include "circuits.h"

enum { CALLERS = 2, D = 2, K = 12 };

typedef outcome state;

/* A setup whose tau is 1, and then a Groth16 key of generators that takes no input. */
static struct {
    OF_CURVE(g1_affine) p;
    OF_CURVE(g2_affine) q[3];
    OF_CURVE(g1_affine) minus_p;
} secrets;

enum { Q = 2, MINUS_P = Q + 6 * D, WIRES = MINUS_P + 2 };

static void take_inputs(thimble_circuit *c, thimble_wire in[WIRES])
{
    for (size_t i = 0; i < WIRES; i++)
        in[i] = thimble_circuit_secret_input(c);
}

static void build_arithmetic(thimble_circuit *c)
{
    thimble_wire in[WIRES], m[K], g[K / 2], q[2 * D];

    take_inputs(c, in);
    EXPECT(!c || strcmp(thimble_circuit_inner_curve(c), CURVE_STRING) == 0);
    thimble_circuit_tower_sqr(c, m, in, K);
    thimble_circuit_tower_mul(c, m, m, in, K);
    thimble_circuit_tower_frobenius(c, in + Q, m, K / 2, K);
    thimble_circuit_tower_div(c, m, m, in + Q, K);
    thimble_circuit_torus_compress(c, g, m, K);
    thimble_circuit_torus_sqr(c, m, g, K);
    thimble_circuit_torus_mul(c, g, g, m, K);
    thimble_circuit_torus_decompress(c, m, g, K);
    thimble_circuit_affine_double_incomplete(c, q, in, 1);
    thimble_circuit_affine_add_incomplete(c, q, q, in, 1);
    thimble_circuit_affine_double_add_incomplete(c, q, q, in, 1);
    thimble_circuit_affine_add(c, q, q, in + MINUS_P, 1);
    thimble_circuit_output(c, q[0]);
    thimble_circuit_output(c, m[0]);
}

static void build_pairings(thimble_circuit *c)
{
    const thimble_wire zero = thimble_circuit_constant_u64(c, 0),
                       nothing[4 + 2 * D] = {zero, zero, zero, zero, zero, zero, zero, zero};
    thimble_wire in[WIRES], m[K], p[2];

    take_inputs(c, in);
    thimble_circuit_affine_assert_in_subgroup(c, in, 1);
    thimble_circuit_affine_mul(c, p, in, thimble_circuit_constant_u64(c, 5), 1);
    thimble_circuit_pairing(c, m, p, in + Q, 1, K);
    thimble_circuit_tower_cyclotomic_sqr(c, m, m, 1, K);
    thimble_circuit_output(c, m[0]);
    thimble_circuit_pairing_check(c, NULL, NULL, 0, K);
    thimble_circuit_groth16_verify(c, in, nothing, NULL, 0, K);
    thimble_circuit_bls_min_pk_verify(c, in, in + Q, in + Q, K);
    thimble_circuit_bls_min_sig_verify(c, in + Q, in, in, K);
    thimble_circuit_kzg_verify(c, in, in, zero, thimble_circuit_constant_u64(c, 1), nothing, K);
}

static void prepare(void)
{
    OF_CURVE(g1_generator)(&secrets.p);
    secrets.minus_p = secrets.p;
    OF_CURVE(fp_neg)(&secrets.minus_p.y, &secrets.p.y);
    for (size_t i = 0; i < COUNT_OF(secrets.q); i++)
        OF_CURVE(g2_generator)(&secrets.q[i]);
}

static void tour(void *memory)
{
    state *s = memory;
    const plan arithmetic = {"bw6_761", build_arithmetic, &secrets, sizeof secrets};
    const plan pairings = {"bw6_761", build_pairings, &secrets, sizeof secrets};

    ATTEMPT(*s, build_and_solve(s, &arithmetic, 0), IS_UNTOUCHED);
    SOME_FAULTS (*s)
        EXPECT(SURVIVES(build_and_solve(s, &pairings, 0)) || IS_UNTOUCHED);
}
