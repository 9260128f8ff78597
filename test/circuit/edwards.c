/* The Edwards gadgets with an honest prover: their costs, and that they agree with the library. */
#include "edwards.h"

static bool has_glv(void)
{
    return strcmp(CURVE_STRING, "bandersnatch") == 0;
}

/* The papers count for two of the curves. Every gadget beats them, repairs and all. */
static size_t in_papers(size_t on_jubjub, size_t on_bandersnatch)
{
    return has_glv() ? on_bandersnatch : strcmp(CURVE_STRING, "jubjub") == 0 ? on_jubjub : 0;
}

static void test_costs(void)
{
    const affine base = multiple_of_generator(arbitrary(0));
    const fp largest = lifted(integer(-1));
    thimble_circuit *c = new_circuit(OUTER_STRING);
    thimble_wire in[5], fixed[2], out[2];
    size_t mark = 0;

    secret_inputs(c, in, 5);
    constants(c, fixed, &base, sizeof base);
    thimble_circuit_edwards_assert_on_curve(c, in, CURVE_STRING);
    expect_shape(c, &mark, CURVE_STRING ": on the curve", 0, NO_ALLOWANCE);
    thimble_circuit_edwards_assert_in_subgroup(c, in, CURVE_STRING);
    expect_shape(c, &mark, CURVE_STRING ": in the group", 0, NO_ALLOWANCE);
    thimble_circuit_edwards_add(c, out, in, in + 2, CURVE_STRING);
    expect_shape(c, &mark, CURVE_STRING ": addition", 0, NO_ALLOWANCE);
    thimble_circuit_edwards_double(c, out, in, CURVE_STRING);
    expect_shape(c, &mark, CURVE_STRING ": doubling", 0, NO_ALLOWANCE);
    thimble_circuit_assert_at_most(c, in[4], &largest, sizeof largest);
    expect_shape(c, &mark, CURVE_STRING ": a scalar's range", 0, NO_ALLOWANCE);
    thimble_circuit_edwards_mul(c, out, in, in[4], CURVE_STRING);
    expect_shape(c, &mark, CURVE_STRING ": windows", in_papers(3060, 0), NO_ALLOWANCE);
    thimble_circuit_edwards_mul(c, out, fixed, in[4], CURVE_STRING);
    expect_shape(c, &mark, CURVE_STRING ": windows, fixed base", in_papers(2436, 1914), NO_ALLOWANCE);
    thimble_circuit_edwards_mul_fake_glv(c, out, in, in[4], CURVE_STRING);
    expect_shape(c, &mark, CURVE_STRING ": fake GLV", in_papers(2401, 2420), NO_ALLOWANCE);
    thimble_circuit_edwards_mul_fake_glv(c, out, fixed, in[4], CURVE_STRING);
    thimble_circuit_edwards_mul_fake_glv(c, out, in, thimble_circuit_constant_u64(c, 22), CURVE_STRING);
    thimble_circuit_edwards_mul(c, out, in, thimble_circuit_constant_u64(c, 22), CURVE_STRING);
    if (has_glv()) {
        thimble_circuit_edwards_mul_glv(c, out, fixed, in[4], CURVE_STRING);
        thimble_circuit_edwards_mul_glv(c, out, in, thimble_circuit_constant_u64(c, 22), CURVE_STRING);
    }
    expect_shape(c, &mark, CURVE_STRING ": the other multiples with a constant", 0, NO_ALLOWANCE);
    thimble_circuit_edwards_mul_glv(c, out, in, in[4], CURVE_STRING);
    if (has_glv())
        expect_shape(c, &mark, CURVE_STRING ": GLV", in_papers(0, 2436), NO_ALLOWANCE);
    else
        EXPECT(thimble_circuit_status(c) == THIMBLE_ERR_UNSUPPORTED && IS_ZERO(out));
    thimble_circuit_free(c);
}

/* ---- Points ---- */

/* The first IN_GROUP are in the group, and the others only on the curve. */
enum { IN_GROUP = 4, MOST_POINTS = IN_GROUP + 2 * MOST_SHIFTS };
static size_t some_points(affine p[MOST_POINTS])
{
    const fr logarithms[IN_GROUP] = {integer(0), arbitrary(0), negative(arbitrary(0)), integer(1)};
    size_t count = IN_GROUP;

    for (size_t i = 0; i < IN_GROUP; i++)
        p[i] = multiple_of_generator(logarithms[i]);
    for (size_t i = 0; i < 2; i++)
        count += shifts_of(p + count, p[i]);
    return count;
}

