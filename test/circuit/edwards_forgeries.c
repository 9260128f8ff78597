/* The Edwards gadgets with a prover who cheats. */
#include "edwards.h"

/* What a cheat gives in place of each hint. NULL leaves it honest. */
typedef struct {
    const fp *halves;
    const affine *multiple, *preimage;
} forgery;

static void forge(void *context, const char *name, size_t number, const hint_call *call)
{
    const forgery *f = context;
    const void *values = strstr(name, "GLV halves")              ? (const void *)f->halves
                         : strcmp(name, "Edwards multiple") == 0 ? f->multiple
                         : strcmp(name, "Edwards preimage") == 0 ? f->preimage
                                                                 : NULL;

    for (size_t i = 0; values && number == 0 && i < 2; i++)
        call->out[i] = element_load(call->field, values, i);
}

static affine base(void)
{
    return multiple_of_generator(arbitrary(0));
}

static bool passes(const thimble_circuit *c, fr s, forgery f)
{
    return holds_with_forger(c, &(problem){base(), lifted(s)}, sizeof(problem), forge, &f);
}

static fp small(int64_t value)
{
    return value < 0 ? fp_negative(lifted(integer(-value))) : lifted(integer(value));
}

/* The preimage in the group of a point of the group. */
static affine preimage_of(affine p)
{
    return times(ratio(integer(1), power_of_two(description().doublings)), p);
}

/* ---- Every hint in turn ---- */

/* A preimage has harmless twins, and so have the halves of a scalar that is a small ratio. Both are tried
 * further on. The identity and small scalars are where a careless formula meets 0/0. */
static void test_hostile_hints(multiplier *gadget)
{
    static const char *const twins[] = {"fake GLV halves", "Edwards preimage", NULL};
    const affine identity = multiple_of_generator(integer(0));
    const fr lambda = reduced(fp_of(description().lambda)); /* or 0 */
    const fr special[] = {integer(0), integer(1), integer(-1), integer(-2), plus(lambda, 2)};
    const problem usual[] = {{base(), lifted(arbitrary(1))}, {identity, lifted(arbitrary(2))}};
    thimble_circuit *c = multiplication(gadget);

    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        EXPECT(refuses_hostile_hints_except(c, &usual[i], sizeof(problem), EACH_OUTPUT, twins + 1));
        EXPECT(rows_bind_every_variable(c, &usual[i], sizeof(problem)));
    }
    for (size_t i = 0; i < COUNT_OF(special); i++)
        EXPECT(refuses_hostile_hints_except(c, &(problem){base(), lifted(special[i])}, sizeof(problem),
                                            ONE_OUTPUT, twins));
    thimble_circuit_free(c);
}

static void mul_constant_base(thimble_circuit *c, thimble_wire out[2], const thimble_wire p[2],
                              thimble_wire scalar, const char *curve)
{
    const affine value = base();
    thimble_wire fixed[2];

    (void)p;
    constants(c, fixed, &value, sizeof value);
    thimble_circuit_edwards_mul(c, out, fixed, scalar, curve);
}

/* ---- The group ---- */

static void test_preimages(void)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const affine p = base(), honest = preimage_of(p), origin = {small(0), small(0)};
    const affine wrong[] = {origin,
                            p,
                            {fp_negative(honest.x), honest.y},
                            {honest.x, fp_negative(honest.y)},
                            {honest.x, fp_sum(honest.y, small(1))}};
    affine twins[MOST_SHIFTS + 1], outside[MOST_SHIFTS];
    const size_t count = shifts_of(twins, honest);
    thimble_wire in[2];

    secret_inputs(c, in, 2);
    thimble_circuit_edwards_assert_in_subgroup(c, in, CURVE_STRING);
    EXPECT(refuses_hostile_hints_except(c, &p, sizeof p, EACH_OUTPUT,
                                        (const char *const[]){"Edwards preimage", NULL}));
    twins[count] = honest;
    EXPECT(shifts_of(outside, p) == count);
    for (size_t i = 0; i <= count; i++) {
        forgery f = {.preimage = &twins[i]};
        const affine same_x = {p.x, fp_negative(p.y)};

        EXPECT(holds_with_forger(c, &p, sizeof p, forge, &f));
        EXPECT(!holds_with_forger(c, &same_x, sizeof p, forge, &f));
        for (size_t j = 0; j < count; j++)
            EXPECT(!holds_with_forger(c, &outside[j], sizeof p, forge, &f));
    }
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        EXPECT(!holds_with_forger(c, &p, sizeof p, forge, &(forgery){.preimage = &wrong[i]}));

    /* The doubling formula takes (0, 0) to itself. */
    EXPECT(!holds_with_forger(c, &origin, sizeof origin, forge, &(forgery){.preimage = &origin}));
    thimble_circuit_free(c);
}

