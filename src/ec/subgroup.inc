/* Membership of the curve and of its subgroup, and cofactor clearing: section 3.2 of "The Arithmetic of
 * Pairing-Based Proof Systems". The generator proves each test exact (tools/thimble_gen/soundness.py).
 *
 * Needs: weierstrass.inc, endomorphism.h, EC_B, and the polynomials (seed.inc) EC_CLEARING and
 * EC_SUBGROUP_TEST, which gives the identity on the subgroup alone.
 */

typedef ec_point element;
#define element_identity ec_identity
#define element_add ec_add
#define element_neg ec_neg
#define element_double ec_double
#define element_image ec_image
#include "ec/seed.inc"

static void element_mul_chain(element *r, const element *a, unsigned index)
{
    element_mul_digits(r, a, &CHAINS[index], 0);
}

/* r = x^3 + b */
static void curve_equation(fe *r, const fe *x)
{
    fe_sqr(r, x);
    fe_mul(r, r, x);
    fe_add(r, r, &EC_B);
}

static ct_mask is_on_curve(const ec_affine *p)
{
    fe left, right;

    fe_sqr(&left, &p->y);
    curve_equation(&right, &p->x);
    return ec_affine_is_valid(p) & (fe_equal(&left, &right) | ec_affine_is_identity(p));
}

/* For a point of the curve. */
static ct_mask is_in_subgroup(const ec_affine *p)
{
    ec_point t;

    ec_from_affine(&t, p);
    element_polynomial(&t, &t, EC_SUBGROUP_TEST, COUNT_OF(EC_SUBGROUP_TEST));
    return fe_is_zero(&t.Z);
}

bool EC_NAME(is_on_curve)(const ec_affine *p)
{
    return ct_to_bool(is_on_curve(p));
}

bool EC_NAME(in_subgroup)(const ec_affine *p)
{
    return ct_to_bool(is_on_curve(p) & is_in_subgroup(p));
}

void EC_NAME(clear_cofactor)(ec_point *out, const ec_point *p)
{
    element_polynomial(out, p, EC_CLEARING, COUNT_OF(EC_CLEARING));
}

thimble_status EC_NAME(from_coordinates)(ec_affine *out, const fe *x, const fe *y)
{
    const ec_affine p = {*x, *y};
    thimble_status status = ct_require(THIMBLE_OK, ec_affine_is_valid(&p), THIMBLE_ERR_ENCODING);

    status = ct_require(status, is_on_curve(&p), THIMBLE_ERR_NOT_ON_CURVE);
    status = ct_require(status, is_in_subgroup(&p), THIMBLE_ERR_NOT_IN_SUBGROUP);
    ec_affine_invalidate(out);
    ec_affine_select(out, out, &p, ct_is_zero((uint64_t)status));
    return status;
}