static void test_membership(void (*gadget)(thimble_circuit *, const thimble_wire *, const char *),
                            bool (*is_member)(const affine *))
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    affine p[MOST_POINTS + 3];
    size_t count = some_points(p);
    thimble_wire in[2];

    p[count++] = (affine){p[0].x, p[0].x};
    p[count++] = (affine){p[1].x, p[3].y};
    p[count++] = (affine){p[0].x, p[3].y};
    secret_inputs(c, in, 2);
    gadget(c, in, CURVE_STRING);
    for (size_t i = 0; i < count; i++) {
        thimble_circuit *folded = new_circuit(OUTER_STRING);

        EXPECT(solves(c, &p[i], sizeof *p) == is_member(&p[i]));
        constants(folded, in, &p[i], sizeof *p);
        gadget(folded, in, CURVE_STRING);
        EXPECT(thimble_circuit_status(folded) == (is_member(&p[i]) ? THIMBLE_OK : THIMBLE_ERR_VERIFY));
        thimble_circuit_free(folded);
    }
    EXPECT(witness_is_rigid(c, &p[1], sizeof *p) && rows_bind_every_variable(c, &p[1], sizeof *p));
    thimble_circuit_free(c);
}

/* The library's own sum needs the group where the gadget's does, so doubles come from the affine formula. */
static affine twice(affine p)
{
    const edwards_curve curve = description();
    const fp one = lifted(integer(1)), xy = fp_product(p.x, p.y);
    const fp t = fp_product(fp_of(curve.d), fp_product(xy, xy));
    const fp axx = fp_product(fp_of(curve.a), fp_product(p.x, p.x));

    return (affine){fp_ratio(fp_sum(xy, xy), fp_sum(one, t)),
                    fp_ratio(fp_sum(fp_product(p.y, p.y), fp_negative(axx)), fp_sum(one, fp_negative(t)))};
}

static void test_law(void)
{
    thimble_circuit *adder = new_circuit(OUTER_STRING), *doubler = new_circuit(OUTER_STRING);
    affine p[MOST_POINTS];
    const size_t count = some_points(p), summable = description().torsion_is_cyclic ? count : IN_GROUP;
    thimble_wire in[4];

    secret_inputs(adder, in, 4);
    thimble_circuit_edwards_add(adder, in + 2, in, in + 2, CURVE_STRING);
    outputs(adder, in + 2, 2);
    for (size_t i = 0; i < summable * summable; i++) {
        const affine terms[] = {p[i / summable], p[i % summable]}, expected = point_sum(terms[0], terms[1]);

        EXPECT(solves_to(adder, terms, sizeof terms, &expected, sizeof expected));
        EXPECT(refuses_hostile_hints(adder, terms, sizeof terms, EACH_OUTPUT) &&
               witness_is_rigid(adder, terms, sizeof terms));
    }
    secret_inputs(doubler, in, 2);
    thimble_circuit_edwards_double(doubler, in, in, CURVE_STRING);
    outputs(doubler, in, 2);
    for (size_t i = 0; i < count; i++) {
        const affine expected = i < summable ? point_sum(p[i], p[i]) : twice(p[i]);

        EXPECT(solves_to(doubler, &p[i], sizeof *p, &expected, sizeof expected));
        EXPECT(refuses_hostile_hints(doubler, &p[i], sizeof *p, EACH_OUTPUT) &&
               witness_is_rigid(doubler, &p[i], sizeof *p));
    }
    thimble_circuit_free(adder);
    thimble_circuit_free(doubler);
}

/* ---- Scalars ---- */

static struct {
    fr items[64];
    size_t count;
} scalars;

static void try_both_signs(fr s)
{
    scalars.items[scalars.count++] = s;
    scalars.items[scalars.count++] = negative(s);
}

/* Of many scalars, those for which each half of a split is the largest with each sign. */
static void try_largest_halves(hint_function *split, size_t bits)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const any_field *f = thimble_builder_field(c);
    uint64_t largest[4][MAX_FR_WORDS] = {{0}}, magnitude[MAX_FR_WORDS];
    fr *const best = scalars.items + scalars.count, s = arbitrary(1);

    for (size_t tries = 0; tries < 1000; tries++) {
        const fp value = lifted(s = plus(product(s, s), 1));
        element in = element_load(f, &value, 0), out[2];

        SUCCEEDS(split(&(hint_call){f, out, &in, 2, 1, NULL}));
        for (size_t i = 0; i < 4; i++) {
            element_to_words(f, magnitude, i % 2 ? element_neg(f, out[i / 2]) : out[i / 2]);
            if (words_bit_length_vartime(magnitude, MAX_FR_WORDS) <= bits &&
                words_less(largest[i], magnitude, MAX_FR_WORDS)) {
                memcpy(largest[i], magnitude, sizeof magnitude);
                best[i] = s;
            }
        }
    }
    for (size_t i = 0; i < 4; i++) /* u is never negative */
        EXPECT(i == 1 || words_bit_length_vartime(largest[i], MAX_FR_WORDS) == bits);
    scalars.count += 4;
    thimble_circuit_free(c);
}