/* ---- Solutions modulo the circuit's prime p ----
 *
 * The lattice of x m + y = z + k r modulo p has short vectors for which the two sides differ, as integers, by
 * a multiple j p. Taking j and the halves first and the scalar last finds them with no reduction. */

/* An integer of so many bits. */
static fr some_bits(size_t bits, int64_t i)
{
    const fr a = arbitrary(i);
    uint8_t bytes[sizeof a];
    fr b;

    FR(to_bytes)(bytes, &a);
    FR(from_bytes_reduce)(&b, bytes + 4, (bits - 1) / 8);
    return sum(b, power_of_two(bits - 1));
}

/* 2^exponent p, modulo r. */
static fr gap(size_t exponent)
{
    return product(power_of_two(exponent), plus(reduced(small(-1)), 1));
}

/* Whether this is k r modulo p for a k in [-2^bits, 2^bits): all that the printed gadgets could check. */
static bool is_short_multiple_of_r(fp value, size_t bits)
{
    const fp k = fp_sum(fp_ratio(value, order()), lifted(power_of_two(bits)));
    uint8_t bytes[sizeof k];
    unsigned excess = 0;

    FP(to_bytes_le)(bytes, &k);
    for (size_t i = bits + 1; i < 8 * sizeof k; i++)
        excess |= bytes[i / 8] >> i % 8 & 1;
    return excess == 0;
}

/* Halves of 85 bits as in the known forgeries, and then gaps that ever fewer of the low bits show. */
static void try_gaps(const thimble_circuit *c, size_t bits,
                     void (*try_gap)(const thimble_circuit *, fr a, fr b, fr gap, size_t bits))
{
    const size_t exponents[] = {0, 1, 63, 64, 80, bits - 12, bits - 5};

    for (size_t i = 0; i < COUNT_OF(exponents); i++) {
        const fr a = some_bits(85, (int64_t)i), b = some_bits(85, -1 - (int64_t)i);
        const size_t range = exponents[i] <= 80 ? 86 : bits;

        try_gap(c, a, b, gap(exponents[i]), range);
        try_gap(c, a, b, negative(gap(exponents[i])), range);
    }
}

static void try_fake_glv_gap(const thimble_circuit *c, fr u, fr v, fr difference, size_t bits)
{
    const fr s = ratio(sum(u, difference), v);
    const fp halves[] = {lifted(u), lifted(v)};
    const affine false_multiple = times(ratio(u, v), base()), multiple = times(s, base());

    EXPECT(is_short_multiple_of_r(fp_sum(fp_product(halves[1], lifted(s)), fp_negative(halves[0])), bits));
    EXPECT(!SAME_BYTES(false_multiple, multiple));
    EXPECT(!passes(c, s, (forgery){halves, &false_multiple, NULL}));
    EXPECT(passes(c, ratio(u, v), (forgery){halves, &false_multiple, NULL}));
}

static void try_glv_gap(const thimble_circuit *c, fr s0, fr s1, fr difference, size_t bits)
{
    const fp lambda = fp_of(description().lambda), halves[] = {lifted(s0), lifted(s1)};
    const fr joined = sum(s0, product(reduced(lambda), s1)), s = sum(joined, difference);

    EXPECT(is_short_multiple_of_r(
        fp_sum(fp_sum(halves[0], fp_product(lambda, halves[1])), fp_negative(lifted(s))), bits));
    EXPECT(!SAME_BYTES(s, joined));
    EXPECT(!passes(c, s, (forgery){.halves = halves}));
    EXPECT(passes(c, joined, (forgery){.halves = halves}));
}

/* ---- Fake GLV ---- */

static bool passes_with(const thimble_circuit *c, fr s, int64_t u, int64_t v, affine multiple)
{
    return passes(c, s, (forgery){(const fp[]){small(u), small(v)}, &multiple, NULL});
}

/* v = 8 wipes out every shift, so [u]p = [v]q still holds. */
static void test_shifted_multiples(const thimble_circuit *c)
{
    const fr s = ratio(integer(3), integer(8));
    const affine multiple = times(s, base()), preimage = preimage_of(multiple);
    affine shifted[MOST_SHIFTS], twins[MOST_SHIFTS];
    const size_t count = shifts_of(shifted, multiple);

    EXPECT(shifts_of(twins, preimage) == count && passes_with(c, s, 3, 8, multiple));
    for (size_t i = 0; i < count; i++) {
        EXPECT(!passes_with(c, s, 3, 8, shifted[i]));
        EXPECT(!passes(c, s, (forgery){NULL, &shifted[i], &preimage}));
        EXPECT(!passes(c, s, (forgery){NULL, &shifted[i], &twins[i]}));
        EXPECT(passes(c, s, (forgery){NULL, &multiple, &twins[i]}));
    }
}

