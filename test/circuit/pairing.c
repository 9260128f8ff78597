/* The pairing and the check of a product, against the library's own; and mistakes in calling such gadgets. */
#include "inner.h"

typedef struct {
    g1_affine p[2];
    g2_affine q[2];
} two_pairs;

static two_pairs pairs_of(fr a, fr b, fr c, fr d)
{
    return (two_pairs){{g1(a), g1(c)}, {g2(b), g2(d)}};
}

static void test_pairing(size_t n)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const fr a = arbitrary(0), b = arbitrary(1), zero = integer(0), one = integer(1), ab = times(a, b);
    const fr minus_a = times(a, integer(-1)), both = plus(ab, 6);
    const struct {
        two_pairs in;
        fr exponent[3]; /* by the number of pairs */
    } cases[] = {
        {pairs_of(a, b, integer(2), integer(3)), {zero, ab, both}},
        {pairs_of(zero, b, one, integer(-1)), {zero, zero, integer(-1)}},
        {pairs_of(a, zero, zero, zero), {zero, zero, zero}},
        {pairs_of(a, b, minus_a, b), {zero, ab, zero}}, /* whose Miller value has no compressed form */
    };
    thimble_wire in[WIRES(two_pairs)], out[K];

    secret_inputs(c, in, COUNT_OF(in));
    thimble_circuit_pairing(c, out, in, in + 4, n, K);
    EXPECT(n > 0 || thimble_circuit_constraint_count(c) == 0);
    if (n == 1)
        expect_whole_shape(c, "pairing", K, in_thesis(11535, 27608), NO_ALLOWANCE);
    if (n == 2)
        expect_whole_shape(c, "pairing of two", K, 0, NO_ALLOWANCE);
    outputs(c, out, K);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        EXPECT(solves_to(c, &cases[i].in, sizeof(two_pairs), pairing_of(cases[i].exponent[n]).c,
                         sizeof(target)));
        if (n == 1 && i < 3)
            EXPECT(refuses_hostile_hints(c, &cases[i].in, sizeof(two_pairs), ONE_OUTPUT));
    }
    EXPECT(n != 1 || rows_bind_every_variable(c, &cases[0].in, sizeof(two_pairs)));
    thimble_circuit_free(c);
}

/* Where a check is false, the residue witness that comes nearest is no better than a constant. */
static void pick_a_residue(void *context, const char *name, size_t number, const hint_call *call)
{
    (void)number;
    for (size_t i = 0; strcmp(name, "residue") == 0 && i < call->out_count; i++)
        call->out[i] = element_from_u64(call->field, i == 0 ? *(uint64_t *)context : 0);
}

static void test_check(void)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const fr a = arbitrary(0), b = arbitrary(1), zero = integer(0), one = integer(1), minus_one = integer(-1),
             ab = times(a, b);
    const two_pairs true_ones[] = {pairs_of(a, b, ab, minus_one),
                                   pairs_of(zero, a, b, zero),
                                   pairs_of(one, a, minus_one, a),
                                   pairs_of(minus_one, ab, b, a),
                                   pairs_of(integer(2), integer(3), integer(-6), one),
                                   pairs_of(integer(5), one, one, integer(-5))};
    const two_pairs false_ones[] = {pairs_of(a, b, ab, one), pairs_of(zero, a, one, one),
                                    pairs_of(a, b, one, zero)};
    thimble_wire in[WIRES(two_pairs)];

    thimble_circuit_pairing_check(c, NULL, NULL, 0, K);
    secret_inputs(c, in, COUNT_OF(in));
    thimble_circuit_pairing_check(c, in, in + 4, 2, K);
    expect_whole_shape(c, "pairing_check of two", K, 0, NO_ALLOWANCE);
    for (size_t i = 0; i < COUNT_OF(true_ones); i++)
        EXPECT(i < 2 ? refuses_hostile_hints(c, &true_ones[i], sizeof(two_pairs), ONE_OUTPUT)
                     : solves(c, &true_ones[i], sizeof(two_pairs)));
    for (uint64_t i = 0; i < COUNT_OF(false_ones); i++) {
        EXPECT(!solves(c, &false_ones[i], sizeof(two_pairs)));
        EXPECT(!holds_with_forger(c, &false_ones[i], sizeof(two_pairs), pick_a_residue, &i));
    }
    thimble_circuit_free(c);
}

static void test_constant_checks(void)
{
    for (int64_t k = -6; k <= -5; k++) {
        thimble_circuit *c = new_circuit(OUTER_STRING);
        const two_pairs values = pairs_of(integer(2), integer(3), integer(k), integer(1));
        thimble_wire in[WIRES(two_pairs)];

        constants(c, in, &values, sizeof values);
        thimble_circuit_pairing_check(c, in, in + 4, 2, K);
        EXPECT(thimble_circuit_constraint_count(c) == 0);
        EXPECT(thimble_circuit_status(c) == (k == -6 ? THIMBLE_OK : THIMBLE_ERR_VERIFY));
        thimble_circuit_free(c);
    }
}

enum { GADGETS = 21 };

