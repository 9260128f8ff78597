/* Bits, ranges and choices. */
#include "field.h"

static bool bit_of(fr a, size_t i)
{
    uint8_t bytes[sizeof a];

    FR(to_bytes_le)(bytes, &a);
    return bytes[i / 8] >> i % 8 & 1;
}

static void test_bits(size_t count, fr largest)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);
    const fr values[] = {integer(0), integer(1), plus(largest, -1), largest}, past = plus(largest, 1),
             minus_one = integer(-1);
    const bool is_whole = count == thimble_builder_field(c)->bits;
    thimble_wire bits[MAX_FR_BITS];
    fr expected[MAX_FR_BITS + 1];

    thimble_circuit_to_bits(c, bits, count, thimble_circuit_secret_input(c));
    EXPECT(is_whole ? thimble_circuit_constraint_count(c) <= count + 72
                    : thimble_circuit_constraint_count(c) == count);
    if (count == 64)
        expect_shape(c, &(size_t){0}, "64 bits", 0, NO_ALLOWANCE);
    outputs(c, bits, count);

    const size_t before = thimble_circuit_constraint_count(c);

    thimble_circuit_output(c, thimble_circuit_from_bits(c, bits, count));
    EXPECT(thimble_circuit_constraint_count(c) == before + 1);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        for (size_t j = 0; j < count; j++)
            expected[j] = integer(bit_of(values[i], j));
        expected[count] = values[i];
        EXPECT(solves_to(c, &values[i], sizeof(fr), expected, (count + 1) * sizeof(fr)));
        EXPECT(count == 1 || refuses_hostile_hints(c, &values[i], sizeof(fr), EACH_OUTPUT));
    }
    EXPECT(is_whole || (!solves(c, &past, sizeof past) && !solves(c, &minus_one, sizeof minus_one)));
    EXPECT(rows_bind_every_variable(c, &largest, sizeof largest));
    thimble_circuit_free(c);
}

/* The bits of a + r, which have the same sum in the field. */
static void add_the_prime(void *context, const char *name, size_t number, const hint_call *call)
{
    uint64_t words[MAX_FR_WORDS];

    if (strcmp(name, "upper bits") != 0 || number > 0)
        return;
    element_to_words(call->field, words, call->in[0]);
    (void)words_add_if(words, words, call->field->modulus, ct_from_bit(*(bool *)context), call->field->words);
    for (size_t i = 0; i < call->out_count; i++)
        call->out[i] = element_from_u64(call->field, words_bits(words, MAX_FR_WORDS, i + 1, 1));
}

static void test_bits_have_no_alias(size_t count)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);
    const fr values[] = {integer(0), integer(1), power_of_two(100)};
    thimble_wire bits[MAX_FR_BITS];

    thimble_circuit_to_bits(c, bits, count, thimble_circuit_secret_input(c));
    expect_shape(c, &(size_t){0}, "all the bits", 0, NO_ALLOWANCE);
    for (size_t i = 0; i < 2 * COUNT_OF(values); i++) {
        bool cheats = i % 2;

        EXPECT(holds_with_forger(c, &values[i / 2], sizeof(fr), add_the_prime, &cheats) == !cheats);
    }
    thimble_circuit_free(c);
}

static thimble_circuit *at_most(fr bound)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);

    thimble_circuit_assert_at_most(c, thimble_circuit_secret_input(c), &bound, sizeof bound);
    return c;
}

static void test_every_small_range(void)
{
    for (int64_t bound = 0; bound < 140; bound++) {
        thimble_circuit *c = at_most(integer(bound));

        for (int64_t a = -2; a < 260; a++) {
            const fr value = integer(a);

            EXPECT(solves(c, &value, sizeof value) == (a >= 0 && a <= bound));
        }
        thimble_circuit_free(c);
    }
}

