/* The builder itself: its wires, errors, hints, solver and rows. */
#include "circuit/graph.h"
#include "protocols/r1cs/r1cs.h"

#include "field.h"

static thimble_status halve(void *context, void *out, size_t out_count, const void *in, size_t in_count)
{
    const fr two = integer(2), *values = in;
    fr half, *halves = out;

    EXPECT(out_count == 2 && in_count == 2 && is_filled(out, 2 * sizeof(fr), 0));
    FR(inv)(&half, &two);
    for (size_t i = 0; i < 2; i++)
        FR(mul)(&halves[i], &values[i], &half);
    if (context && *(thimble_status *)context == THIMBLE_OK)
        memset(out, 0xFF, sizeof(fr));
    return context ? *(thimble_status *)context : THIMBLE_OK;
}

/* Secret x and y and public z, made in the order x, z, y: x y = z is constraint 0, and the output is x/2 -
 * 1/y. */
static thimble_circuit *example(thimble_status *hint_status)
{
    thimble_circuit *c;
    thimble_wire halves[2];
    const thimble_status status = thimble_circuit_new(&c, CURVE_STRING);
    const thimble_wire x = thimble_circuit_secret_input(c), z = thimble_circuit_public_input(c);
    const thimble_wire pair[] = {x, thimble_circuit_secret_input(c)};

    EXPECT((status == THIMBLE_OK) == (c != NULL));
    thimble_circuit_assert_product(c, x, pair[1], z);
    thimble_circuit_hint(c, halves, 2, pair, 2, halve, hint_status);
    for (size_t i = 0; i < 2; i++)
        thimble_circuit_assert_product(c, halves[i], thimble_circuit_constant_u64(c, 2), pair[i]);
    thimble_circuit_output(
        c, thimble_circuit_add(c, halves[0], thimble_circuit_neg(c, thimble_circuit_inv(c, pair[1]))));
    return c;
}

enum { VARIABLES = 8 };

static thimble_status solve(fr *witness, size_t *failing, const thimble_circuit *c, fr x, fr y, fr z)
{
    const fr secrets[] = {x, y};

    return thimble_circuit_solve_vartime(witness, VARIABLES * sizeof(fr), failing, c, &z, sizeof z, secrets,
                                         sizeof secrets);
}

static void test_one_circuit_solves_many_inputs(void)
{
    thimble_circuit *c = example(NULL);
    thimble_r1cs *r1cs;
    fr witness[VARIABLES];
    size_t failing = 0;

    EXPECT(thimble_circuit_constraint_count(c) == 5 && thimble_circuit_variable_count(c) == VARIABLES);
    SUCCEEDS(thimble_circuit_r1cs(&r1cs, c));
    EXPECT(thimble_r1cs_public_count(r1cs) == 2 && strcmp(thimble_r1cs_curve(r1cs), CURVE_STRING) == 0);
    for (int64_t k = -3; k < 3; k++) {
        const fr expected[] = {integer(1),     integer(k + 1), integer(-2 * k),
                               integer(2 * k), integer(-1),    integer(k)};

        SUCCEEDS(solve(witness, &failing, c, integer(2 * k), integer(-1), integer(-2 * k)));
        EXPECT(failing == SIZE_MAX && memcmp(witness, expected, sizeof expected) == 0);
        SUCCEEDS(thimble_r1cs_check_vartime(NULL, r1cs, witness, sizeof witness));
    }
    EXPECT(solve(witness, &failing, c, integer(2), integer(3), integer(7)) == THIMBLE_ERR_VERIFY);
    EXPECT(failing == 0 && IS_ZERO(witness));
    EXPECT(solve(witness, &failing, c, integer(2), integer(0), integer(0)) == THIMBLE_ERR_VERIFY &&
           failing == 3);
    thimble_r1cs_free(r1cs);
    thimble_circuit_free(c);
}

