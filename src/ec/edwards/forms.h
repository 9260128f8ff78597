/* A twisted Edwards curve in its other forms. With A = 2 (a + d)/(a - d) and B = 4/(a - d):
 *
 *   Montgomery,   B v^2 = u^3 + A u^2 + u:  u = (1 + y)/(1 - y),  v = u/x
 *   Weierstrass,  Y^2 = X^3 + a' X + b':    X = FORM_SCALE u + FORM_SHIFT,  Y = FORM_S FORM_SCALE v
 *
 * where FORM_SCALE = s^2/B and FORM_SHIFT = s^2 A/(3B), for the curve's FORM_S = s. The Weierstrass form is
 * what batches of additions use (msm/chord_form.h). Its identity is (0, 0), and (0, -1) becomes (FORM_SHIFT,
 * 0).
 *
 * Needs: ec.h and those constants.
 */
#ifndef THIMBLE_EC_EDWARDS_FORMS_H
#define THIMBLE_EC_EDWARDS_FORMS_H

/* On n points of the curve; r may be p. Constant time. */
typedef void conversion_function(ec_affine *r, const ec_affine *p, size_t n);
LANES_DECLARE(conversion_function, EC_NAME, weierstrass_form);

/* The endomorphism, if there is one, on points in the Weierstrass form. */
LANES_DECLARE(conversion_function, EC_NAME, weierstrass_images);

/* From the Weierstrass form's (x/zz, y/zzz), or its identity if zz = 0. What lies at infinity gets Z = 0. */
void EC_NAME(from_weierstrass_fractions)(ec_point *r, const fe *x, const fe *y, const fe *zz, const fe *zzz);

static inline void ec_from_weierstrass(ec_point *r, const ec_affine *p)
{
    fe z;

    fe_select(&z, &FP_ONE, &FP_ZERO, words_is_zero((const uint64_t *)p, EC_AFFINE_WORDS));
    EC_NAME(from_weierstrass_fractions)(r, &p->x, &p->y, &z, &z);
}

#endif
