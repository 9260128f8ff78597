/* Products and quotients in the tower.
 *
 * a b = c in a field of degree n means that a(X) b(X) = c(X) + q(X) m(X) for some polynomial q, where m
 * defines the field. Two polynomials of 2n - 1 coefficients are equal if they agree at 2n - 1 points, and a
 * value at a fixed point is a linear combination. So with q as a hint, that takes 2n - 1 constraints,
 * whichever of a, b and c is a hint too.
 *
 * Needs: linear.inc.
 */

/* The coefficients [first, end) of a polynomial hold all that is not constant, and `rest` is what they leave.
 */
typedef struct {
    size_t first, end;
    value rest;
} span;

static span span_of(const tower *t, const ext *a)
{
    span s = {0, a->degree, {.degree = a->degree}};

    while (s.first < s.end && thimble_builder_is_constant(t->circuit, &s.rest.c[s.first], a->c[s.first]))
        s.first++;
    while (s.first < s.end && thimble_builder_is_constant(t->circuit, &s.rest.c[s.end - 1], a->c[s.end - 1]))
        s.end--;
    return s;
}

static size_t span_width(const tower *t, const ext *a)
{
    const span s = span_of(t, a);

    return s.end - s.first;
}

static void put_narrower_second(const tower *t, ext *a, ext *b)
{
    const ext first = *a;

    if (span_width(t, a) < span_width(t, b)) {
        *a = *b;
        *b = first;
    }
}

/* Hints take their operands one after another. */
static ext ext_hint(const tower *t, size_t out_count, const ext *operands, size_t count, const char *name,
                    hint_function *solve)
{
    const size_t degree = operands[0].degree;
    thimble_wire in[3 * MAX_DEGREE];
    ext r = {.degree = out_count};

    for (size_t i = 0; i < count; i++)
        memcpy(in + i * degree, operands[i].c, degree * sizeof *in);
    thimble_builder_hint(t->circuit, r.c, out_count, in, count * degree, name, solve, t);
    return r;
}

/* ---- The constraint ---- */

static thimble_status solve_reduction_vartime(const hint_call *call)
{
    const size_t degree = call->in_count / 2;
    element product[2 * MAX_DEGREE];

    thimble_value_mul_and_divide(call->data, product, call->in, call->in + degree, degree);
    memcpy(call->out, product + degree, call->out_count * sizeof *product);
    return THIMBLE_OK;
}

/* a(z) b(z) = c(z) + q(z) m(z) */
static void assert_at(const tower *t, uint64_t z, const ext *a, const ext *b, const ext *c, const ext *q)
{
    const any_field *f = t->field;
    const size_t n = a->degree;
    element powers[MAX_DEGREE + 1] = {element_one(f), element_from_u64(f, z)}, reduced = ELEMENT_ZERO;

    for (size_t i = 2; i <= n; i++)
        powers[i] = element_mul(f, powers[i - 1], powers[1]);
    for (size_t i = 0; i < t->d; i++)
        element_accumulate(f, &reduced, t->xi_to_the_d.c[i].limb, powers[i * (n / t->d)].limb);

    const thimble_wire parts[] = {thimble_builder_sum(t->circuit, c->c, powers, n),
                                  thimble_builder_sum(t->circuit, q->c, powers, q->degree)};
    const element weights[] = {powers[0], element_sub(f, powers[n], reduced)};

    thimble_circuit_assert_product(t->circuit, thimble_builder_sum(t->circuit, a->c, powers, n),
                                   thimble_builder_sum(t->circuit, b->c, powers, n),
                                   thimble_builder_sum(t->circuit, parts, weights, 2));
}

/* a b = c. Only the span of b counts towards the length of the product, and the rest of it is free. */
static void ext_assert_product(tower *t, ext a, ext b, ext c)
{
    put_narrower_second(t, &a, &b);

    const span s = span_of(t, &b);
    const size_t width = s.end - s.first;
    ext factors[] = {ext_shift(t, a, s.first % a.degree), ext_from_wire(t, a.degree, t->zero)};

    c = ext_sub(t, c, ext_mul_constant(t, a, &s.rest));
    if (width == 0) {
        for (size_t i = 0; i < c.degree; i++)
            thimble_circuit_assert_equal(t->circuit, c.c[i], t->zero);
        return;
    }
    memcpy(factors[1].c, b.c + s.first, width * sizeof *b.c);

    const ext q = ext_hint(t, width - 1, factors, 2, "reduction", solve_reduction_vartime);

    for (size_t z = 0; z < a.degree + width - 1; z++)
        assert_at(t, z, &factors[0], &factors[1], &c, &q);
}

/* ---- Products ---- */

/* in[0] in[1] + in[2] */
static thimble_status solve_product_vartime(const hint_call *call)
{
    const size_t n = call->out_count;
    element product[2 * MAX_DEGREE];

    thimble_value_mul_and_divide(call->data, product, call->in, call->in + n, n);
    for (size_t i = 0; i < n; i++)
        call->out[i] = element_add(call->field, product[i], call->in[2 * n + i]);
    return THIMBLE_OK;
}

