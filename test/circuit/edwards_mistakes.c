/* The Edwards gadgets with wrong arguments, and without memory. */
#include "edwards.h"

typedef struct {
    thimble_wire *out;
    const thimble_wire *p, *q; /* q[0] is also the scalar */
    const char *curve;
} arguments;

/* In order, they take p; then out too; and then q too. */
enum { ON_THE_CURVE, IN_THE_GROUP, DOUBLE, ADD, MUL, MUL_GLV, MUL_FAKE_GLV, GADGETS };

static void call(size_t gadget, thimble_circuit *c, arguments a)
{
    multiplier *const multipliers[] = {thimble_circuit_edwards_mul, thimble_circuit_edwards_mul_glv,
                                       thimble_circuit_edwards_mul_fake_glv};

    if (gadget == ON_THE_CURVE)
        thimble_circuit_edwards_assert_on_curve(c, a.p, a.curve);
    else if (gadget == IN_THE_GROUP)
        thimble_circuit_edwards_assert_in_subgroup(c, a.p, a.curve);
    else if (gadget == DOUBLE)
        thimble_circuit_edwards_double(c, a.out, a.p, a.curve);
    else if (gadget == ADD)
        thimble_circuit_edwards_add(c, a.out, a.p, a.q, a.curve);
    else
        multipliers[gadget - MUL](c, a.out, a.p, a.q ? a.q[0] : 0, a.curve);
}

enum {
    NO_CIRCUIT,
    FAILED_CIRCUIT,
    NO_NAME,
    UNKNOWN_NAME,
    NOT_EDWARDS,
    OTHER_FIELD,
    NO_P,
    FOREIGN_X,
    INVALID_Y,
    NO_OUT,
    NO_Q,
    FOREIGN_Q,
    MISTAKES
};

static void test_mistake(size_t gadget, size_t mistake)
{
    thimble_circuit *c = new_circuit(mistake == OTHER_FIELD ? CURVE_STRING : OUTER_STRING);
    thimble_circuit *other = new_circuit(OUTER_STRING);
    const char *const names[MISTAKES] = {[UNKNOWN_NAME] = "jub", [NOT_EDWARDS] = OUTER_STRING};
    const bool is_in_the_name = mistake >= NO_NAME && mistake <= NOT_EDWARDS;
    thimble_wire in[4], out[2] = {1, 1};
    thimble_status expected = THIMBLE_ERR_ARGUMENT;

    secret_inputs(c, in, 4);
    if (mistake == FOREIGN_X || mistake == FOREIGN_Q)
        in[mistake == FOREIGN_X ? 0 : 2] = thimble_circuit_secret_input(other);
    if (mistake == INVALID_Y)
        in[1] = 0;
    if (mistake == FAILED_CIRCUIT) {
        (void)thimble_circuit_constant(c, in, 1);
        expected = THIMBLE_ERR_LENGTH;
    }
    if (is_in_the_name || mistake == OTHER_FIELD)
        expected = THIMBLE_ERR_UNSUPPORTED;
    call(gadget, mistake == NO_CIRCUIT ? NULL : c,
         (arguments){mistake == NO_OUT ? NULL : out, mistake == NO_P ? NULL : in,
                     mistake == NO_Q ? NULL : in + 2, is_in_the_name ? names[mistake] : CURVE_STRING});
    EXPECT(mistake == NO_CIRCUIT || thimble_circuit_status(c) == expected);
    EXPECT(gadget < DOUBLE || mistake == NO_OUT || IS_ZERO(out));
    thimble_circuit_free(c);
    thimble_circuit_free(other);
}

static void test_each_allocation_may_fail(size_t gadget, bool p_is_constant)
{
    const affine base = multiple_of_generator(arbitrary(0));

    for (size_t refused = 0, used = 1; refused < used; refused++) {
        thimble_circuit *c = new_circuit(OUTER_STRING);
        thimble_wire in[4], out[2] = {1, 1};

        secret_inputs(c, in, 4);
        if (p_is_constant)
            constants(c, in, &base, sizeof base);
        allocations = 0;
        refused_allocation = refused;
        call(gadget, c, (arguments){out, in, in + 2, CURVE_STRING});
        refused_allocation = SIZE_MAX;
        used = allocations + 1;
        EXPECT(thimble_circuit_status(c) == (allocations > refused ? THIMBLE_ERR_MEMORY : THIMBLE_OK));
        EXPECT(gadget < DOUBLE || IS_ZERO(out) == (allocations > refused));
        EXPECT(gadget < MUL || allocations > 0);
        thimble_circuit_free(c);
        EXPECT(live_blocks == 0);
    }
}

/* What is needed is not constrained, but a point that lacks it must still get an answer. */
static void test_points_off_the_group(multiplier *gadget)
{
    thimble_circuit *c = multiplication(gadget);
    const affine base = multiple_of_generator(arbitrary(0));
    affine p[MOST_SHIFTS + 2] = {{base.y, base.x}};
    const size_t count = 2 + shifts_of(p + 2, base);

    for (size_t i = 0; i < count; i++) {
        const bool holds = solves(c, &(problem){p[i], lifted(arbitrary(1))}, sizeof(problem));

        EXPECT(!holds || gadget != thimble_circuit_edwards_mul_fake_glv);
    }
    thimble_circuit_free(c);
}

void run_tests(void)
{
    for (size_t gadget = 0; gadget < GADGETS; gadget++) {
        const size_t possible = gadget < DOUBLE ? NO_OUT : gadget < ADD ? NO_Q : MISTAKES;

        for (size_t mistake = 0; mistake < possible; mistake++)
            test_mistake(gadget, mistake);
        test_each_allocation_may_fail(gadget, false);
        test_each_allocation_may_fail(gadget, true);
    }
    test_points_off_the_group(thimble_circuit_edwards_mul);
    test_points_off_the_group(thimble_circuit_edwards_mul_glv);
    test_points_off_the_group(thimble_circuit_edwards_mul_fake_glv);
}
