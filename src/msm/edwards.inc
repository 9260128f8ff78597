/* Buckets on -X^2 + Y^2 = 1 + d X^2 Y^2, the twisted Edwards form of y^2 = x^3 + 1: section 5.3 of "EdMSM:
 * Multi-Scalar-Multiplication for SNARKs and Faster Montgomery multiplication". With s = sqrt 3,
 *
 *   X = f (x + 1)/y,  Y = (x + 1 - s)/(x + 1 + s)
 *
 * The addition law has exceptions on the curve, but none inside the subgroup.
 *
 * Needs: msm.h, EDWARDS_S, EDWARDS_F and EDWARDS_2D.
 */

/* Extended coordinates: (x/z, y/z), with t z = x y. */
typedef struct {
    fe x, y, z, t;
} bucket;

typedef edwards_base bucket_base;

static void bucket_clear(bucket *r)
{
    memset(r, 0, sizeof *r);
    fe_set_one(&r->y);
    fe_set_one(&r->z);
}

/* r += q, given q's y - x and y + x, with c = 2d t t_q and d = 2 z z_q. Cost: 6M. */
static void finish_addition(bucket *r, const fe *difference, const fe *sum, const fe *c, const fe *d,
                            bool negate_c)
{
    fe a, b, e, h, outer[2];

    fp_butterfly(&b, &a, &r->y, &r->x);
    fe_mul(&a, &a, difference);
    fe_mul(&b, &b, sum);
    fp_butterfly(&outer[negate_c], &outer[!negate_c], d, c);
    fp_butterfly(&h, &e, &b, &a);
    fe_mul(&r->z, &outer[0], &outer[1]);
    fe_mul(&r->x, &e, &outer[1]);
    fe_mul(&r->y, &h, &outer[0]);
    fe_mul(&r->t, &e, &h);
}

/* Cost: 7M. */
static void bucket_add_base_vartime(bucket *r, const bucket_base *base, bool subtract)
{
    fe c, d;

    fe_mul(&c, &r->t, &base->product);
    fe_double(&d, &r->z);
    finish_addition(r, &base->y_with_x[subtract], &base->y_with_x[!subtract], &c, &d, subtract);
}

/* Cost: 9M. */
static void bucket_add_vartime(bucket *r, const bucket *a)
{
    fe sum, difference, c, d;

    fp_butterfly(&sum, &difference, &a->y, &a->x);
    fe_mul(&c, &r->t, &a->t);
    fe_mul(&d, &r->z, &a->z);
    fe_mul(&c, &c, &EDWARDS_2D);
    fe_double(&d, &d);
    finish_addition(r, &difference, &sum, &c, &d, false);
}

/* Back by x + 1 = s (1 + Y)/(1 - Y) and y = f (x + 1)/X. The identity has X = 0, and so gets Z = 0. */
static void bucket_to_point(ec_point *r, const bucket *a)
{
    fe above, below, t;

    fp_butterfly(&above, &below, &a->z, &a->y);
    fe_mul(&above, &above, &EDWARDS_S);
    fe_mul(&r->Z, &below, &a->x);

    fe_sub(&t, &above, &below);
    fe_mul(&t, &t, &a->x);
    fe_mul(&r->X, &t, &r->Z);

    fe_sqr(&t, &r->Z);
    fe_mul(&t, &t, &above);
    fe_mul(&t, &t, &a->z);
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
