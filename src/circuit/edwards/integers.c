/* Scalars and their halves as integers, and the congruence that ties them together. */
#include "circuit/edwards/edwards.h"

static thimble_wire constant_integer(const edwards *e, const uint64_t words[MAX_FR_WORDS])
{
    return constant(e, element_from_words(thimble_builder_field(e->circuit), words, e->curve.words));
}

static thimble_wire power_of_two(const edwards *e, size_t exponent)
{
    uint64_t words[MAX_FR_WORDS] = {0};

    words[exponent / 64] = UINT64_C(1) << exponent % 64;
    return constant_integer(e, words);
}

void thimble_edwards_unsigned(const edwards *e, integer *out, thimble_wire a, size_t n)
{
    out->value = a;
    out->n = n;
    thimble_circuit_to_bits(e->circuit, out->bit, n, a);
    out->bit[n] = e->one;
}

void thimble_edwards_signed(const edwards *e, integer *out, thimble_wire a, size_t n)
{
    out->value = a;
    out->n = n;
    thimble_circuit_to_bits(e->circuit, out->bit, n + 1, add(e, a, power_of_two(e, n)));
}

void thimble_edwards_scalar(const edwards *e, integer *out, thimble_wire a)
{
    uint64_t largest[MAX_FR_WORDS];

    memcpy(largest, e->curve.order, sizeof largest);
    largest[0]--; /* r is odd */
    out->value = a;
    out->n = thimble_builder_bounded_bits(e->circuit, out->bit, a, largest);
    if (out->n % 2 == 1)
        out->bit[out->n++] = e->zero;
    out->bit[out->n] = e->one;
}

static thimble_wire slice(const edwards *e, const integer *a, size_t first, size_t count)
{
    return thimble_circuit_from_bits(e->circuit, a->bit + first, count);
}

/* An integer that is x m modulo 2^n, and below 2^(n + carry_bits) with 2^n to spare: each limb of x meets
 * only the bits of m that it does not shift out. Costs 1 for each limb. */
static thimble_wire low_product(const edwards *e, const integer *x, const integer *m, split_sizes sizes)
{
    thimble_wire sum = e->zero;

    for (size_t first = 0; first < sizes.bits; first += sizes.limb_bits) {
        const size_t rest = sizes.bits - first;
        const thimble_wire digit = slice(e, x, first, MIN(sizes.limb_bits, rest));

        sum = mul_add(e, mul(e, digit, power_of_two(e, first)), slice(e, m, 0, rest), sum);
    }
    return sum;
}

/* With k as short as x, the integer x m + y - z - k r is below 2^n times the circuit's prime in magnitude.
 * The choice of k makes it a multiple of that prime, and the carry's range makes it one of 2^n. So it is 0.
 */
void thimble_edwards_assert_congruent(const edwards *e, const integer *x, const integer *m, const integer *y,
                                      const integer *z, split_sizes sizes)
{
    const size_t n = sizes.bits;
    const thimble_wire multiple = mul_add(e, x->value, m->value, sub(e, y->value, z->value));
    integer r, k, carry;

    thimble_edwards_unsigned(e, &r, constant_integer(e, e->curve.order),
                             words_bit_length_vartime(e->curve.order, MAX_FR_WORDS));
    thimble_edwards_signed(e, &k, over(e, multiple, r.value), n);

    const thimble_wire left = add(e, low_product(e, x, m, sizes), slice(e, y, 0, n));
    const thimble_wire right = add(e, low_product(e, &k, &r, sizes), slice(e, z, 0, n));

    thimble_edwards_signed(e, &carry, over(e, sub(e, left, right), power_of_two(e, n)), sizes.carry_bits);
}