static void test_solving_refuses(void)
{
    thimble_status hint_status = THIMBLE_ERR_CANCELLED;
    thimble_circuit *c = example(&hint_status);
    const fr one = integer(1), ones[] = {one, one};
    fr witness[VARIABLES], unreduced;
    size_t failing = 0;

    EXPECT(solve(witness, &failing, c, one, one, one) == THIMBLE_ERR_CANCELLED && failing == SIZE_MAX);
    EXPECT(solve(witness, NULL, c, one, one, integer(2)) == THIMBLE_ERR_VERIFY); /* before the hint */
    hint_status = THIMBLE_OK; /* with which it gives an unreduced value */
    EXPECT(solve(witness, NULL, c, one, one, one) == THIMBLE_ERR_ARGUMENT);
    thimble_circuit_free(c);

    c = example(NULL);
    memset(&unreduced, 0xFF, sizeof unreduced);
    EXPECT(solve(witness, NULL, c, one, unreduced, one) == THIMBLE_ERR_ARGUMENT);
    EXPECT(solve(witness, NULL, c, one, one, unreduced) == THIMBLE_ERR_ARGUMENT);
    EXPECT(solve(NULL, NULL, c, one, one, one) == THIMBLE_ERR_ARGUMENT);
    EXPECT(solve(witness, NULL, NULL, one, one, one) == THIMBLE_ERR_ARGUMENT);
    for (size_t wrong = 0; wrong < 3; wrong++) {
        EXPECT(thimble_circuit_solve_vartime(witness, sizeof witness - (wrong == 0), NULL, c, ones,
                                             sizeof one << (wrong == 1), ones,
                                             sizeof ones >> (wrong == 2)) == THIMBLE_ERR_LENGTH);
    }
    EXPECT(thimble_circuit_solve_vartime(witness, sizeof witness, NULL, c, NULL, sizeof one, ones,
                                         sizeof ones) == THIMBLE_ERR_ARGUMENT);
    thimble_circuit_free(c);
}

static thimble_status build_on(void *context, void *out, size_t out_count, const void *in, size_t in_count)
{
    (void)out, (void)out_count, (void)in, (void)in_count;
    for (size_t i = 0; i < 100; i++)
        thimble_circuit_output(context, thimble_circuit_constant_u64(context, 77));
    return THIMBLE_OK;
}

static void test_a_hint_may_not_build(void)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);
    thimble_wire hinted;
    fr witness[2];

    thimble_circuit_hint(c, &hinted, 1, NULL, 0, build_on, c);
    EXPECT(thimble_circuit_solve_vartime(witness, sizeof witness, NULL, c, NULL, 0, NULL, 0) ==
           THIMBLE_ERR_ARGUMENT);
    thimble_circuit_free(c);
}

static void test_constants_are_free(void)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);
    const fr inputs[] = {integer(10)}, expected[] = {integer(5), integer(-8)}, minus_three = integer(-3);
    const thimble_wire x = thimble_circuit_secret_input(c),
                       k = thimble_circuit_constant(c, &minus_three, sizeof(fr));
    const thimble_wire nine = thimble_circuit_mul(c, k, k), two = thimble_circuit_constant_u64(c, 2);
    const thimble_wire results[] = {
        thimble_circuit_mul(c, thimble_circuit_inv(c, two), x),
        thimble_circuit_sub(c, thimble_circuit_sub(c, x, x),
                            thimble_circuit_add(c, nine, thimble_circuit_add(c, k, two)))};

    thimble_circuit_assert_product(c, k, k, nine);
    EXPECT(thimble_circuit_constraint_count(c) == 0);
    outputs(c, results, 2);
    EXPECT(solves_to(c, inputs, sizeof inputs, expected, sizeof expected));
    EXPECT(witness_is_rigid(c, inputs, sizeof inputs));
    thimble_circuit_free(c);
}

/* Written out at each step, the first sum would have 5 * 10^9 terms; and the paths through the second double.
 */
static void test_long_chains_take_linear_time(void)
{
    enum { STEPS = 100000 };
    static fr inputs[STEPS];
    thimble_circuit *c = new_circuit(CURVE_STRING);
    thimble_wire sum = thimble_circuit_constant_u64(c, 0), a = 0, b = 0;
    const fr expected = integer(STEPS);

    for (size_t i = 0; i < STEPS; i++) {
        inputs[i] = integer(1);
        b = a;
        a = thimble_circuit_secret_input(c);
        sum = thimble_circuit_add(c, sum, a);
    }
    thimble_circuit_output(c, sum);
    for (size_t i = 0; i < STEPS; i++) {
        const thimble_wire next = thimble_circuit_add(c, a, b);

        b = a;
        a = next;
        (void)thimble_circuit_mul(c, a, b);
    }
    EXPECT(solves_to(c, inputs, sizeof inputs, &expected, sizeof expected));
    EXPECT(rows_bind_every_variable(c, inputs, sizeof inputs));
    thimble_circuit_free(c);
}