/* Any short multiple of the halves passes, but only with the right point. */
static void test_other_halves(const thimble_circuit *c, int64_t u, int64_t v)
{
    const fr s = ratio(integer(u), integer(v));
    const affine multiple = times(s, base());
    const affine wrong[] = {times(plus(s, 1), base()), times(u ? negative(s) : integer(-1), base()),
                            times(integer(u ? 0 : 2), base())};

    for (int64_t factor = 0; factor <= 2; factor++) {
        EXPECT(passes_with(c, s, factor * u, factor * v, multiple) == (factor > 0));
        for (size_t i = 0; i < COUNT_OF(wrong); i++)
            EXPECT(!passes_with(c, s, factor * u, factor * v, wrong[i]));
    }

    /* A flipped sign and unrelated halves, each with the point that matches them. */
    EXPECT(passes_with(c, s, u, -v, times(negative(s), base())) == (u == 0));
    EXPECT(!passes_with(c, s, 5, 7, times(ratio(integer(5), integer(7)), base())));
}

static void test_fake_glv(void)
{
    thimble_circuit *c = multiplication(thimble_circuit_edwards_mul_fake_glv);
    const size_t bits = description().fake_glv.bits;
    const fp largest = lifted(plus(power_of_two(bits), -1)), past = lifted(power_of_two(bits));

    test_shifted_multiples(c);
    test_other_halves(c, 0, 1);
    test_other_halves(c, 1, 1);
    test_other_halves(c, 3, -8);
    try_gaps(c, bits, try_fake_glv_gap);

    /* True relations, at the ends of the ranges and past them. */
    EXPECT(passes(c, integer(1), (forgery){.halves = (const fp[]){largest, largest}}));
    EXPECT(passes(c, integer(-1), (forgery){.halves = (const fp[]){largest, fp_negative(largest)}}));
    EXPECT(!passes(c, power_of_two(bits), (forgery){.halves = (const fp[]){past, small(1)}}));
    EXPECT(!passes(c, integer(0), (forgery){.halves = (const fp[]){small(0), past}}));
    EXPECT(!passes(c, integer(1), (forgery){.halves = (const fp[]){small(-1), small(-1)}}));

    /* r is zero as a scalar, but not in the circuit. */
    EXPECT(
        !passes(c, integer(0), (forgery){(const fp[]){small(0), order()}, (const affine[]){base()}, NULL}));
    thimble_circuit_free(c);
}

/* ---- GLV ---- */

static void test_glv(void)
{
    thimble_circuit *c = multiplication(thimble_circuit_edwards_mul_glv);
    const size_t bits = description().glv.bits;
    const fr lambda = reduced(fp_of(description().lambda)), past = power_of_two(bits);
    const fr s = plus(product(integer(-7), lambda), 5), largest = plus(past, -1);

    try_gaps(c, bits, try_glv_gap);
    for (size_t flips = 0; flips < 4; flips++) {
        const fp halves[] = {small(flips & 1 ? -5 : 5), small(flips & 2 ? 7 : -7)};

        EXPECT(passes(c, s, (forgery){.halves = halves}) == (flips == 0));
    }
    EXPECT(!passes(c, s, (forgery){.halves = (const fp[]){small(0), small(0)}}));

    /* True relations, at the ends of the ranges and past them. */
    EXPECT(passes(c, product(largest, plus(lambda, 1)),
                  (forgery){.halves = (const fp[]){lifted(largest), lifted(largest)}}));
    EXPECT(!passes(c, past, (forgery){.halves = (const fp[]){lifted(past), small(0)}}));
    EXPECT(!passes(c, product(past, lambda), (forgery){.halves = (const fp[]){small(0), lifted(past)}}));
    thimble_circuit_free(c);
}

/* Longer halves than the library's also pass, and must give the same multiple. The circuit compares. */
static void test_glv_twins_agree(void)
{
    const fr half = plus(power_of_two(description().glv.bits), -1);
    const fr s = product(half, plus(reduced(fp_of(description().lambda)), -1));
    const affine expected = times(s, base());
    thimble_circuit *c = new_circuit(OUTER_STRING);
    thimble_wire in[3], wanted[2];

    secret_inputs(c, in, 3);
    constants(c, wanted, &expected, sizeof expected);
    thimble_circuit_edwards_mul_glv(c, in, in, in[2], CURVE_STRING);
    thimble_circuit_assert_equal(c, in[0], wanted[0]);
    thimble_circuit_assert_equal(c, in[1], wanted[1]);
    EXPECT(passes(c, s, (forgery){.halves = NULL}));
    EXPECT(passes(c, s, (forgery){.halves = (const fp[]){fp_negative(lifted(half)), lifted(half)}}));
    thimble_circuit_free(c);
}

void run_tests(void)
{
    test_preimages();
    test_hostile_hints(thimble_circuit_edwards_mul);
    test_hostile_hints(mul_constant_base);
    test_hostile_hints(thimble_circuit_edwards_mul_fake_glv);
    test_fake_glv();
    if (description().solve_glv) {
        test_hostile_hints(thimble_circuit_edwards_mul_glv);
        test_glv();
        test_glv_twins_agree();
    }
}
