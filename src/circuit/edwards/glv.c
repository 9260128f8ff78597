/* Multiplication by two halves of the scalar, which share their doublings. */
#include "circuit/edwards/edwards.h"

/* ---- GLV: [s]p = [s0]p + [s1][lambda]p ---- */

/* Masson, Sanso and Zhang, ePrint 2021/1152, section 3.2:
 *   x' = c (1 - y^2)/(x y),  y' = b (y^2 + b)/(y^2 - b)
 * That is 0/0 at the identity. The curve's equation gives 1 - y^2 = x^2 (a - d y^2), so x cancels. In the
 * group y is not zero; nor is y^2 = b, as the image is in the group too. Costs 4. */
static point endomorphism(const edwards *e, point p)
{
    const thimble_wire b = constant(e, e->curve.endomorphism_b), c = constant(e, e->curve.endomorphism_c);
    const thimble_wire yy = mul(e, p.y, p.y);
    const thimble_wire x = over(e, mul(e, mul(e, c, p.x), sub(e, e->a, mul(e, e->d, yy))), p.y);

    return (point){x, over(e, mul(e, b, add(e, yy, b)), sub(e, yy, b))};
}

static point mul_by_glv(const edwards *e, point p, thimble_wire scalar)
{
    const split_sizes sizes = e->curve.glv;
    thimble_wire halves[2];
    integer s, lambda, s0, s1;

    thimble_edwards_scalar(e, &s, scalar);
    thimble_edwards_unsigned(e, &lambda, constant(e, e->curve.lambda),
                             words_bit_length_vartime(e->curve.order, MAX_FR_WORDS));
    thimble_builder_hint(e->circuit, halves, 2, &scalar, 1, "GLV halves", e->curve.solve_glv, NULL);
    thimble_edwards_signed(e, &s0, halves[0], sizes.bits);
    thimble_edwards_signed(e, &s1, halves[1], sizes.bits);
    thimble_edwards_assert_congruent(e, &s1, &lambda, &s0, &s, sizes);
    return thimble_edwards_joint_mul(e, p, &s0, endomorphism(e, p), &s1);
}

void thimble_circuit_edwards_mul_glv(thimble_circuit *c, thimble_wire out[2], const thimble_wire p[2],
                                     thimble_wire scalar, const char *curve)
{
    edwards e;
    point result;

    if (thimble_edwards_begin(&e, &result, c, p, curve) &&
        thimble_builder_require(c, e.curve.glv.bits > 0, THIMBLE_ERR_UNSUPPORTED,
                                "that Edwards curve has no GLV gadget"))
        result = mul_by_glv(&e, result, scalar);
    thimble_edwards_end(c, out, result);
}

/* ---- Fake GLV: if v s = u, and v is not zero, then q = [s]p exactly when [u]p = [v]q in the group ---- */

static point mul_by_fake_glv(const edwards *e, point p, thimble_wire scalar)
{
    const split_sizes sizes = e->curve.fake_glv;
    const thimble_wire in[] = {p.x, p.y, scalar};
    thimble_wire halves[2], multiple[2];
    integer s, zero, u, v;

    thimble_edwards_scalar(e, &s, scalar);
    thimble_edwards_unsigned(e, &zero, e->zero, sizes.bits);
    thimble_builder_hint(e->circuit, halves, 2, &scalar, 1, "fake GLV halves", e->curve.solve_fake_glv, NULL);
    thimble_edwards_unsigned(e, &u, halves[0], sizes.bits);
    thimble_edwards_signed(e, &v, halves[1], sizes.bits);
    (void)thimble_circuit_inv(e->circuit, v.value);
    thimble_edwards_assert_congruent(e, &v, &s, &zero, &u, sizes);
    thimble_builder_hint(e->circuit, multiple, 2, in, 3, "Edwards multiple", e->curve.solve_multiple, NULL);

    const point q = {multiple[0], multiple[1]};

    thimble_edwards_assert_in_subgroup(e, q);

    /* The identity is the only point of the group with x = 0. */
    thimble_circuit_assert_equal(e->circuit, thimble_edwards_joint_mul(e, p, &u, negated(e, q), &v).x,
                                 e->zero);
    return q;
}

void thimble_circuit_edwards_mul_fake_glv(thimble_circuit *c, thimble_wire out[2], const thimble_wire p[2],
                                          thimble_wire scalar, const char *curve)
{
    edwards e;
    point result;

    if (thimble_edwards_begin(&e, &result, c, p, curve) &&
        thimble_builder_require(c, e.curve.fake_glv.bits > 0, THIMBLE_ERR_UNSUPPORTED,
                                "that Edwards curve is too small for the fake GLV gadget"))
        result = mul_by_fake_glv(&e, result, scalar);
    thimble_edwards_end(c, out, result);
}
