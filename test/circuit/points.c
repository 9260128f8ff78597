/* G1 and G2, against the library's own group law. */
#include "inner.h"

/* Up to two points of either group, or a point and a scalar. */
typedef struct {
    fp c[4 * D];
} coordinates;

static size_t degree; /* of the group under test */

static size_t point_len(void)
{
    return 2 * degree * sizeof(fp);
}

static coordinates from_either(g1_affine p, g2_affine q)
{
    coordinates r = {0};

    memcpy(r.c, degree == 1 ? (void *)&p : (void *)&q, point_len());
    return r;
}

static coordinates multiple(fr k)
{
    return from_either(g1(k), g2(k));
}

static coordinates two(int64_t a, int64_t b)
{
    coordinates r = multiple(integer(a));

    memcpy(r.c + 2 * degree, multiple(integer(b)).c, point_len());
    return r;
}

typedef void binary_gadget(thimble_circuit *, thimble_wire *, const thimble_wire *, const thimble_wire *,
                           size_t);

static void double_the_first(thimble_circuit *c, thimble_wire *out, const thimble_wire *p,
                             const thimble_wire *q, size_t n)
{
    (void)q;
    thimble_circuit_affine_double_incomplete(c, out, p, n);
}

static thimble_circuit *binary(binary_gadget *gadget, const char *name, size_t paper)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    thimble_wire in[4 * D];

    secret_inputs(c, in, 4 * degree);
    gadget(c, in, in, in + 2 * degree, degree);
    expect_whole_shape(c, name, degree, degree > 1 ? in_thesis(paper, 0) : 0, FOR_REPAIRS);
    outputs(c, in, 2 * degree);
    return c;
}

/* The errata's forgery: where a slope is 0/0, any other will do. */
static void pick_a_slope(void *context, const char *name, size_t number, const hint_call *call)
{
    (void)context, (void)number;
    if (strcmp(name, "ratio") == 0 && is_filled(call->in + call->out_count, 8 * call->field->words, 0))
        call->out[0] = element_from_u64(call->field, 7);
}

static void test_group_law(void)
{
    thimble_circuit *add = binary(thimble_circuit_affine_add, "affine_add", 0);
    thimble_circuit *chord = binary(thimble_circuit_affine_add_incomplete, "affine_add_incomplete", 10);
    thimble_circuit *tangent = binary(double_the_first, "affine_double_incomplete", 12);
    thimble_circuit *both =
        binary(thimble_circuit_affine_double_add_incomplete, "affine_double_add_incomplete", 17);
    const size_t len = point_len();

    for (int64_t a = -2; a <= 2; a++) {
        for (int64_t b = -2; b <= 2; b++) {
            const coordinates in = two(a, b);
            const bool share_x = a == b || a == -b;

            expect_sound_at(add, &in, 2 * len, multiple(integer(a + b)).c, len);
            if (a != 0)
                expect_sound_at(tangent, &in, 2 * len, multiple(integer(2 * a)).c, len);
            else
                EXPECT(!holds_with_forger(tangent, &in, 2 * len, pick_a_slope, NULL));
            if (share_x)
                EXPECT(!holds_with_forger(chord, &in, 2 * len, pick_a_slope, NULL));
            else if (a != 0 && b != 0)
                expect_sound_at(chord, &in, 2 * len, multiple(integer(a + b)).c, len);
            if (share_x || 2 * a + b == 0)
                EXPECT(!holds_with_forger(both, &in, 2 * len, pick_a_slope, NULL));
            else if (a != 0 && b != 0)
                expect_sound_at(both, &in, 2 * len, multiple(integer(2 * a + b)).c, len);
        }
    }
    thimble_circuit_free(add);
    thimble_circuit_free(chord);
    thimble_circuit_free(tangent);
    thimble_circuit_free(both);
}