/* Values that first differ from the bound at each of its bits. */
static void test_large_range(fr bound, size_t count)
{
    thimble_circuit *c = at_most(bound);
    uint8_t limit[sizeof(fr)], bytes[sizeof(fr)];

    FR(to_bytes)(limit, &bound);
    for (size_t i = 0; i < 2 * count; i++) {
        fr value = power_of_two(i / 2);

        (i % 2 ? FR(add) : FR(sub))(&value, &bound, &value);
        FR(to_bytes)(bytes, &value);
        EXPECT(solves(c, &value, sizeof value) == (memcmp(bytes, limit, sizeof limit) <= 0));
    }
    EXPECT(refuses_hostile_hints(c, &bound, sizeof bound, EACH_OUTPUT) &&
           witness_is_rigid(c, &bound, sizeof bound));
    thimble_circuit_free(c);
}

static void test_is_zero(void)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);
    const thimble_wire bit = thimble_circuit_is_zero(c, thimble_circuit_secret_input(c));
    size_t mark = 0;

    thimble_circuit_assert_bit(c, bit);
    expect_shape(c, &mark, "is_zero", 0, NO_ALLOWANCE);
    thimble_circuit_output(c, bit);
    for (int64_t a = -2; a <= 2; a++) {
        const fr value = integer(a), expected = integer(a == 0);

        EXPECT(solves_to(c, &value, sizeof value, &expected, sizeof expected));
        EXPECT(refuses_hostile_hints(c, &value, sizeof value, EACH_OUTPUT) &&
               witness_is_rigid(c, &value, sizeof value));
    }
    thimble_circuit_free(c);
}

static void test_choices(void)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);
    fr inputs[] = {arbitrary(0), arbitrary(1), arbitrary(2), arbitrary(3), integer(0), integer(0)};
    thimble_wire in[6], fixed[4], results[3];
    size_t mark = 0;

    secret_inputs(c, in, 6);
    constants(c, fixed, inputs, 4 * sizeof(fr));
    (void)thimble_circuit_lookup2(c, in, in[4], in[5]);
    expect_shape(c, &mark, "2-bit lookup, with its bits", 0, NO_ALLOWANCE);
    results[0] = thimble_circuit_lookup2(c, in, in[4], in[5]);
    expect_shape(c, &mark, "2-bit lookup", 3, NO_ALLOWANCE);
    results[1] = thimble_circuit_lookup2(c, fixed, in[4], in[5]);
    expect_shape(c, &mark, "2-bit lookup in constants", 3, NO_ALLOWANCE);
    results[2] = thimble_circuit_select(c, in[0], in[3], in[5]);
    expect_shape(c, &mark, "select", 0, NO_ALLOWANCE);
    outputs(c, results, 3);
    for (int64_t low = -1; low <= 2; low++) {
        for (int64_t high = -1; high <= 2; high++) {
            inputs[4] = integer(low);
            inputs[5] = integer(high);
            if (low < 0 || low > 1 || high < 0 || high > 1) {
                EXPECT(!solves(c, inputs, sizeof inputs));
                continue;
            }

            const fr expected[] = {inputs[low + 2 * high], inputs[low + 2 * high], inputs[3 * high]};

            EXPECT(solves_to(c, inputs, sizeof inputs, expected, sizeof expected) &&
                   witness_is_rigid(c, inputs, sizeof inputs));
        }
    }
    thimble_circuit_free(c);
}

void run_tests(void)
{
    thimble_circuit *c = new_circuit(CURVE_STRING);
    const size_t bits = thimble_builder_field(c)->bits, counts[] = {1, 2, 64, bits - 1};

    thimble_circuit_free(c);
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        test_bits(counts[i], plus(power_of_two(counts[i]), -1));
    test_bits(bits, integer(-1));
    test_bits_have_no_alias(bits);
    test_every_small_range();
    test_large_range(arbitrary(0), bits);
    test_large_range(power_of_two(128), bits);
    test_large_range(integer(-2), bits);
    c = at_most(integer(1000003));
    expect_shape(c, &(size_t){0}, "at most 1000003", 0, NO_ALLOWANCE);
    thimble_circuit_free(c);
    test_is_zero();
    test_choices();
}
