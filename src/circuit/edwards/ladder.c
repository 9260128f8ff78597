/* [s]p + [t]q on the Montgomery form B v^2 = u^3 + A u^2 + u, where u = (1 + y)/(1 - y) and v = u/x.
 *
 * Chords and tangents there cost half as much as the Edwards law, but a slope of 0/0 would be the prover's to
 * choose. So each entry of the table is moved out of the group by a point of small order. Two points in
 * different cosets are neither equal nor opposite, and thus no denominator is zero, whatever the inputs.
 */
#include "circuit/edwards/edwards.h"

typedef struct {
    thimble_wire u, v;
} chord_point;

typedef struct {
    const edwards *e;
    thimble_wire a, b; /* A and B */
    const integer *s, *t;
} ladder;

/* ---- Chords and tangents ---- */

/* The u of p + q, from the slope of the line through them. */
static thimble_wire u_of_sum(const ladder *l, thimble_wire slope, thimble_wire p_u, thimble_wire q_u)
{
    const edwards *e = l->e;

    return mul_add(e, mul(e, l->b, slope), slope, neg(e, add(e, l->a, add(e, p_u, q_u))));
}

static chord_point sum_by_slope(const ladder *l, thimble_wire slope, chord_point p, thimble_wire q_u)
{
    const thimble_wire u = u_of_sum(l, slope, p.u, q_u);

    return (chord_point){u, mul_add(l->e, slope, sub(l->e, p.u, u), neg(l->e, p.v))};
}

static thimble_wire chord_slope(const edwards *e, chord_point p, chord_point q)
{
    return over(e, sub(e, q.v, p.v), sub(e, q.u, p.u));
}

/* (2p) + q, for 7. Needs 2p to be none of the identity, q and -q. */
static chord_point double_then_add(const ladder *l, chord_point p, chord_point q)
{
    const edwards *e = l->e;
    const thimble_wire rise = mul_add(e, mul_add(e, e->two, add(e, p.u, l->a), p.u), p.u, e->one);
    const chord_point twice = sum_by_slope(l, over(e, rise, mul(e, l->b, add(e, p.v, p.v))), p, p.u);

    return sum_by_slope(l, chord_slope(e, twice, q), twice, q.u);
}

/* (p + q) + p, for 5, since the slopes add up to 2 v/(u - u') where u' is that of p + q (Eisentraeger, Lauter
 * and Montgomery). Needs neither q nor p + q to be p or -p. */
static chord_point add_twice(const ladder *l, chord_point p, chord_point q)
{
    const edwards *e = l->e;
    const thimble_wire first = chord_slope(e, p, q);
    const thimble_wire u = u_of_sum(l, first, p.u, q.u);

    return sum_by_slope(l, sub(e, over(e, add(e, p.v, p.v), sub(e, p.u, u)), first), p, u);
}

/* ---- Tables, which take v for x since negation changes its sign ---- */

typedef chord_point shift(const edwards *e, point p, thimble_wire root);

static digit_table shifted_table(const edwards *e, point sum, point difference, shift *move,
                                 thimble_wire root)
{
    const chord_point p = move(e, sum, root);
    const chord_point q = move(e, difference, root);

    return thimble_edwards_table(e, (point){p.v, p.u}, (point){q.v, q.u});
}

static chord_point entry(const ladder *l, const digit_table *table, size_t i)
{
    const point p = thimble_edwards_lookup(l->e, table, l->s->bit[i], l->t->bit[i]);

    return (chord_point){.u = p.y, .v = p.x};
}

/* ---- With T = (1/root, 0), of order 4 ---- */

/* p + T = (y/root, -root x). Only points of order 4 have y = 0, or x = -1/root. */
static chord_point shift_by_order_4(const edwards *e, point p, thimble_wire root)
{
    const thimble_wire scaled = mul(e, root, p.x);
    const thimble_wire u = over(e, sub(e, e->one, scaled), add(e, e->one, scaled));

    return (chord_point){u, over(e, mul(e, root, u), p.y)};
}

/* An entry is off the group by [i]T, for its digit i of s. A double is off by 2T, and their sum by [-i]T. */
static point climb_by_order_4(const ladder *l, point sum, point difference, thimble_wire root)
{
    const edwards *e = l->e;
    const digit_table table = shifted_table(e, sum, difference, shift_by_order_4, root);
    chord_point p = entry(l, &table, l->s->n);

    for (size_t i = l->s->n - 1; i > 0; i--)
        p = double_then_add(l, p, entry(l, &table, i));

    /* Back to the Edwards form, which is complete, and add [i]T. p is not of order 2, so v is not zero. */
    const thimble_wire last = thimble_edwards_digit(e, l->s->bit[1]);
    const thimble_wire x = over(e, p.u, p.v);
    const thimble_wire y = over(e, sub(e, p.u, e->one), add(e, p.u, e->one));
    const thimble_wire shifted_x = mul(e, last, over(e, y, root));

    return (point){shifted_x, mul(e, last, mul(e, neg(e, root), x))};
}

/* ---- With the points of order 2 at infinity, whose y are root and -root ---- */

/* p + T = (1/(d root x), root/y), where no affine point has y = root. */
static chord_point shift_by_order_2(const edwards *e, point p, thimble_wire root)
{
    const thimble_wire u = over(e, add(e, p.y, root), sub(e, p.y, root));

    return (chord_point){u, mul(e, mul(e, mul(e, e->d, root), p.x), u)};
}

/* The two take turns. The running point is off the group by one, the entry by the other, and their sum by
 * (0, -1). Adding the running point again leaves it off as the entry was. */
static point climb_by_order_2(const ladder *l, point sum, point difference, thimble_wire root)
{
    const edwards *e = l->e;
    digit_table tables[2];

    tables[0] = shifted_table(e, sum, difference, shift_by_order_2, neg(e, root));
    tables[1] = shifted_table(e, sum, difference, shift_by_order_2, root);

    chord_point p = entry(l, &tables[l->s->n % 2], l->s->n);

    for (size_t i = l->s->n - 1; i > 0; i--)
        p = add_twice(l, p, entry(l, &tables[i % 2], i));

    /* Undo the last shift. u is 0 only at (0, -1), and 1 only at points of order 4. */
    const thimble_wire x = over(e, p.v, mul(e, mul(e, e->d, root), p.u));

    return (point){x, over(e, mul(e, root, add(e, p.u, e->one)), sub(e, p.u, e->one))};
}

point thimble_edwards_joint_mul(const edwards *e, point p, const integer *s, point q, const integer *t)
{
    const thimble_wire half_b = over(e, e->two, sub(e, e->a, e->d)), root = constant(e, e->curve.root);
    const ladder l = {e, mul(e, half_b, add(e, e->a, e->d)), add(e, half_b, half_b), s, t};
    const point sum = thimble_edwards_add(e, p, q);
    const point difference = thimble_edwards_add(e, p, negated(e, q));
    const point upper = e->curve.torsion_is_cyclic ? climb_by_order_4(&l, sum, difference, root)
                                                   : climb_by_order_2(&l, sum, difference, root);

    return thimble_edwards_add_lowest(e, thimble_edwards_add_lowest(e, upper, p, s), q, t);
}
