/* The group law in affine coordinates, and membership of the curve and the group. */
#include "circuit/edwards/edwards.h"

/* Bernstein, Birkner, Joye, Lange and Peters, "Twisted Edwards curves", with t = d x1 y2 y1 x2:
 *   x = (x1 y2 + y1 x2)/(1 + t),  y = (y1 y2 - a x1 x2)/(1 - t)
 * The second numerator is (y1 - a x1)(x2 + y2) + a x1 y2 - y1 x2. t is never 1 or -1 in the group, nor on the
 * rest of a curve whose law is complete. */
point thimble_edwards_add(const edwards *e, point p, point q)
{
    const thimble_wire xy = mul(e, p.x, q.y);
    const thimble_wire yx = mul(e, p.y, q.x);
    const thimble_wire t = mul(e, mul(e, e->d, xy), yx);
    const thimble_wire numerator =
        mul_add(e, sub(e, p.y, mul(e, e->a, p.x)), add(e, q.x, q.y), sub(e, mul(e, e->a, xy), yx));
    const thimble_wire x = over(e, add(e, xy, yx), add(e, e->one, t));

    return (point){x, over(e, numerator, sub(e, e->one, t))};
}

/* The same, where the curve's equation gives 1 + t = a x^2 + y^2. No double lies at infinity. */
point thimble_edwards_double(const edwards *e, point p)
{
    const thimble_wire axx = mul(e, mul(e, e->a, p.x), p.x);
    const thimble_wire yy = mul(e, p.y, p.y);
    const thimble_wire sum = add(e, axx, yy);
    const thimble_wire x = over(e, mul(e, add(e, p.x, p.x), p.y), sum);

    return (point){x, over(e, sub(e, yy, axx), sub(e, e->two, sum))};
}

static void assert_on_curve(const edwards *e, point p)
{
    const thimble_wire xx = mul(e, p.x, p.x);
    const thimble_wire yy = mul(e, p.y, p.y);

    thimble_circuit_assert_product(e->circuit, mul(e, e->d, xx), yy,
                                   sub(e, mul_add(e, e->a, xx, yy), e->one));
}

/* The group is what the doublings leave of the curve. Preimages that differ by a point of small order all
 * pass, and nothing else depends on which is chosen. */
void thimble_edwards_assert_in_subgroup(const edwards *e, point p)
{
    const thimble_wire in[] = {p.x, p.y};
    thimble_wire out[2];

    thimble_builder_hint(e->circuit, out, 2, in, 2, "Edwards preimage", e->curve.solve_preimage, NULL);

    point q = {out[0], out[1]};

    assert_on_curve(e, q);
    for (unsigned i = 0; i < e->curve.doublings; i++)
        q = thimble_edwards_double(e, q);
    thimble_circuit_assert_equal(e->circuit, q.x, p.x);
    thimble_circuit_assert_equal(e->circuit, q.y, p.y);
}

/* ---- The public forms ---- */

void thimble_circuit_edwards_assert_on_curve(thimble_circuit *c, const thimble_wire p[2], const char *curve)
{
    edwards e;
    point given;

    if (thimble_edwards_begin(&e, &given, c, p, curve))
        assert_on_curve(&e, given);
}

void thimble_circuit_edwards_assert_in_subgroup(thimble_circuit *c, const thimble_wire p[2],
                                                const char *curve)
{
    edwards e;
    point given;

    if (thimble_edwards_begin(&e, &given, c, p, curve))
        thimble_edwards_assert_in_subgroup(&e, given);
}

void thimble_circuit_edwards_add(thimble_circuit *c, thimble_wire out[2], const thimble_wire p[2],
                                 const thimble_wire q[2], const char *curve)
{
    edwards e;
    point sum;

    if (thimble_edwards_begin(&e, &sum, c, p, curve) && thimble_builder_require_wires(c, q, 2))
        sum = thimble_edwards_add(&e, sum, (point){q[0], q[1]});
    thimble_edwards_end(c, out, sum);
}

void thimble_circuit_edwards_double(thimble_circuit *c, thimble_wire out[2], const thimble_wire p[2],
                                    const char *curve)
{
    edwards e;
    point result;

    if (thimble_edwards_begin(&e, &result, c, p, curve))
        result = thimble_edwards_double(&e, result);
    thimble_edwards_end(c, out, result);
}
