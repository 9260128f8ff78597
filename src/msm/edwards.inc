/* Buckets on -X^2 + Y^2 = 1 + d X^2 Y^2, the twisted Edwards form of y^2 = x^3 + 1: section 5.3 of "EdMSM:
 * Multi-Scalar-Multiplication for SNARKs and Faster Montgomery multiplication". With s = sqrt 3,
 *
 *   X = f (x + 1)/y,  Y = (x + 1 - s)/(x + 1 + s)
 *
 * The addition law has exceptions on the curve, but none inside the subgroup.
 *
 * Needs: msm.h, EDWARDS_S, EDWARDS_F and EDWARDS_2D.
 */

typedef struct {
    fe opaque[4];
} extended;

#include "ec/edwards/addition.h"

typedef extended bucket;
typedef edwards_base bucket_base;
#define bucket_clear extended_identity

/* Cost: 7M. */
static void bucket_add_base_vartime(bucket *r, const bucket_base *base, bool subtract)
{
    fe c, d;

    fe_mul(&c, &r->XY, &base->product);
    fe_double(&d, &r->Z);
    add_where_a_is_minus_one(r, r, &base->y_with_x[subtract], &base->y_with_x[!subtract], &c, &d, subtract,
                             true);
}

/* Cost: 9M. */
static void bucket_add_vartime(bucket *r, const bucket *a)
{
    fe sum, difference, c, d;

    fp_butterfly(&sum, &difference, &a->Y, &a->X);
    fe_mul(&c, &r->XY, &a->XY);
    fe_mul(&d, &r->Z, &a->Z);
    fe_mul(&c, &c, &EDWARDS_2D);
    fe_double(&d, &d);
    add_where_a_is_minus_one(r, r, &difference, &sum, &c, &d, false, true);
}

/* Back by x + 1 = s (1 + Y)/(1 - Y) and y = f (x + 1)/X. The identity has X = 0, and so gets Z = 0. */
static void bucket_to_point(ec_point *r, const bucket *a)
{
    fe above, below, t;

    fp_butterfly(&above, &below, &a->Z, &a->Y);
    fe_mul(&above, &above, &EDWARDS_S);
    fe_mul(&r->Z, &below, &a->X);

    fe_sub(&t, &above, &below);
    fe_mul(&t, &t, &a->X);
    fe_mul(&r->X, &t, &r->Z);

    fe_sqr(&t, &r->Z);
    fe_mul(&t, &t, &above);
    fe_mul(&t, &t, &a->Z);
    fe_mul(&r->Y, &t, &EDWARDS_F);
}

#include "msm/projective.inc"

void EC_NAME(sum_edwards_vartime)(ec_point *r, const msm_slice *slice, void *memory)
{
    sum_projective_vartime(r, slice, memory);
}

/* The identity's base means nothing, and is never read: its scalar counts as zero. */
void EC_NAME(to_edwards)(edwards_base *out, const ec_affine *points, size_t n)
{
    fe one, denominators[FE_INV_BATCH], inverses[FE_INV_BATCH];

    CHECK(n >= 1 && n <= FE_INV_BATCH);
    fe_set_one(&one);
    for (size_t i = 0; i < n; i++) {
        fe_add(&denominators[i], &points[i].x, &one);
        fe_add(&denominators[i], &denominators[i], &EDWARDS_S);
        fe_mul(&denominators[i], &denominators[i], &points[i].y);
    }
    fe_inv_batch(inverses, denominators, n);
    for (size_t i = 0; i < n; i++) {
        fe shifted, x, y;

        fe_add(&shifted, &points[i].x, &one);
        fp_butterfly(&x, &y, &shifted, &EDWARDS_S);
        fe_mul(&x, &x, &shifted);
        fe_mul(&x, &x, &EDWARDS_F);
        fe_mul(&x, &x, &inverses[i]);
        fe_mul(&y, &y, &points[i].y);
        fe_mul(&y, &y, &inverses[i]);
        fp_butterfly(&out[i].y_with_x[1], &out[i].y_with_x[0], &y, &x);
        fe_mul(&x, &x, &y);
        fe_mul(&out[i].product, &x, &EDWARDS_2D);
    }
}
