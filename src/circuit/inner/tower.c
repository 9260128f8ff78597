#include "circuit/inner/tower.h"

/* ---- Values ---- */

value thimble_value_load(const tower *t, const void *array, size_t degree)
{
    value r = {.degree = degree};

    for (size_t i = 0; i < degree; i++)
        r.c[i] = element_load(t->field, array, i);
    return r;
}

value thimble_value_monomial(const tower *t, size_t degree, size_t power)
{
    value r = {.degree = degree};

    r.c[power] = element_one(t->field);
    return r;
}

void thimble_value_mul_and_divide(const tower *t, element out[2 * MAX_DEGREE], const element *a,
                                  const element *b, size_t degree)
{
    const any_field *f = t->field;

    memset(out, 0, 2 * degree * sizeof *out);
    for (size_t i = 0; i < degree; i++) {
        if (element_is_zero(f, b[i]))
            continue;
        for (size_t j = 0; j < degree; j++)
            element_accumulate(f, &out[i + j], b[i].limb, a[j].limb);
    }
    for (size_t i = degree - 1; i-- > 0;) {
        for (size_t j = 0; j < t->d; j++)
            element_accumulate(f, &out[i + j * (degree / t->d)], out[degree + i].limb,
                               t->xi_to_the_d.c[j].limb);
    }
}

void thimble_value_mul(const tower *t, value *r, const value *a, const value *b)
{
    element product[2 * MAX_DEGREE];

    thimble_value_mul_and_divide(t, product, a->c, b->c, a->degree);
    r->degree = a->degree;
    memcpy(r->c, product, r->degree * sizeof *product);
}

void thimble_value_pow(const tower *t, value *r, const value *a, inner_integer exponent)
{
    enum { WIDTH = 4 };
    value powers[1 << WIDTH];

    powers[0] = thimble_value_monomial(t, a->degree, 0);
    for (size_t i = 1; i < COUNT_OF(powers); i++)
        thimble_value_mul(t, &powers[i], &powers[i - 1], a);
    *r = powers[0];
    for (size_t bit = 64 * exponent.count; bit > 0; bit -= WIDTH) {
        for (size_t i = 0; i < WIDTH; i++)
            thimble_value_mul(t, r, r, r);
        thimble_value_mul(t, r, r, &powers[words_bits(exponent.words, exponent.count, bit - WIDTH, WIDTH)]);
    }
}

value thimble_value_frobenius_of_monomial(const tower *t, size_t degree, size_t power)
{
    const size_t step = t->k / degree; /* X = w^step */
    value r = {.degree = degree};

    for (size_t i = 0; i < degree; i++)
        r.c[i] = t->frobenius[power * step].c[i * step];
    return r;
}

static value frobenius(const tower *t, const value *a)
{
    value r = {.degree = a->degree};

    for (size_t i = 0; i < a->degree; i++) {
        const value image = thimble_value_frobenius_of_monomial(t, a->degree, i);

        for (size_t j = 0; j < a->degree; j++) {
            if (!element_is_zero(t->field, image.c[j]))
                element_accumulate(t->field, &r.c[j], a->c[i].limb, image.c[j].limb);
        }
    }
    return r;
}

/* a times the product of its other conjugates is its norm, which lies in Fp. */
void thimble_value_inv(const tower *t, value *r, const value *a)
{
    value conjugate = *a, others = thimble_value_monomial(t, a->degree, 0), norm;

    for (size_t i = 1; i < a->degree; i++) {
        conjugate = frobenius(t, &conjugate);
        thimble_value_mul(t, &others, &others, &conjugate);
    }
    thimble_value_mul(t, &norm, &others, a);
    norm.c[0] = element_inv(t->field, norm.c[0]);
    thimble_value_mul(t, r, &others, &norm);
}

/* ---- A circuit's tower ---- */

#define DECLARE(name) void thimble_##name##_describe_inner(inner_curve *out);
EACH_INNER_CURVE(DECLARE)

bool thimble_inner_curve_find(inner_curve *out, const any_field *field)
{
#define TRY(name)                                                 \
    thimble_##name##_describe_inner(out);                         \
    if (any_field_has_modulus(field, out->p.words, out->p.count)) \
        return true;
    EACH_INNER_CURVE(TRY)
    (void)field;
    *out = (inner_curve){0};
    return false;
}

static void fill_frobenius(tower *t)
{
    value image_of_w = {.degree = t->k};

    for (size_t i = 0; i < t->d; i++)
        image_of_w.c[1 + 6 * i] = element_load(t->field, t->curve.w_factor, i);
    t->frobenius[0] = thimble_value_monomial(t, t->k, 0);
    for (size_t i = 1; i < t->k; i++)
        thimble_value_mul(t, &t->frobenius[i], &t->frobenius[i - 1], &image_of_w);
}

tower *thimble_tower_of(thimble_circuit *c)
{
    tower *t = thimble_builder_keep_once(c, "tower", sizeof *t);

    if (!t || t->circuit)
        return t;
    t->field = thimble_builder_field(c);
    if (!thimble_builder_require(c, thimble_inner_curve_find(&t->curve, t->field), THIMBLE_ERR_UNSUPPORTED,
                                 "this build has no inner curve over the circuit's field"))
        return NULL;
    t->circuit = c;
    t->d = t->curve.d;
    t->k = 6 * t->d;
    t->zero = thimble_circuit_constant_u64(c, 0);
    t->one = thimble_circuit_constant_u64(c, 1);
    t->xi_to_the_d = thimble_value_load(t, t->curve.xi_to_the_d, t->d);
    fill_frobenius(t);
    return t;
}
