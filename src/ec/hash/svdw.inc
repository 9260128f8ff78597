/* The map of Shallue and van de Woestijne to y^2 = g(x) = x^3 + a x + b: RFC 9380, section 6.6.1.
 *
 * Needs: ec.h, field.inc, SVDW_B = b, SVDW_Z, SVDW_G_OF_Z, SVDW_MIDDLE = -Z/2,
 * SVDW_C3 = sqrt(-h g(Z)) of sign 0, and SVDW_C4 = -4 g(Z) / h, where h = 3 Z^2 + 4a.
 */

static ct_mask is_abscissa(const fe *x)
{
    fe g;
    fp norm;

    weierstrass_right_side(&g, x, &SVDW_B);
    fe_norm_to_fp(&norm, &g);
    return ct_from_bit(FP_NAME(is_square)(&norm));
}

/* Three values, of which one at least is an abscissa. With t = u^2 g(Z):
 *   x[0], x[1] = -Z/2 -+ C3 u / (1 + t),  x[2] = Z + C4 ((1 + t) / (1 - t))^2
 * Both fractions are zero if either denominator is. */
static void candidates(fe x[3], const fe *u)
{
    fe t, plus, minus, inverse;

    fe_sqr(&t, u);
    fe_mul(&t, &t, &SVDW_G_OF_Z);
    fe_set_one(&minus);
    fe_add(&plus, &minus, &t);
    fe_sub(&minus, &minus, &t);
    fe_mul(&inverse, &plus, &minus);
    fe_inv(&inverse, &inverse);

    fe_mul(&t, u, &minus);
    fe_mul(&t, &t, &inverse);
    fe_mul(&t, &t, &SVDW_C3);
    fe_sub(&x[0], &SVDW_MIDDLE, &t);
    fe_add(&x[1], &SVDW_MIDDLE, &t);

    fe_sqr(&t, &plus);
    fe_mul(&t, &t, &inverse);
    fe_sqr(&t, &t);
    fe_mul(&t, &t, &SVDW_C4);
    fe_add(&x[2], &SVDW_Z, &t);
}

/* Cost: an inversion and a square root in fe, and two Legendre symbols in Fp. */
static void map_one(ec_point *r, const fe *u)
{
    fe x[3], g;

    candidates(x, u);
    fe_select(&r->X, &x[2], &x[1], is_abscissa(&x[1]));
    fe_select(&r->X, &r->X, &x[0], is_abscissa(&x[0]));
    weierstrass_right_side(&g, &r->X, &SVDW_B);
    (void)fe_sqrt(&r->Y, &g);
    fe_copy_sign(&r->Y, u);
    fe_set_one(&r->Z);
}

enum { MAP_TWO_CLEARS = 0 };

static void map_two(ec_point *r, const fe u[2])
{
    ec_point second;

    map_one(r, &u[0]);
    map_one(&second, &u[1]);
    ec_add(r, r, &second);
}
