/* Lookups by two digits i and j, each 1 or -1, of the point [i]p + [j]q:
 *   x = i x_by_p + j x_by_q,  y = y_mean + i j y_by_both
 */
#include "circuit/edwards/edwards.h"

thimble_wire thimble_edwards_digit(const edwards *e, thimble_wire bit)
{
    return mul_add(e, e->two, bit, neg(e, e->one));
}

digit_table thimble_edwards_table(const edwards *e, point sum, point difference)
{
    digit_table table;

    table.x_by_p = over(e, add(e, sum.x, difference.x), e->two);
    table.x_by_q = sub(e, sum.x, table.x_by_p);
    table.x_product = mul(e, table.x_by_p, table.x_by_q);
    table.y_mean = over(e, add(e, sum.y, difference.y), e->two);
    table.y_by_both = sub(e, sum.y, table.y_mean);
    return table;
}

/* Since i j is at hand, one product gives both terms of x: (i + x_by_q)(j + x_by_p) - i j - x_product. */
point thimble_edwards_lookup(const edwards *e, const digit_table *table, thimble_wire p_bit,
                             thimble_wire q_bit)
{
    const thimble_wire i = thimble_edwards_digit(e, p_bit), j = thimble_edwards_digit(e, q_bit);
    const thimble_wire both = mul(e, i, j);
    const thimble_wire y = mul_add(e, both, table->y_by_both, table->y_mean);

    if (thimble_builder_is_constant(e->circuit, NULL, table->x_product))
        return (point){mul_add(e, i, table->x_by_p, mul(e, j, table->x_by_q)), y};
    return (point){mul_add(e, add(e, i, table->x_by_q), add(e, j, table->x_by_p),
                           neg(e, add(e, both, table->x_product))),
                   y};
}

point thimble_edwards_add_lowest(const edwards *e, point sum, point p, const integer *s)
{
    const thimble_wire x = thimble_circuit_select(e->circuit, neg(e, p.x), e->zero, s->bit[0]);
    const thimble_wire y = thimble_circuit_select(e->circuit, p.y, e->one, s->bit[0]);

    return thimble_edwards_add(e, sum, (point){x, y});
}