/* a b + addend, as variables of its own unless it is free. */
static ext ext_mul_add(tower *t, ext a, ext b, ext addend)
{
    put_narrower_second(t, &a, &b);

    const span s = span_of(t, &b);
    const ext operands[] = {a, b, addend};

    if (s.first == s.end)
        return ext_add(t, ext_mul_constant(t, a, &s.rest), addend);

    const ext r = ext_hint(t, a.degree, operands, 3, "product", solve_product_vartime);

    ext_assert_product(t, a, b, ext_sub(t, r, addend));
    return r;
}

static ext ext_mul(tower *t, ext a, ext b)
{
    return ext_mul_add(t, a, b, ext_from_wire(t, a.degree, t->zero));
}

/* a^2 + addend. Degree 2 takes two constraints. With X^2 = n + t X and j = (2n + t)/(2 - t), the square is
 *   (a0 + a1)(a0 + j a1) - (j + 1)/2 s  +  s X,   where s = a1 (2 a0 + t a1). */
static ext ext_sqr_add(tower *t, ext a, ext addend)
{
    if (a.degree != 2)
        return ext_mul_add(t, a, a, addend);

    thimble_circuit *c = t->circuit;
    const any_field *f = t->field;
    const element two = element_from_u64(f, 2), *square_of_x = t->xi_to_the_d.c;
    const element j = element_mul(f, element_add(f, element_mul(f, two, square_of_x[0]), square_of_x[1]),
                                  element_inv(f, element_sub(f, two, square_of_x[1])));
    const element cross[] = {two, square_of_x[1]}, mixed[] = {element_one(f), j};
    const element excess = element_mul(f, element_add(f, j, element_one(f)), element_inv(f, two));
    ext r = {.degree = 2};

    r.c[1] = thimble_builder_mul_add(c, a.c[1], thimble_builder_sum(c, a.c, cross, 2), addend.c[1]);
    addend.c[0] = thimble_circuit_sub(
        c, addend.c[0], thimble_builder_scale(c, thimble_circuit_sub(c, r.c[1], addend.c[1]), excess));
    r.c[0] = thimble_builder_mul_add(c, thimble_circuit_add(c, a.c[0], a.c[1]),
                                     thimble_builder_sum(c, a.c, mixed, 2), addend.c[0]);
    return r;
}

static ext ext_sqr(tower *t, ext a)
{
    return ext_sqr_add(t, a, ext_from_wire(t, a.degree, t->zero));
}

/* a b, for b in Fp. */
static ext ext_scale(const tower *t, ext a, thimble_wire b)
{
    for (size_t i = 0; i < a.degree; i++)
        a.c[i] = thimble_circuit_mul(t->circuit, a.c[i], b);
    return a;
}

static ext ext_select(const tower *t, ext a, ext b, thimble_wire bit)
{
    for (size_t i = 0; i < a.degree; i++)
        a.c[i] = thimble_circuit_select(t->circuit, a.c[i], b.c[i], bit);
    return a;
}

/* ---- Quotients ---- */

/* in[0]/in[1] + in[2] */
static thimble_status solve_ratio_vartime(const hint_call *call)
{
    value divisor = {.degree = call->out_count};

    memcpy(divisor.c, call->in + divisor.degree, divisor.degree * sizeof(element));
    thimble_value_inv(call->data, &divisor, &divisor);
    memcpy(call->in + divisor.degree, divisor.c, divisor.degree * sizeof(element));
    return solve_product_vartime(call);
}

static ext hinted_ratio(tower *t, ext a, ext b, ext addend)
{
    const ext operands[] = {a, b, addend};
    const ext r = ext_hint(t, a.degree, operands, 3, "ratio", solve_ratio_vartime);

    ext_assert_product(t, ext_sub(t, r, addend), b, a);
    return r;
}

/* 1/a, which also constrains a not to be zero. */
static ext ext_inv(tower *t, ext a)
{
    return hinted_ratio(t, ext_from_wire(t, a.degree, t->one), a, ext_from_wire(t, a.degree, t->zero));
}

/* a/b + addend, which is free to be anything if a and b are both zero. The caller must rule that out. */
static ext ext_div_add_unchecked(tower *t, ext a, ext b, ext addend)
{
    return span_width(t, &b) == 0 ? ext_mul_add(t, a, ext_inv(t, b), addend) : hinted_ratio(t, a, b, addend);
}

static ext ext_div_unchecked(tower *t, ext a, ext b)
{
    return ext_div_add_unchecked(t, a, b, ext_from_wire(t, a.degree, t->zero));
}

typedef struct {
    thimble_wire is_zero;
    ext inverse; /* or zero */
} zero_test;

static zero_test ext_test_zero(tower *t, ext a)
{
    const thimble_wire claim = thimble_builder_claim_zero(t->circuit, a.c, a.degree);
    const ext inverse = ext_inv(t, ext_add_wire(t, a, claim));

    return (zero_test){claim, ext_add_wire(t, inverse, thimble_circuit_neg(t->circuit, claim))};
}
