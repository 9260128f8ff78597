/* Multiplication by windows of two signed digits, whose values are -3, -1, 1 and 3. */
#include "circuit/edwards/edwards.h"

static point quadruple(const edwards *e, point p)
{
    return thimble_edwards_double(e, thimble_edwards_double(e, p));
}

/* Of +-2p +-p. */
static digit_table window_table(const edwards *e, point p)
{
    return thimble_edwards_table(e, thimble_edwards_add(e, thimble_edwards_double(e, p), p), p);
}

static point window(const edwards *e, const digit_table *table, const integer *s, size_t i)
{
    return thimble_edwards_lookup(e, table, s->bit[2 * i + 2], s->bit[2 * i + 1]);
}

/* Highest window first, from one table: 19 for each. */
static point sum_with_doublings(const edwards *e, point p, const integer *s)
{
    const digit_table table = window_table(e, p);
    point sum = window(e, &table, s, s->n / 2 - 1);

    for (size_t i = s->n / 2 - 1; i-- > 0;) {
        sum = quadruple(e, sum);
        sum = thimble_edwards_add(e, sum, window(e, &table, s, i));
    }
    return sum;
}

/* The multiples of a constant are free, so each window has a table of its own: 7 for each. */
static point sum_with_tables(const edwards *e, point p, const integer *s)
{
    digit_table table = window_table(e, p);
    point sum = window(e, &table, s, 0);

    for (size_t i = 1; i < s->n / 2; i++) {
        p = quadruple(e, p);
        table = window_table(e, p);
        sum = thimble_edwards_add(e, sum, window(e, &table, s, i));
    }
    return sum;
}

static point mul_by_windows(const edwards *e, point p, thimble_wire scalar)
{
    integer s;

    thimble_edwards_scalar(e, &s, scalar);

    const point sum = is_constant_point(e, p) ? sum_with_tables(e, p, &s) : sum_with_doublings(e, p, &s);

    return thimble_edwards_add_lowest(e, sum, p, &s);
}

void thimble_circuit_edwards_mul(thimble_circuit *c, thimble_wire out[2], const thimble_wire p[2],
                                 thimble_wire scalar, const char *curve)
{
    edwards e;
    point result;

    if (thimble_edwards_begin(&e, &result, c, p, curve))
        result = mul_by_windows(&e, result, scalar);
    thimble_edwards_end(c, out, result);
}