/* Each gadget, with a degree that is right if `extra` is 0. Returns how many wires it writes. */
static size_t call(thimble_circuit *c, int gadget, thimble_wire *out, const thimble_wire *a, size_t extra)
{
    const thimble_wire s = thimble_circuit_secret_input(c);
    const size_t k = K - extra, d = D + extra;

    switch (gadget) {
    case 0:
        return thimble_circuit_tower_mul(c, out, a, a, k), k;
    case 1:
        return thimble_circuit_tower_sqr(c, out, a, k), k;
    case 2:
        return thimble_circuit_tower_div(c, out, a, a, k), k;
    case 3:
        return thimble_circuit_tower_frobenius(c, out, a, 1, k), k;
    case 4:
        return thimble_circuit_tower_cyclotomic_sqr(c, out, a, 6, k), k;
    case 5:
        return thimble_circuit_torus_compress(c, out, a, k), k / 2;
    case 6:
        return thimble_circuit_torus_decompress(c, out, a, k), k;
    case 7:
        return thimble_circuit_torus_mul(c, out, a, a, k), k / 2;
    case 8:
        return thimble_circuit_torus_sqr(c, out, a, k), k / 2;
    case 9:
        return thimble_circuit_affine_add(c, out, a, a, d), 2 * d;
    case 10:
        return thimble_circuit_affine_add_incomplete(c, out, a, a, d), 2 * d;
    case 11:
        return thimble_circuit_affine_double_incomplete(c, out, a, d), 2 * d;
    case 12:
        return thimble_circuit_affine_double_add_incomplete(c, out, a, a, d), 2 * d;
    case 13:
        return thimble_circuit_affine_mul(c, out, a, s, d), 2 * d;
    case 14:
        return thimble_circuit_pairing(c, out, a, a, 1, k), k;
    case 15:
        return thimble_circuit_affine_assert_in_subgroup(c, a, d), 0;
    case 16:
        return thimble_circuit_pairing_check(c, a, a, 1, k), 0;
    case 17:
        return thimble_circuit_groth16_verify(c, a, a, &s, 1, k), 0;
    case 18:
        return thimble_circuit_bls_min_pk_verify(c, a, a, a, k), 0;
    case 19:
        return thimble_circuit_bls_min_sig_verify(c, a, a, a, k), 0;
    default:
        return thimble_circuit_kzg_verify(c, a, a, s, s, a, k), 0;
    }
}

static void test_mistakes(int gadget)
{
    enum { WRONG_DEGREE, NO_OPERAND, FOREIGN_WIRE, NO_INNER_CURVE, NO_CIRCUIT, MISTAKES };
    static const thimble_status statuses[] = {THIMBLE_ERR_LENGTH, THIMBLE_ERR_ARGUMENT, THIMBLE_ERR_ARGUMENT,
                                              THIMBLE_ERR_UNSUPPORTED, THIMBLE_ERR_ARGUMENT};

    for (int mistake = 0; mistake < MISTAKES; mistake++) {
        thimble_circuit *c = mistake == NO_CIRCUIT
                                 ? NULL
                                 : new_circuit(mistake == NO_INNER_CURVE ? CURVE_STRING : OUTER_STRING);
        const char *inner = thimble_circuit_inner_curve(c);
        thimble_wire in[2 * K], out[K];

        EXPECT(mistake >= NO_INNER_CURVE ? !inner : strcmp(inner, CURVE_STRING) == 0);
        secret_inputs(c, in, COUNT_OF(in));
        in[1] ^= (thimble_wire)(mistake == FOREIGN_WIRE) << 40;
        memset(out, 0xFF, sizeof out);

        const size_t length =
            call(c, gadget, out, mistake == NO_OPERAND ? NULL : in, mistake == WRONG_DEGREE);
        const size_t written = mistake == NO_OPERAND || mistake == FOREIGN_WIRE ? length : 0;

        EXPECT(thimble_circuit_status(c) == statuses[mistake] && is_filled(out, written * sizeof *out, 0));
        EXPECT(is_filled(out + written, (K - written) * sizeof *out, 0xFF));
        thimble_circuit_free(c);
    }
}

static void test_counts_past_the_limits(void)
{
    for (int which = 0; which < 4; which++) {
        thimble_circuit *c = new_circuit(OUTER_STRING);
        thimble_wire in[K];

        secret_inputs(c, in, K);
        if (which == 0)
            thimble_circuit_tower_cyclotomic_sqr(c, in, in, 4097, K);
        else if (which == 1)
            thimble_circuit_pairing_check(c, in, in, SIZE_MAX / 2 + 2, K);
        else if (which == 2)
            thimble_circuit_groth16_verify(c, in, in, in, SIZE_MAX, K);
        else
            thimble_circuit_affine_add(c, in, in, in, SIZE_MAX);
        EXPECT(thimble_circuit_status(c) == THIMBLE_ERR_LENGTH);
        thimble_circuit_free(c);
    }
}

void run_tests(void)
{
    for (size_t n = 0; n <= 2; n++)
        test_pairing(n);
    test_check();
    test_constant_checks();
    for (int gadget = 0; gadget < GADGETS; gadget++)
        test_mistakes(gadget);
    test_counts_past_the_limits();
}
