/* <thimble/circuit_edwards.h>, on bandersnatch, which has every gadget. */
#include <thimble/circuit_edwards.h>

enum { CALLERS = 4, MULTIPLES = 3, MOST_VARIABLES = 6500 };

typedef struct {
    SELF(affine) multiples[MULTIPLES];
    OF_CURVE(fp) witness[MOST_VARIABLES];
} state;

static struct {
    SELF(affine) p;
    OF_CURVE(fp) scalar;
} inputs;

static void prepare(void)
{
    SELF(generator)(&inputs.p);
    OF_CURVE(fp_from_bytes_reduce)(&inputs.scalar, SEED, sizeof SEED - 1);
}

/* Outputs [scalar][3]p in each way. */
static void build(thimble_circuit *c)
{
    const char *const curve = "bandersnatch";
    thimble_wire in[3], p[2], out[MULTIPLES][2];

    for (size_t i = 0; i < COUNT_OF(in); i++)
        in[i] = thimble_circuit_secret_input(c);
    thimble_circuit_edwards_assert_on_curve(c, in, curve);
    thimble_circuit_edwards_assert_in_subgroup(c, in, curve);
    thimble_circuit_edwards_double(c, p, in, curve);
    thimble_circuit_edwards_add(c, p, p, in, curve);
    thimble_circuit_edwards_mul(c, out[0], p, in[2], curve);
    thimble_circuit_edwards_mul_glv(c, out[1], p, in[2], curve);
    thimble_circuit_edwards_mul_fake_glv(c, out[2], p, in[2], curve);
    for (size_t i = 0; i < 2 * MULTIPLES; i++)
        thimble_circuit_output(c, out[i / 2][i % 2]);
}

static thimble_status build_and_solve(state *s)
{
    thimble_circuit *c;
    thimble_status status = thimble_circuit_new(&c, "bls12_381");

    if (status != THIMBLE_OK)
        return status;
    build(c);

    const size_t count = thimble_circuit_variable_count(c);

    status = count <= MOST_VARIABLES ? thimble_circuit_solve_vartime(s->witness, count * sizeof *s->witness,
                                                                     NULL, c, NULL, 0, &inputs, sizeof inputs)
                                     : THIMBLE_ERR_LENGTH;
    if (status == THIMBLE_OK)
        memcpy(s->multiples, s->witness + 1, sizeof s->multiples);
    thimble_circuit_free(c);
    return status;
}

static void tour(void *memory)
{
    state *s = memory;

    ATTEMPT(s->multiples, build_and_solve(s), IS_UNTOUCHED);
    EXPECT(SAME_BYTES(s->multiples[0], s->multiples[1]) && SAME_BYTES(s->multiples[0], s->multiples[2]));
}