static any_binary *uncounted_mul;
static size_t products;

static void counted_mul(uint64_t *r, const uint64_t *a, const uint64_t *b)
{
    products++;
    uncounted_mul(r, a, b);
}

/* Whether the rows are right, and take no more than `ration` products for each of their terms and each node.
 * It releases the circuit, whose inputs become 0, 1, 2 and so on. */
static bool exports_in_linear_time(thimble_circuit *c, size_t ration)
{
    static fr inputs[1 << 14];
    const size_t count = c->role_counts[ROLE_SECRET];
    thimble_r1cs *r1cs;

    EXPECT(count <= COUNT_OF(inputs));
    for (size_t i = 0; i < count; i++)
        inputs[i] = integer((int64_t)i);
    uncounted_mul = c->field.mul;
    c->field.mul = counted_mul;
    products = 0;
    SUCCEEDS(thimble_circuit_r1cs(&r1cs, c));
    c->field.mul = uncounted_mul;

    const bool passes = products > 0 && products <= ration * (r1cs->terms.count + c->nodes.count) &&
                        rows_bind_every_variable(c, inputs, count * sizeof *inputs);

    thimble_r1cs_free(r1cs);
    thimble_circuit_free(c);
    return passes;
}

enum { LINKS = 12000 };
static thimble_wire links[LINKS], sums[LINKS];

/* A circuit in which sums[i] has the last `window` of the inputs up to links[i]. */
static thimble_circuit *moving_sums(size_t window)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);

    secret_inputs(c, links, LINKS);
    sums[0] = links[0];
    for (size_t i = 1; i < LINKS; i++) {
        sums[i] = thimble_circuit_add(c, sums[i - 1], links[i]);
        if (i >= window)
            sums[i] = thimble_circuit_sub(c, sums[i], links[i - window]);
    }
    return c;
}

/* a - b is a part of a row, so a is never a whole one. */
static void use_difference(thimble_circuit *c, thimble_wire a, thimble_wire b)
{
    (void)thimble_circuit_mul(c, thimble_circuit_sub(c, a, b), links[2]);
}

static void test_moving_sums(size_t window, size_t stride)
{
    for (int backwards = 0; backwards < 2; backwards++) {
        thimble_circuit *c = moving_sums(window);

        for (size_t i = 0; i < LINKS; i += stride)
            use_difference(c, sums[backwards ? LINKS - 1 - i : i], links[1]);
        EXPECT(exports_in_linear_time(c, 8));
    }
}

static void test_counter(void)
{
    thimble_circuit *c = moving_sums(1);
    thimble_wire counter = links[0];

    for (size_t i = 0; i < LINKS; i++) {
        counter = thimble_circuit_add(c, counter, thimble_circuit_constant_u64(c, 1));
        use_difference(c, counter, links[1]);
    }
    EXPECT(exports_in_linear_time(c, 8));
}

/* A short sum at the top of a large but shallow tree. */
static void test_tree(void)
{
    enum { LEAVES = 2048, VARIABLES = 32 };
    thimble_circuit *c = new_circuit(CURVE_STRING);

    secret_inputs(c, links, VARIABLES);
    for (size_t i = 0; i < LEAVES; i++)
        sums[i] = thimble_circuit_add(c, links[i % VARIABLES], thimble_circuit_constant_u64(c, i + 1));
    for (size_t width = LEAVES / 2; width > 0; width /= 2) {
        for (size_t i = 0; i < width; i++)
            sums[i] = thimble_circuit_add(c, sums[2 * i], sums[2 * i + 1]);
    }
    for (size_t i = 0; i < LEAVES; i++)
        use_difference(c, sums[0], links[i % VARIABLES]);
    EXPECT(exports_in_linear_time(c, 8));
}

/* Each sum has two users, so the paths double with every layer. */
static void test_layers(void)
{
    enum { WIDTH = 32, LAYERS = 200 };
    thimble_circuit *c = new_circuit(CURVE_STRING);

    secret_inputs(c, sums, WIDTH);
    links[2] = sums[2];
    for (size_t i = WIDTH; i < WIDTH * LAYERS; i++) {
        sums[i] = thimble_circuit_add(c, sums[i - WIDTH], sums[i / WIDTH * WIDTH - WIDTH + (i + 1) % WIDTH]);
        use_difference(c, sums[i], sums[0]);
    }
    EXPECT(exports_in_linear_time(c, 16));
}

