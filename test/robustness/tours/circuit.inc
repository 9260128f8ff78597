/* <thimble/circuit.h>. */
#include "circuits.h"

enum { CALLERS = 16 };

typedef outcome state;
typedef SELF_TYPE fr;

static fr secret, bound;

static thimble_status copy(void *context, void *out, size_t out_count, const void *in, size_t in_count)
{
    (void)context, (void)in_count;
    memcpy(out, in, out_count * sizeof(fr));
    return THIMBLE_OK;
}

static void build(thimble_circuit *c)
{
    const thimble_wire x = thimble_circuit_secret_input(c), zero = thimble_circuit_public_input(c);
    thimble_wire bits[8], table[4];

    thimble_circuit_hint(c, &table[0], 1, &x, 1, copy, NULL);
    thimble_circuit_assert_equal(c, table[0], x);
    table[1] = thimble_circuit_mul(
        c, x, thimble_circuit_add(c, x, thimble_circuit_constant(c, &bound, sizeof bound)));
    table[2] = thimble_circuit_inv(c, thimble_circuit_sub(c, x, thimble_circuit_constant_u64(c, 7)));
    table[3] = thimble_circuit_is_zero(c, thimble_circuit_neg(c, zero));
    thimble_circuit_assert_product(c, x, zero, zero);
    thimble_circuit_assert_bit(c, zero);
    thimble_circuit_assert_at_most(c, x, &bound, sizeof bound);
    thimble_circuit_to_bits(c, bits, COUNT_OF(bits), x);
    thimble_circuit_output(c, thimble_circuit_from_bits(c, bits + 1, 4));
    thimble_circuit_output(c, thimble_circuit_lookup2(c, table, bits[0], bits[1]));
    thimble_circuit_output(c, thimble_circuit_select(c, table[0], table[1], bits[2]));
}

static void prepare(void)
{
    SELF(from_u64)(&secret, 150);
    SELF(from_u64)(&bound, 1000003);
}

static void tour(void *memory)
{
    state *s = memory;
    const plan p = {CURVE_STRING, build, &secret, sizeof secret};

    ATTEMPT(*s, build_and_solve(s, &p, 1), IS_UNTOUCHED);
}
