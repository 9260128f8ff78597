/* Elligator 2 to the Montgomery form K t^2 = s^3 + J s^2 + s, and on to the twisted Edwards curve: RFC 9380,
 * sections 6.7.1 and 6.8.2.
 *
 * Needs: ec.h, field.inc, ELLIGATOR2_Z, ELLIGATOR2_K, ELLIGATOR2_A = J/K, ELLIGATOR2_B = 1/K^2, and
 * ELLIGATOR2_ROOT = sqrt(Z/z) for the non-square z of fp_sqrt.
 */
#include "ec/edwards/addition.h"

/* A point of y^2 = g(x) = x^3 + A x^2 + B x. The first candidate is x = -A/(1 + Z u^2), and the second is -x
 * - A, where g is Z u^2 times as large. If the denominator is zero they are -A and 0. Cost: an inversion and
 * a square root. */
static void map_to_montgomery(fe *x, fe *y, const fe *u)
{
    fe t, other;

    fe_sqr(&t, u);
    fe_mul(&t, &t, &ELLIGATOR2_Z);
    fe_add(&t, &t, &FP_ONE);

    const ct_mask exceptional = fe_is_zero(&t);
    fe_inv(&t, &t);
    fe_select(&t, &t, &FP_ONE, exceptional);
    fe_mul(&t, &t, &ELLIGATOR2_A);
    fe_neg(x, &t);
    fe_sub(&other, &t, &ELLIGATOR2_A);

    fe_mul(y, &t, &other); /* x (x + A) */
    fe_add(y, y, &ELLIGATOR2_B);
    fe_mul(y, y, x);

    const ct_mask is_first = fe_sqrt(y, y);
    fe_select(x, &other, x, is_first);
    fe_mul(&other, y, &ELLIGATOR2_ROOT);
    fe_mul(&other, &other, u);
    fe_select(&other, &other, &FP_ZERO, exceptional);
    fe_select(y, &other, y, is_first);
    fe_neg_if(y, y, fe_sign(y) ^ is_first);
}

/* (s/t, (s - 1)/(s + 1)) for (s, t) = K (x, y), or the identity where a denominator is zero. */
static void map_one(ec_point *r, const fe *u)
{
    ec_point identity;
    fe x, y, above, below;

    map_to_montgomery(&x, &y, u);
    fe_mul(&above, &x, &ELLIGATOR2_K);
    fp_butterfly(&below, &above, &above, &FP_ONE);
    from_fractions(r, &x, &y, &above, &below, true);
    ec_identity(&identity);
    ec_select(r, r, &identity, fe_is_zero(&r->Z));
}

/* The sum of two points outside the subgroup may lie at infinity, so their cofactors go first. */
enum { MAP_TWO_CLEARS = 1 };

static void map_two(ec_point *r, const fe u[2])
{
    ec_point second;

    map_one(r, &u[0]);
    map_one(&second, &u[1]);
    EC_NAME(clear_cofactor)(r, r);
    EC_NAME(clear_cofactor)(&second, &second);
    ec_add(r, r, &second);
}