/* They cancel at once, where a checkpoint between them would cost its whole length. */
static void test_differences_of_running_sums(void)
{
    thimble_circuit *c = moving_sums(LINKS);

    for (size_t i = 5; i < LINKS; i++)
        use_difference(c, sums[i], sums[i - 5]);
    EXPECT(exports_in_linear_time(c, 2));
}

/* A chain ends one link before a checkpoint is due, and many shared sums branch off there. */
static void test_many_branches(void)
{
    thimble_circuit *c = moving_sums(LINKS);
    thimble_wire end = sums[999], total = links[0];

    use_difference(c, end, links[1]);
    use_difference(c, end, links[2]);
    for (size_t i = 999; i < 2 * 1000 + 1; i++)
        end = thimble_circuit_add(c, end, links[0]);
    for (size_t i = 0; i < LINKS; i++) {
        const thimble_wire branch = thimble_circuit_add(c, end, links[i]);

        total = thimble_circuit_add(c, thimble_circuit_add(c, total, branch), branch);
    }
    use_difference(c, total, links[1]);
    EXPECT(exports_in_linear_time(c, 300));
}

/* Two chains, of which one feeds the other. */
static void test_long_shared_sums(void)
{
    enum { STEPS = 600 };
    static fr inputs[STEPS];
    thimble_circuit *c = new_circuit(CURVE_STRING);
    thimble_wire first = thimble_circuit_constant_u64(c, 0), second = first;

    for (size_t i = 0; i < STEPS; i++) {
        inputs[i] = arbitrary((int64_t)i);
        first = thimble_circuit_add(c, first, thimble_circuit_secret_input(c));
        second = thimble_circuit_add(c, second, first);
        if (i % 50 == 0)
            thimble_circuit_output(c, thimble_circuit_mul(c, first, second));
    }
    EXPECT(rows_bind_every_variable(c, inputs, sizeof inputs));
    thimble_circuit_free(c);
}

static thimble_status make_mistake(thimble_circuit *c, thimble_wire foreign, int which)
{
    const thimble_wire x = thimble_circuit_secret_input(c), zero = thimble_circuit_constant_u64(c, 0);
    thimble_wire out[4] = {x, x, x, x};
    fr unreduced;

    memset(&unreduced, 0xFF, sizeof unreduced);
    switch (which) {
    case 0:
        EXPECT(thimble_circuit_add(c, x, foreign) == 0);
        return THIMBLE_ERR_ARGUMENT;
    case 1:
        EXPECT(thimble_circuit_mul(c, zero, 0) == 0);
        return THIMBLE_ERR_ARGUMENT;
    case 2:
        thimble_circuit_assert_equal(c, x, x + 1);
        return THIMBLE_ERR_ARGUMENT;
    case 3:
        EXPECT(thimble_circuit_constant(c, &unreduced, sizeof unreduced) == 0);
        return THIMBLE_ERR_ARGUMENT;
    case 4:
        EXPECT(thimble_circuit_constant(c, &unreduced, sizeof unreduced - 8) == 0);
        return THIMBLE_ERR_LENGTH;
    case 5:
        EXPECT(thimble_circuit_inv(c, zero) == 0);
        return THIMBLE_ERR_VERIFY;
    case 6:
        thimble_circuit_hint(c, out, 4, &x, 1, NULL, NULL);
        EXPECT(IS_ZERO(out));
        return THIMBLE_ERR_ARGUMENT;
    case 7:
        thimble_circuit_hint(c, out, SIZE_MAX / 4, &x, 1, halve, NULL);
        return THIMBLE_ERR_LENGTH;
    case 8:
        thimble_circuit_to_bits(c, out, 0, x);
        return THIMBLE_ERR_LENGTH;
    case 9:
        thimble_circuit_to_bits(c, out, 100000, x);
        return THIMBLE_ERR_LENGTH;
    case 10:
        thimble_circuit_to_bits(c, out, 4, thimble_circuit_constant_u64(c, 16));
        EXPECT(IS_ZERO(out));
        return THIMBLE_ERR_VERIFY;
    case 11:
        EXPECT(thimble_circuit_lookup2(c, NULL, x, x) == 0);
        return THIMBLE_ERR_ARGUMENT;
    default:
        return THIMBLE_OK;
    }
}