static void test_multiplication(fr base, bool is_constant)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const size_t len = point_len();
    size_t top = 64 * COUNT_OF(base.limb);
    uint8_t order[sizeof(fr)];

    SUCCEEDS(thimble_curve_modulus(order, sizeof order, CURVE_STRING, "fr"));
    while (top-- > 0 && !(order[sizeof order - 1 - top / 8] >> top % 8 & 1)) {
    }

    /* With 2^(top + 1), the last addition but one is a doubling. */
    const fr scalars[] = {integer(0),
                          integer(1),
                          integer(2),
                          integer(3),
                          integer(-1),
                          integer(-2),
                          integer(-3),
                          arbitrary(0),
                          power_of_two(top),
                          plus(power_of_two(top), -1),
                          power_of_two(top + 1),
                          plus(power_of_two(top + 1), -1)};
    coordinates in = multiple(base);
    thimble_wire wires[2 * D + 1];

    secret_inputs(c, wires, 2 * degree + 1);
    if (is_constant)
        constants(c, wires, &in, len);
    thimble_circuit_affine_mul(c, wires, wires, wires[2 * degree], degree);
    expect_whole_shape(c,
                       !is_constant         ? "affine_mul"
                       : FR(is_zero)(&base) ? "affine_mul of the constant identity"
                                            : "affine_mul of a constant",
                       degree, 0, NO_ALLOWANCE);
    outputs(c, wires, 2 * degree);
    for (size_t i = 0; i < COUNT_OF(scalars); i++) {
        in.c[2 * degree] = alias_of(scalars[i]);
        EXPECT(!solves(c, &in, len + sizeof(fp)));
        in.c[2 * degree] = lift(scalars[i]);
        EXPECT(solves_to(c, &in, len + sizeof(fp), multiple(times(base, scalars[i])).c, len));
        if (i == 0 || i == 4 || i == 7)
            expect_bound_at(c, &in, len + sizeof(fp));
    }
    thimble_circuit_free(c);
}

static void test_constant_scalar(uint64_t scalar, const char *name)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    thimble_wire wires[2 * D];

    secret_inputs(c, wires, 2 * degree);
    thimble_circuit_affine_mul(c, wires, wires, thimble_circuit_constant_u64(c, scalar), degree);
    expect_whole_shape(c, name, degree, 0, NO_ALLOWANCE);
    outputs(c, wires, 2 * degree);
    EXPECT(solves_to(c, multiple(integer(3)).c, point_len(), multiple(integer(3 * (int64_t)scalar)).c,
                     point_len()));
    thimble_circuit_free(c);
}

static void test_membership(void)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const g1_affine g1_shifts[] = {
        g1_torsion(), {small(-1), small(0)}, {small(0), small(1)}, {small(2), small(3)}};
    const g2_affine g2_shift = g2_torsion();
    const size_t len = point_len();
    thimble_wire wires[2 * D];

    secret_inputs(c, wires, 2 * degree);
    thimble_circuit_affine_assert_in_subgroup(c, wires, degree);
    expect_whole_shape(c, "affine_assert_in_subgroup", degree, 0, NO_ALLOWANCE);
    for (int64_t k = 0; k < 3; k++) {
        const fr scalar = k == 2 ? arbitrary(0) : integer(-k);
        const coordinates p = multiple(scalar);

        expect_bound_at(c, &p, len);
        for (size_t i = 0; i < COUNT_OF(g1_shifts); i++) { /* of some order, and of orders 2, 3 and 6 */
            const coordinates shifted =
                from_either(g1_sum(g1(scalar), g1_shifts[i]), g2_sum(g2(scalar), g2_shift));

            EXPECT(G1(is_on_curve)(&g1_shifts[i]));
            EXPECT(!solves(c, &shifted, len) && !holds_with_forger(c, &shifted, len, pick_a_slope, NULL));
        }
        for (size_t i = 0; i < 2 * degree; i++) {
            coordinates off = p;

            off.c[i] = small(5);
            EXPECT(!solves(c, &off, len));
        }
    }

    /* (4x, 8y) lies on another curve, where the endomorphism does just the same. */
    coordinates scaled = multiple(integer(1));

    for (size_t i = 0; i < 2 * degree; i++) {
        const fp factor = small(i < degree ? 4 : 8);

        FP(mul)(&scaled.c[i], &scaled.c[i], &factor);
    }
    EXPECT(!solves(c, &scaled, len));
    thimble_circuit_free(c);
}

void run_tests(void)
{
    for (degree = 1; degree <= D; degree += D - 1) {
        test_group_law();
        test_membership();
        test_constant_scalar(0, "affine_mul by 0");
        test_constant_scalar(22, "affine_mul by 22");
        for (int is_constant = 0; is_constant < 2; is_constant++) {
            test_multiplication(arbitrary(1), is_constant);
            test_multiplication(integer(0), is_constant);
        }
    }
}
