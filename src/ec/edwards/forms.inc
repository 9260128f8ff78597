/* Single points to and from the Montgomery and Weierstrass forms. Constant time.
 *
 * Needs: forms.h, subgroup.inc, WEIERSTRASS_A and WEIERSTRASS_B, and the inverses FORM_INVERSE_SCALE and
 * FORM_INVERSE_S.
 */

/* With U = X - FORM_SHIFT:  x = s U / Y,  y = (U - FORM_SCALE) / (U + FORM_SCALE). */
void EC_NAME(from_weierstrass_fractions)(ec_point *r, const fe *x, const fe *y, const fe *zz, const fe *zzz)
{
    const ct_mask identity = fe_is_zero(zz);
    fe u, e, f, g, h;

    fe_mul(&u, zz, &FORM_SHIFT);
    fe_mul(&h, zz, &FORM_SCALE);
    fe_mul(&g, y, zz);
    fe_sub(&u, x, &u);
    fe_mul(&e, &u, zzz);
    fe_mul(&e, &e, &FORM_S);
    fp_butterfly(&f, &h, &u, &h);
    fe_select(&g, &g, &FP_ONE, identity | fe_is_zero(&u)); /* these have x = 0 */
    fe_select(&f, &f, &FP_ONE, identity);
    fe_select(&h, &h, &FP_ONE, identity);
    from_fractions(r, &e, &g, &h, &f, true);
}

static thimble_status give_coordinates(fe *x, fe *y, ec_affine *p, thimble_status status)
{
    ct_keep_bytes((uint8_t *)p, sizeof *p, ct_is_zero((uint64_t)status));
    *x = p->x;
    *y = p->y;
    WIPE(*p);
    return status;
}

static thimble_status weierstrass_of(ec_affine *r, const ec_affine *p)
{
    const ct_mask on_curve = is_on_curve(p);
    const thimble_status status = ct_require(THIMBLE_OK, ec_affine_is_valid(p), THIMBLE_ERR_ARGUMENT);

    ec_affine_select(r, &EC_GENERATOR, p, on_curve); /* lanes want reduced elements */
    EC_NAME(weierstrass_form_scalar)(r, r, 1);
    return ct_require(status, on_curve, THIMBLE_ERR_NOT_ON_CURVE);
}

thimble_status EC_NAME(to_weierstrass)(fe *x, fe *y, const ec_affine *p)
{
    ec_affine q;

    return give_coordinates(x, y, &q, weierstrass_of(&q, p));
}

thimble_status EC_NAME(to_montgomery)(fe *u, fe *v, const ec_affine *p)
{
    ec_affine q;
    const thimble_status status = weierstrass_of(&q, p);

    fe_sub(&q.x, &q.x, &FORM_SHIFT);
    fe_mul(&q.y, &q.y, &FORM_INVERSE_S);
    rescale(&q, &q.x, &q.y, &FORM_INVERSE_SCALE);
    return give_coordinates(u, v, &q, ct_require(status, ~ec_affine_is_identity(p), THIMBLE_ERR_ARGUMENT));
}

static thimble_status take_weierstrass(ec_affine *out, const ec_affine *p, ct_mask reduced,
                                       ct_mask is_identity)
{
    thimble_status status = ct_require(THIMBLE_OK, reduced, THIMBLE_ERR_ENCODING);
    ec_point lifted;
    ec_affine q;
    fe left, right;

    fe_sqr(&left, &p->y);
    weierstrass_right_side(&right, &p->x, &WEIERSTRASS_B);
    status = ct_require(status, fe_equal(&left, &right) | is_identity, THIMBLE_ERR_NOT_ON_CURVE);
    ec_from_weierstrass(&lifted, p);
    ec_to_affine(&q, &lifted);
    status = ct_require(status, ~fe_is_zero(&lifted.Z) & is_in_subgroup(&q), THIMBLE_ERR_NOT_IN_SUBGROUP);
    ec_affine_invalidate(out);
    ec_affine_select(out, out, &q, ct_is_zero((uint64_t)status));
    WIPE(lifted);
    WIPE(q);
    return status;
}

thimble_status EC_NAME(from_weierstrass)(ec_affine *out, const fe *x, const fe *y)
{
    const ec_affine p = {*x, *y};

    return take_weierstrass(out, &p, ec_affine_is_valid(&p), fe_is_zero(x) & fe_is_zero(y));
}

thimble_status EC_NAME(from_montgomery)(ec_affine *out, const fe *u, const fe *v)
{
    ec_affine p;

    fe_mul(&p.x, &FORM_SCALE, u);
    fe_mul(&p.y, &FORM_SCALE, v);
    fe_add(&p.x, &p.x, &FORM_SHIFT);
    fe_mul(&p.y, &p.y, &FORM_S);
    return take_weierstrass(out, &p, fe_is_reduced(u) & fe_is_reduced(v), 0);
}