static void test_the_first_mistake_sticks(void)
{
    thimble_circuit *other = new_circuit(CURVE_STRING), *c = other;
    const thimble_wire foreign = thimble_circuit_secret_input(other);
    thimble_status expected = THIMBLE_ERR_ARGUMENT;

    EXPECT(thimble_circuit_new(&c, "p255") == THIMBLE_ERR_UNSUPPORTED && !c);
    EXPECT(thimble_circuit_new(&c, NULL) == THIMBLE_ERR_ARGUMENT &&
           thimble_circuit_new(NULL, CURVE_STRING) == THIMBLE_ERR_ARGUMENT);
    for (int which = 0; expected != THIMBLE_OK; which++) {
        thimble_r1cs *r1cs;

        (void)make_mistake(NULL, foreign, which);
        c = new_circuit(CURVE_STRING);
        expected = make_mistake(c, foreign, which);
        if (expected != THIMBLE_OK) {
            const char *message = thimble_circuit_message(c);

            (void)make_mistake(c, foreign, which == 4 ? 0 : 4);
            EXPECT(thimble_circuit_message(c) == message &&
                   strcmp(message, thimble_circuit_message(other)) != 0);
            EXPECT(thimble_circuit_public_input(c) == 0 && thimble_circuit_constant_u64(c, 1) == 0);
            EXPECT(thimble_circuit_r1cs(&r1cs, c) == expected && !r1cs);
            EXPECT(thimble_circuit_solve_vartime(NULL, 0, NULL, c, NULL, 0, NULL, 0) == expected);
        }
        EXPECT(thimble_circuit_status(c) == expected);
        thimble_circuit_free(c);
    }
    thimble_circuit_free(other);
}

static void test_each_allocation_may_fail(void)
{
    for (size_t refused = 0, used = 1; refused < used; refused++) {
        thimble_r1cs *r1cs = NULL;
        fr witness[VARIABLES];

        allocations = 0;
        refused_allocation = refused;

        thimble_circuit *c = example(NULL);
        thimble_status status = c ? thimble_circuit_r1cs(&r1cs, c) : THIMBLE_ERR_MEMORY;

        if (status == THIMBLE_OK)
            status = solve(witness, NULL, c, integer(2), integer(3), integer(6));
        EXPECT(status == (allocations > refused ? THIMBLE_ERR_MEMORY : THIMBLE_OK));
        used = allocations + 1;
        refused_allocation = SIZE_MAX;
        thimble_r1cs_free(r1cs);
        thimble_circuit_free(c);
        EXPECT(live_blocks == 0);
    }
}

/* The checks that the gadgets' tests rest on must notice a hint that nothing binds. */
static void test_a_loose_hint_is_noticed(void)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);
    const fr honest[] = {integer(6), integer(2)}, zeros[] = {integer(0), integer(0)};
    thimble_wire in[2], halves[2];

    secret_inputs(c, in, 2);
    (void)thimble_builder_div_unchecked(c, in[0], in[1]);
    EXPECT(refuses_hostile_hints(c, honest, sizeof honest, EACH_OUTPUT) &&
           witness_is_rigid(c, honest, sizeof honest));
    EXPECT(!refuses_hostile_hints(c, zeros, sizeof zeros, EACH_OUTPUT));
    EXPECT(!rows_bind_every_variable(c, zeros, sizeof zeros));
    thimble_circuit_hint(c, halves, 2, in, 2, halve, NULL);
    thimble_circuit_assert_equal(c, thimble_circuit_add(c, halves[0], halves[1]),
                                 thimble_circuit_constant_u64(c, 4));
    EXPECT(rows_bind_every_variable(c, honest, sizeof honest) && !witness_is_rigid(c, honest, sizeof honest));
    thimble_circuit_free(c);
}

void run_tests(void)
{
    test_one_circuit_solves_many_inputs();
    test_solving_refuses();
    test_a_hint_may_not_build();
    test_constants_are_free();
    if (strcmp(CURVE_STRING, "bn254") == 0) { /* these are slow, and the same in any field */
        test_long_chains_take_linear_time();
        test_moving_sums(5, 1);
        test_moving_sums(400, 40);
        test_counter();
        test_tree();
        test_layers();
        test_differences_of_running_sums();
        test_many_branches();
    }
    test_long_shared_sums();
    test_the_first_mistake_sticks();
    test_each_allocation_may_fail();
    test_a_loose_hint_is_noticed();
}
