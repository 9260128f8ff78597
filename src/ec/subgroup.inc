/* Membership of the curve and of its subgroup.
 *
 * Needs: engines/dispatch.inc and EC_B.
 */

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

bool EC_NAME(is_on_curve)(const ec_affine *p)
{
    return ct_to_bool(is_on_curve(p));
}

bool EC_NAME(in_subgroup)(const ec_affine *p)
{
    return ct_to_bool(is_on_curve(p) & is_in_subgroup(p));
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
