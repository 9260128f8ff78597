/* Membership of the curve and of its subgroup.
 *
 * Needs: the group law's meets_equation; and is_in_subgroup, for a point of the curve.
 */

static ct_mask is_on_curve(const ec_affine *p)
{
    return ec_affine_is_valid(p) & meets_equation(p);
}

bool EC_NAME(is_on_curve)(const ec_affine *p)
{
    return ct_to_bool(is_on_curve(p));
}

/* `if_unreduced` is the status for limbs that are not reduced. */
static thimble_status check_member(const ec_affine *p, thimble_status if_unreduced)
{
    const ct_mask on_curve = is_on_curve(p);
    thimble_status status = ct_require(THIMBLE_OK, ec_affine_is_valid(p), if_unreduced);
    ec_affine tested;

    ec_affine_select(&tested, &EC_GENERATOR, p, on_curve);
    status = ct_require(status, on_curve, THIMBLE_ERR_NOT_ON_CURVE);
    return ct_require(status, is_in_subgroup(&tested), THIMBLE_ERR_NOT_IN_SUBGROUP);
}

bool EC_NAME(in_subgroup)(const ec_affine *p)
{
    return ct_to_bool(ct_is_zero((uint64_t)check_member(p, THIMBLE_ERR_ARGUMENT)));
}

thimble_status EC_NAME(from_coordinates)(ec_affine *out, const fe *x, const fe *y)
{
    const ec_affine p = {*x, *y};
    const thimble_status status = check_member(&p, THIMBLE_ERR_ENCODING);

    ec_affine_invalidate(out);
    ec_affine_select(out, out, &p, ct_is_zero((uint64_t)status));
    return status;
}
