/* The tower and the torus, against schoolbook arithmetic on the tower that the curve's header describes. */
#include "inner.h"

/* ---- The model ---- */

static size_t degree_below(size_t degree)
{
    return degree == K / 2 ? D : degree / 2;
}

/* The element of the field below whose root gives this one. */
static target non_residue(size_t degree)
{
    const size_t below = degree_below(degree);
    target r = {0};

    if (below == 1)
        r.c[0] = small(D == 2 ? -5 : 13);
    else
        r.c[degree_below(below)] = small(1);
    if (below == 2 && strcmp(CURVE_STRING, "bls12_379") == 0)
        r.c[0] = small(5);
    return r;
}

/* r += a b */
static void accumulate(fp *r, const fp *a, const fp *b, size_t degree)
{
    const size_t below = degree_below(degree);
    target wrapped = {0};

    if (degree == 1) {
        FP(mul)(wrapped.c, a, b);
        FP(add)(r, r, wrapped.c);
        return;
    }
    for (size_t i = 0; i < degree; i += below) {
        for (size_t j = 0; j < degree; j += below)
            accumulate(i + j < degree ? r + i + j : wrapped.c + i + j - degree, a + i, b + j, below);
    }

    const target factor = non_residue(degree);

    for (size_t i = 0; i + below < degree; i += below)
        accumulate(r + i, wrapped.c + i, factor.c, below);
}

static target product(target a, target b, size_t degree)
{
    target r = {0};

    accumulate(r.c, a.c, b.c, degree);
    return r;
}

static target to_the_p(target a, size_t degree)
{
    uint8_t p[sizeof(fp)];
    target r = {{small(1)}};

    SUCCEEDS(thimble_curve_modulus(p, sizeof p, CURVE_STRING, "fp"));
    for (size_t i = 0; i < 8 * sizeof p; i++) {
        r = product(r, r, degree);
        if (p[i / 8] << i % 8 & 0x80)
            r = product(r, a, degree);
    }
    return r;
}

static target dense(int64_t seed)
{
    target r;

    for (int64_t i = 0; i < K; i++) {
        r.c[i] = small(K * seed + i + 2);
        FP(inv)(&r.c[i], &r.c[i]);
    }
    return r;
}

/* ---- The tower ---- */

typedef void binary_gadget(thimble_circuit *, thimble_wire *, const thimble_wire *, const thimble_wire *,
                           size_t);
typedef void unary_gadget(thimble_circuit *, thimble_wire *, const thimble_wire *, size_t);

typedef struct {
    fp c[2 * K];
} operands;

static operands both(target a, target b, size_t count)
{
    operands r;

    memcpy(r.c, a.c, count * sizeof(fp));
    memcpy(r.c + count, b.c, count * sizeof(fp));
    return r;
}

/* The result takes the place of the first operand. */
static thimble_circuit *binary(binary_gadget *gadget, const char *name, size_t degree, size_t count,
                               size_t paper, allowance extra)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    thimble_wire in[2 * K];

    secret_inputs(c, in, 2 * count);
    gadget(c, in, in, in + count, degree);
    expect_whole_shape(c, name, degree, in_thesis(paper, 0), extra);
    outputs(c, in, count);
    return c;
}

static thimble_circuit *unary(unary_gadget *gadget, const char *name, size_t degree, size_t in_count,
                              size_t out_count, size_t paper)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    thimble_wire wires[K];

    secret_inputs(c, wires, in_count);
    gadget(c, wires, wires, degree);
    expect_whole_shape(c, name, degree, in_thesis(paper, 0), NO_ALLOWANCE);
    outputs(c, wires, out_count);
    return c;
}

static void test_field(size_t degree, size_t paper_mul, size_t paper_sqr, size_t paper_div)
{
    thimble_circuit *mul =
        binary(thimble_circuit_tower_mul, "tower_mul", degree, degree, paper_mul, NO_ALLOWANCE);
    thimble_circuit *div =
        binary(thimble_circuit_tower_div, "tower_div", degree, degree, paper_div, FOR_REPAIRS);
    thimble_circuit *sqr = unary(thimble_circuit_tower_sqr, "tower_sqr", degree, degree, degree, paper_sqr);
    const target zero = {0}, samples[] = {zero, {{small(1)}}, {{small(-1)}}, dense(0)}, b = dense(1);
    const size_t len = degree * sizeof(fp);

    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const target a = samples[i], ab = product(a, b, degree), aa = product(a, a, degree);

        expect_sound_at(mul, both(a, b, degree).c, 2 * len, &ab, len);
        expect_sound_at(div, both(ab, b, degree).c, 2 * len, &a, len);
        EXPECT(solves_to(sqr, &a, len, &aa, len) && witness_is_rigid(sqr, &a, len));
        EXPECT(degree == 2 || refuses_hostile_hints(sqr, &a, len, EACH_OUTPUT)); /* that one has none */
        EXPECT(solves(div, both(b, a, degree).c, 2 * len) == (i > 0));
        EXPECT(!solves(div, both(a, zero, degree).c, 2 * len));
    }
    thimble_circuit_free(mul);
    thimble_circuit_free(div);
    thimble_circuit_free(sqr);
}

static void test_frobenius(size_t degree)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const target a = dense(2), image = to_the_p(a, degree);
    const operands expected = both(image, a, degree);
    thimble_wire in[K], out[2 * K];

    secret_inputs(c, in, degree);
    thimble_circuit_tower_frobenius(c, out, in, 1 + 1000 * K, degree);
    thimble_circuit_tower_frobenius(c, out + degree, out, K - 1, degree);
    EXPECT(thimble_circuit_constraint_count(c) == 0);
    outputs(c, out, 2 * degree);
    EXPECT(solves_to(c, &a, degree * sizeof(fp), &expected, 2 * degree * sizeof(fp)));
    thimble_circuit_free(c);
}

