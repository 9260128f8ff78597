/* The fields of an inner curve as a circuit sees them, and their arithmetic on values, for hints.
 *
 * The field of degree n = d, 3d or 6d is Fp[X]/(m(X^(n/d))), where m is the minimal polynomial of xi. An
 * element is thus one polynomial over Fp, and X is xi, v = w^2 or w. Degree 1 is Fp itself.
 */
#ifndef THIMBLE_CIRCUIT_INNER_TOWER_H
#define THIMBLE_CIRCUIT_INNER_TOWER_H

#include "circuit/builder.h"
#include "circuit/inner/inner_curve.h"

enum { MAX_TWIST_DEGREE = 4, MAX_DEGREE = 6 * MAX_TWIST_DEGREE };

typedef struct {
    size_t degree;
    element c[MAX_DEGREE];
} value;

typedef struct {
    thimble_circuit *circuit;
    const any_field *field;
    inner_curve curve;
    size_t d, k;
    thimble_wire zero, one;
    value xi_to_the_d;
    value frobenius[MAX_DEGREE]; /* of each power of w */
    value images[MAX_DEGREE];    /* working memory for building */
} tower;

/* The inner curve whose Fp is this field, if the build has one. */
bool thimble_inner_curve_find(inner_curve *out, const any_field *field);

/* The circuit's tower, which it owns. NULL if it has failed, as it does if it has no inner curve. */
tower *thimble_tower_of(thimble_circuit *c);

/* The first n elements of an array of _fp; and X^power, for a power below the degree. */
value thimble_value_load(const tower *t, const void *array, size_t degree);
value thimble_value_monomial(const tower *t, size_t degree, size_t power);

/* a b as a remainder, and then the degree - 1 coefficients of the quotient by the field's polynomial. */
void thimble_value_mul_and_divide(const tower *t, element out[2 * MAX_DEGREE], const element *a,
                                  const element *b, size_t degree);

/* r may be an operand. 1/0 = 0. */
void thimble_value_mul(const tower *t, value *r, const value *a, const value *b);
void thimble_value_inv(const tower *t, value *r, const value *a);
void thimble_value_pow(const tower *t, value *r, const value *a, inner_integer exponent);

/* The Frobenius image of X^power, in the field of this degree. */
value thimble_value_frobenius_of_monomial(const tower *t, size_t degree, size_t power);

#endif