static void choose_scalars(void)
{
    const edwards_curve curve = description();
    const size_t half = curve.fake_glv.bits, top = words_bit_length_vartime(curve.order, MAX_FR_WORDS) - 1;
    const size_t exponents[] = {0, 1, 2, 64, half - 1, half, top};

    scalars.count = 0;
    scalars.items[scalars.count++] = integer(0);
    try_both_signs(integer(3));
    try_both_signs(plus(power_of_two(top), -1));
    try_both_signs(ratio(integer(1), integer(2)));
    try_both_signs(ratio(integer(2), integer(3)));
    try_both_signs(ratio(integer(1), power_of_two(half - 1)));
    for (size_t i = 0; i < COUNT_OF(exponents); i++)
        try_both_signs(power_of_two(exponents[i]));
    try_largest_halves(curve.solve_fake_glv, half);
    if (curve.solve_glv) {
        for (int64_t i = -2; i <= 2; i++)
            try_both_signs(plus(reduced(fp_of(curve.lambda)), i));
        try_largest_halves(curve.solve_glv, curve.glv.bits);
    }
}

/* ---- Multiples ---- */

/* The circuit takes a whole problem, even if its base is a constant. */
static void expect_multiples(const thimble_circuit *c, affine base, size_t count)
{
    const size_t bits = words_bit_length_vartime(description().order, MAX_FR_WORDS);
    const fp one = lifted(integer(1)), top = lifted(power_of_two(bits - 1)), past = fp_sum(top, top);
    const fp too_large[] = {order(), fp_sum(order(), one), fp_sum(past, fp_negative(one)), past,
                            fp_negative(one)};

    for (size_t i = 0; i < count; i++) {
        const problem inputs = {base, lifted(scalars.items[i])};
        const affine expected = times(scalars.items[i], base);

        EXPECT(solves_to(c, &inputs, sizeof inputs, &expected, sizeof expected));
    }
    for (size_t i = 0; i < COUNT_OF(too_large); i++)
        EXPECT(!solves(c, &(problem){base, too_large[i]}, sizeof(problem)));
}

static void test_constant_base(multiplier *gadget, affine base, size_t count)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    thimble_wire in[3];

    secret_inputs(c, in, 3);
    constants(c, in, &base, sizeof base);
    gadget(c, in, in, in[2], CURVE_STRING);
    outputs(c, in, 2);
    expect_multiples(c, base, count);
    thimble_circuit_free(c);
}

static void test_constant_scalar(multiplier *gadget, affine base, bool base_is_constant)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const affine expected = times(arbitrary(2), base);
    const fp scalar = lifted(arbitrary(2)), r = order();
    thimble_wire p[2];

    secret_inputs(c, p, 2);
    if (base_is_constant)
        constants(c, p, &base, sizeof base);
    gadget(c, p, p, thimble_circuit_constant(c, &scalar, sizeof scalar), CURVE_STRING);
    EXPECT((thimble_circuit_constraint_count(c) == 0) == base_is_constant);
    outputs(c, p, 2);
    EXPECT(solves_to(c, &base, sizeof base, &expected, sizeof expected));
    gadget(c, p, p, thimble_circuit_constant(c, &r, sizeof r), CURVE_STRING);
    EXPECT(thimble_circuit_status(c) == THIMBLE_ERR_VERIFY);
    thimble_circuit_free(c);
}

static void test_multiples(multiplier *gadget)
{
    enum { A_FEW = 5 };
    thimble_circuit *c = multiplication(gadget);
    const affine base = multiple_of_generator(arbitrary(0)), identity = multiple_of_generator(integer(0));

    expect_multiples(c, base, scalars.count);
    expect_multiples(c, identity, A_FEW);
    thimble_circuit_free(c);
    test_constant_base(gadget, base, gadget == thimble_circuit_edwards_mul ? scalars.count : A_FEW);
    test_constant_base(gadget, identity, A_FEW);
    test_constant_scalar(gadget, base, false);
    test_constant_scalar(gadget, base, true);
}

void run_tests(void)
{
    test_costs();
    test_membership(thimble_circuit_edwards_assert_on_curve, POINT(is_on_curve));
    test_membership(thimble_circuit_edwards_assert_in_subgroup, POINT(in_subgroup));
    test_law();
    choose_scalars();
    test_multiples(thimble_circuit_edwards_mul);
    test_multiples(thimble_circuit_edwards_mul_fake_glv);
    if (has_glv())
        test_multiples(thimble_circuit_edwards_mul_glv);
}
