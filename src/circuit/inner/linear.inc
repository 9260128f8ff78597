/* Elements of the tower as wires, and what is free to do with them. */

/* The coefficients of a polynomial in the X of tower.h. */
typedef struct {
    size_t degree;
    thimble_wire c[MAX_DEGREE];
} ext;

static ext ext_from_wire(const tower *t, size_t degree, thimble_wire a)
{
    ext r = {degree, {a}};

    for (size_t i = 1; i < degree; i++)
        r.c[i] = t->zero;
    return r;
}

static ext ext_constant(const tower *t, value a)
{
    ext r = {.degree = a.degree};

    for (size_t i = 0; i < a.degree; i++)
        r.c[i] = thimble_builder_constant(t->circuit, a.c[i]);
    return r;
}

static ext ext_load(const tower *t, const void *array, size_t degree)
{
    return ext_constant(t, thimble_value_load(t, array, degree));
}

static ext ext_add(const tower *t, ext a, ext b)
{
    for (size_t i = 0; i < a.degree; i++)
        a.c[i] = thimble_circuit_add(t->circuit, a.c[i], b.c[i]);
    return a;
}

static ext ext_sub(const tower *t, ext a, ext b)
{
    for (size_t i = 0; i < a.degree; i++)
        a.c[i] = thimble_circuit_sub(t->circuit, a.c[i], b.c[i]);
    return a;
}

static ext ext_neg(const tower *t, ext a)
{
    return ext_sub(t, ext_from_wire(t, a.degree, t->zero), a);
}

/* a + b, for b in Fp. */
static ext ext_add_wire(const tower *t, ext a, thimble_wire b)
{
    a.c[0] = thimble_circuit_add(t->circuit, a.c[0], b);
    return a;
}

/* a times a small fraction. */
static ext ext_times(const tower *t, ext a, uint64_t numerator, uint64_t denominator)
{
    element weight = element_from_u64(t->field, numerator);

    if (denominator > 1)
        weight =
            element_mul(t->field, weight, element_inv(t->field, element_from_u64(t->field, denominator)));
    for (size_t i = 0; i < a.degree; i++)
        a.c[i] = thimble_builder_scale(t->circuit, a.c[i], weight);
    return a;
}

/* The linear map that sends X^i to t->images[i]. */
static ext ext_map(const tower *t, ext a)
{
    ext r = {.degree = a.degree};
    element weights[MAX_DEGREE];

    for (size_t j = 0; j < a.degree; j++) {
        for (size_t i = 0; i < a.degree; i++)
            weights[i] = t->images[i].c[j];
        r.c[j] = thimble_builder_sum(t->circuit, a.c, weights, a.degree);
    }
    return r;
}

static ext ext_mul_constant(tower *t, ext a, const value *b)
{
    t->images[0] = *b;
    for (size_t i = 1; i < a.degree; i++) {
        const value x = thimble_value_monomial(t, a.degree, 1);

        thimble_value_mul(t, &t->images[i], &t->images[i - 1], &x);
    }
    return ext_map(t, a);
}

/* a X^power, for a power below the degree. */
static ext ext_shift(tower *t, ext a, size_t power)
{
    const value monomial = thimble_value_monomial(t, a.degree, power);

    return power > 0 ? ext_mul_constant(t, a, &monomial) : a;
}

static ext ext_frobenius(tower *t, ext a, size_t power)
{
    const size_t steps = power % a.degree;

    for (size_t i = 0; i < a.degree; i++)
        t->images[i] = thimble_value_frobenius_of_monomial(t, a.degree, i);
    for (size_t i = 0; i < steps; i++)
        a = ext_map(t, a);
    return a;
}

/* ---- An element as a polynomial of `parts` coefficients in a subfield ---- */

static ext ext_part(ext a, size_t parts, size_t which)
{
    ext r = {.degree = a.degree / parts};

    for (size_t i = 0; i < r.degree; i++)
        r.c[i] = a.c[which + parts * i];
    return r;
}

static void ext_set_part(ext *r, size_t which, ext part)
{
    for (size_t i = 0; i < part.degree; i++)
        r->c[which + r->degree / part.degree * i] = part.c[i];
}

/* a0 + a1 w, of degree k. */
static ext ext_join(ext a0, ext a1)
{
    ext r = {.degree = 2 * a0.degree};

    ext_set_part(&r, 0, a0);
    ext_set_part(&r, 1, a1);
    return r;
}

static ext ext_conjugate(const tower *t, ext a)
{
    return ext_join(ext_part(a, 2, 0), ext_neg(t, ext_part(a, 2, 1)));
}

/* ---- The library's order of coefficients ---- */

static ext ext_change_basis(tower *t, ext a, const void *matrix)
{
    for (size_t i = 0; i < t->d; i++)
        t->images[i] = thimble_value_load(t, (const uint64_t *)matrix + i * t->d * t->field->words, t->d);
    return ext_map(t, a);
}

/* The library lists the even powers of w before the odd ones. */
static size_t power_at(size_t parts, size_t place)
{
    return parts == 6 ? place / 3 + 2 * (place % 3) : place;
}

/* Checks the caller's wires. */
static ext ext_read(tower *t, const thimble_wire *wires, size_t degree)
{
    ext r = {.degree = degree}, part = {.degree = t->d};

    if (!thimble_builder_require_wires(t->circuit, wires, degree))
        return r;
    r.c[0] = wires[0];
    for (size_t place = 0; place < degree / t->d; place++) {
        memcpy(part.c, wires + place * t->d, t->d * sizeof *wires);
        ext_set_part(&r, power_at(degree / t->d, place), ext_change_basis(t, part, t->curve.from_library));
    }
    return r;
}

static void ext_write(tower *t, thimble_wire *wires, ext a)
{
    const size_t parts = a.degree / t->d;

    wires[0] = a.c[0];
    for (size_t place = 0; place < parts; place++) {
        const ext part = ext_change_basis(t, ext_part(a, parts, power_at(parts, place)), t->curve.to_library);

        memcpy(wires + place * t->d, part.c, t->d * sizeof *wires);
    }
}
