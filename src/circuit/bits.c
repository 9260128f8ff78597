/* Bits, ranges and choices. For given inputs, exactly one value of each variable here satisfies them. */
#include "circuit/graph.h"

/* ---- Single bits ---- */

thimble_wire thimble_builder_known_bit(thimble_circuit *c, thimble_wire a)
{
    if (!thimble_builder_require_wires(c, &a, 1))
        return 0;
    node_at(c, index_of(a))->is_bit = true;
    return a;
}

void thimble_circuit_assert_bit(thimble_circuit *c, thimble_wire a)
{
    if (thimble_builder_require_wires(c, &a, 1) && !node_at(c, index_of(a))->is_bit) {
        thimble_circuit_assert_product(c, a, a, a);
        (void)thimble_builder_known_bit(c, a);
    }
}

static thimble_status solve_zero_claim_vartime(const hint_call *call)
{
    size_t zeros = 0;

    while (zeros < call->in_count && element_is_zero(call->field, call->in[zeros]))
        zeros++;
    call->out[0] = element_from_u64(call->field, zeros == call->in_count);
    return THIMBLE_OK;
}

thimble_wire thimble_builder_claim_zero(thimble_circuit *c, const thimble_wire *wires, size_t count)
{
    thimble_wire claim;

    thimble_builder_hint(c, &claim, 1, wires, count, "zero claim", solve_zero_claim_vartime, NULL);
    thimble_circuit_assert_bit(c, claim);
    for (size_t i = 0; i < count; i++)
        thimble_circuit_assert_product(c, wires[i], claim, thimble_circuit_constant_u64(c, 0));
    return claim;
}

/* The usual two constraints leave the inverse free where a is zero. With a third, no witness has a twin. */
thimble_wire thimble_circuit_is_zero(thimble_circuit *c, thimble_wire a)
{
    const thimble_wire claim = thimble_builder_claim_zero(c, &a, 1);

    return thimble_circuit_inv(c, thimble_circuit_add(c, a, claim)) != 0 ? claim : 0;
}

/* ---- Integers ---- */

thimble_wire thimble_circuit_from_bits(thimble_circuit *c, const thimble_wire *bits, size_t count)
{
    if (!thimble_builder_require_wires(c, bits, count))
        return 0;

    const element weights[] = {element_from_u64(&c->field, 2), element_one(&c->field)};
    thimble_wire sum = thimble_circuit_constant_u64(c, 0);

    for (size_t i = count; i-- > 0;) {
        const thimble_wire parts[] = {sum, bits[i]};

        thimble_circuit_assert_bit(c, bits[i]);
        sum = thimble_builder_sum(c, parts, weights, 2);
    }
    return sum;
}

static thimble_status solve_upper_bits_vartime(const hint_call *call)
{
    uint64_t words[MAX_FR_WORDS];

    element_to_words(call->field, words, call->in[0]);
    for (size_t i = 0; i < call->out_count; i++)
        call->out[i] = element_from_u64(call->field, words_bits(words, MAX_FR_WORDS, i + 1, 1));
    return THIMBLE_OK;
}

/* count >= 1 bits whose sum is a, modulo the prime. The lowest is what the others leave over, so the sum
 * needs no constraint of its own. */
static void split(thimble_circuit *c, thimble_wire *bits, size_t count, thimble_wire a)
{
    thimble_builder_hint(c, bits + 1, count - 1, &a, 1, "upper bits", solve_upper_bits_vartime, NULL);

    const thimble_wire half = thimble_circuit_from_bits(c, bits + 1, count - 1);

    bits[0] = thimble_circuit_sub(c, a, thimble_circuit_add(c, half, half));
    thimble_circuit_assert_bit(c, bits[0]);
}

/* Compare digit by digit. The bound's digit less ours, at the highest place where they differ, must not be
 * negative, and in the field a negative difference is too large to be a digit. That costs 4 for each digit
 * but the lowest, and the width of one, so digits have about 2 sqrt(count) bits. */
static void assert_bits_at_most(thimble_circuit *c, const thimble_wire *bits, size_t count,
                                const uint64_t *bound)
{
    thimble_wire deciding = 0, digit[64];
    unsigned width = 1;

    while ((size_t)width * width < 4 * count && width < MIN(COUNT_OF(digit) - 1, c->field.bits - 2))
        width++;
    for (size_t first = 0; first < count; first += width) {
        const thimble_wire ours = thimble_circuit_from_bits(c, bits + first, MIN(width, count - first));
        const thimble_wire theirs =
            thimble_circuit_constant_u64(c, words_bits(bound, MAX_FR_WORDS, first, width));
        const thimble_wire difference = thimble_circuit_sub(c, theirs, ours);

        deciding = first == 0 ? difference
                              : thimble_builder_mul_add(c, thimble_circuit_is_zero(c, difference), deciding,
                                                        difference);
    }
    split(c, digit, width, deciding);
}

size_t thimble_builder_bounded_bits(thimble_circuit *c, thimble_wire *bits, thimble_wire a,
                                    const uint64_t bound[MAX_FR_WORDS])
{
    const size_t count = words_bit_length_vartime(bound, MAX_FR_WORDS);
    size_t ones = 0;

    while (ones < count && words_bits(bound, MAX_FR_WORDS, ones, 1))
        ones++;
    if (count == 0)
        thimble_circuit_assert_equal(c, a, thimble_circuit_constant_u64(c, 0));
    else
        split(c, bits, count, a);
    if (c && ones < count)
        assert_bits_at_most(c, bits, count, bound);
    return count;
}

void thimble_circuit_to_bits(thimble_circuit *c, thimble_wire *bits, size_t count, thimble_wire a)
{
    uint64_t largest[MAX_FR_WORDS];

    if (thimble_builder_require_array(c, bits, count) &&
        thimble_builder_require(c, count >= 1 && count <= c->field.bits, THIMBLE_ERR_LENGTH,
                                "a count of bits is 0, or more than the field has")) {
        element_to_words(&c->field, largest, element_neg(&c->field, element_one(&c->field)));
        if (count < c->field.bits)
            split(c, bits, count, a);
        else
            (void)thimble_builder_bounded_bits(c, bits, a, largest);
    }
    if (thimble_circuit_status(c) != THIMBLE_OK && bits && count <= MAX_FR_BITS)
        memset(bits, 0, count * sizeof *bits);
}

void thimble_circuit_assert_at_most(thimble_circuit *c, thimble_wire a, const void *bound, size_t bound_len)
{
    thimble_wire bits[MAX_FR_BITS];
    uint64_t words[MAX_FR_WORDS];
    element value;

    if (thimble_builder_require_value(c, &value, bound, bound_len)) {
        element_to_words(&c->field, words, value);
        (void)thimble_builder_bounded_bits(c, bits, a, words);
    }
}

/* ---- Choices ---- */

thimble_wire thimble_circuit_select(thimble_circuit *c, thimble_wire a, thimble_wire b, thimble_wire bit)
{
    thimble_circuit_assert_bit(c, bit);
    return thimble_builder_mul_add(c, thimble_circuit_sub(c, b, a), bit, a);
}

thimble_wire thimble_circuit_lookup2(thimble_circuit *c, const thimble_wire table[4], thimble_wire low,
                                     thimble_wire high)
{
    if (!thimble_builder_require_wires(c, table, 4))
        return 0;

    const thimble_wire lower = thimble_circuit_select(c, table[0], table[1], low);
    const thimble_wire upper = thimble_circuit_select(c, table[2], table[3], low);

    return thimble_circuit_select(c, lower, upper, high);
}