/* A factor whose coefficients are constants, but for those whose bit is set. */
static void test_sparse(uint32_t variable, const char *name, size_t paper)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const target a = dense(3), b = dense(4), ab = product(a, b, K);
    const operands inputs = both(a, b, K);
    thimble_wire in[2 * K], out[K];

    secret_inputs(c, in, 2 * K);
    for (size_t i = 0; i < K; i++) {
        if (!(variable >> i & 1))
            constants(c, &in[K + i], &b.c[i], sizeof(fp));
    }
    thimble_circuit_tower_mul(c, out, in + K, in, K);
    expect_whole_shape(c, name, K, in_thesis(paper, 0), NO_ALLOWANCE);
    outputs(c, out, K);
    EXPECT(solves_to(c, &inputs, sizeof inputs, &ab, sizeof ab) &&
           witness_is_rigid(c, &inputs, sizeof inputs));
    EXPECT(variable == 0 || refuses_hostile_hints(c, &inputs, sizeof inputs, EACH_OUTPUT));
    thimble_circuit_free(c);
}

/* The thesis's best for a run is that of Granger and Scott, or one of Karabina's two, which divide by what
 * may be 0. */
static void test_cyclotomic_squares(unsigned count)
{
    thimble_circuit *c = new_circuit(OUTER_STRING);
    const size_t paper = MIN(18 * count, MIN(12 * count + 19, 15 * count + 8));
    thimble_wire wires[K];
    char name[40];

    secret_inputs(c, wires, K);
    thimble_circuit_tower_cyclotomic_sqr(c, wires, wires, count, K);
    snprintf(name, sizeof name, "tower_cyclotomic_sqr, count %u", count);
    expect_whole_shape(c, name, K, in_thesis(paper, 0),
                       count >= 3 && count < 10 ? FOR_REPAIRS : NO_ALLOWANCE);
    outputs(c, wires, K);
    for (int64_t i = 0; i < 2; i++) {
        const target m = pairing_of(integer(i)),
                     expected = pairing_of(times(integer(i), power_of_two(count)));

        EXPECT(solves_to(c, &m, sizeof m, &expected, sizeof expected));
        EXPECT(count == 0 || refuses_hostile_hints(c, &m, sizeof m, EACH_OUTPUT));
        EXPECT(count > 5 || witness_is_rigid(c, &m, sizeof m));
    }
    thimble_circuit_free(c);
}

/* ---- The torus ---- */

/* The library's own compressed form of pairing_of(a). */
static target compressed(int64_t a)
{
    const g1_affine p = g1(integer(a));
    const g2_affine q = g2(integer(1));
    uint8_t bytes[sizeof(target) / 2];
    target r = {0};
    gt e;

    ON_CURVE(pairing)(&e, &p, &q);
    SUCCEEDS(GT(encode)(bytes, sizeof bytes, &e, THIMBLE_COMPRESSED));
    for (size_t i = 0; i < K / 2; i++)
        SUCCEEDS(FP(from_bytes)(&r.c[K == 24 ? i : K / 2 - 1 - i], bytes + i * sizeof(fp), sizeof(fp)));
    return r;
}

static void test_torus(void)
{
    thimble_circuit *compress = unary(thimble_circuit_torus_compress, "torus_compress", K, K, K / 2, 24);
    thimble_circuit *decompress =
        unary(thimble_circuit_torus_decompress, "torus_decompress", K, K / 2, K, 48);
    thimble_circuit *sqr = unary(thimble_circuit_torus_sqr, "torus_sqr", K, K / 2, K / 2, 24);
    thimble_circuit *mul = binary(thimble_circuit_torus_mul, "torus_mul", K, K / 2, 42, NO_ALLOWANCE);
    const target m = pairing_of(integer(3)), g = compressed(3), zero = {0}, one = {{small(1)}},
                 minus_one = {{small(-1)}};
    const size_t half = sizeof m / 2;

    expect_sound_at(compress, &m, sizeof m, &g, half);
    expect_sound_at(compress, &minus_one, sizeof m, &zero, half);
    expect_sound_at(decompress, &g, half, &m, sizeof m);
    expect_sound_at(decompress, &zero, half, &minus_one, sizeof m);
    expect_sound_at(sqr, &g, half, compressed(6).c, half);
    expect_sound_at(mul, both(g, g, K / 2).c, 2 * half, compressed(6).c, half);
    expect_sound_at(mul, both(g, compressed(-10), K / 2).c, 2 * half, compressed(-7).c, half);
    EXPECT(!solves(compress, &one, sizeof m) && !solves(compress, &zero, sizeof m) &&
           !solves(compress, dense(0).c, sizeof m));
    EXPECT(!solves(sqr, &zero, half) && !solves(mul, both(g, compressed(-3), K / 2).c, 2 * half));
    EXPECT(!solves(mul, both(zero, zero, K / 2).c, 2 * half));
    thimble_circuit_free(compress);
    thimble_circuit_free(decompress);
    thimble_circuit_free(sqr);
    thimble_circuit_free(mul);
}

void run_tests(void)
{
    static const unsigned runs[] = {0, 1, 2, 3, 4, 5, 10, 46};

    test_field(1, 1, 1, 2);
    test_field(D, 3, 2, 5);
    test_field(K / 2, 18, 12, 24);
    test_field(K, 54, 36, 66);
    test_frobenius(1);
    test_frobenius(D);
    test_frobenius(K / 2);
    test_frobenius(K);
    test_sparse(((1u << 2 * D) - 1) << K / 2, "tower_mul by a line", 30);
    test_sparse(0, "tower_mul by a constant", 0);
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        test_cyclotomic_squares(runs[i]);
    test_torus();
}
