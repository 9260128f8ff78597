/* Buckets in extended Jacobian coordinates, for when there is too little work or memory to batch inversions.
 * (x, y, zz, zzz) stands for (x/zz, y/zzz), with zz^3 = zzz^2, and zz = 0 for the identity.
 *
 * Needs: chord_form.h.
 */

typedef struct {
    fe x, y, zz, zzz;
} bucket;

typedef ec_affine bucket_base;

static void bucket_clear(bucket *r)
{
    memset(r, 0, sizeof *r);
}

static void bucket_to_point(ec_point *r, const bucket *a)
{
    ec_from_chord_fractions(r, &a->x, &a->y, &a->zz, &a->zzz);
}

/* r += q, where q is over r's denominators. A tangent takes the same formulas, but for run^3 in x. Opposite
 * points, and a doubled one of order two, have run = 0, which gives zz = 0. */
static void add_over_same_denominators_vartime(bucket *r, const ec_affine *q)
{
    fe run, rise, square, cube, v;

    fe_sub(&run, &q->x, &r->x);
    fe_sub(&rise, &q->y, &r->y);

    const bool tangent = fe_is_zero(&run) && fe_is_zero(&rise);
    if (tangent) {
        fe_sqr(&square, &r->x);
        fe_mul_small(&rise, &square, 3);
        add_a_to_rise(&rise, &r->zz);
        fe_double(&run, &r->y);
    }
    fe_sqr(&square, &run);
    fe_mul(&cube, &square, &run);
    fe_mul(&v, &r->x, &square);
    fe_sqr(&r->x, &rise);
    if (!tangent)
        fe_sub(&r->x, &r->x, &cube);
    fe_mul(&r->zz, &r->zz, &square);
    fe_sub(&r->x, &r->x, &v);
    fe_sub(&r->x, &r->x, &v);
    fe_mul(&r->zzz, &r->zzz, &cube);
    fe_sub(&v, &v, &r->x);
    fe_mul_diff(&r->y, &rise, &v, &r->y, &cube);
}

/* Cost: 8M + 2S. */
static void bucket_add_base_vartime(bucket *r, const bucket_base *base, bool subtract)
{
    ec_affine q = *base;

    if (subtract)
        fe_neg(&q.y, &q.y);
    if (fe_is_zero(&r->zz)) {
        r->x = q.x;
        r->y = q.y;
        fe_set_one(&r->zz);
        fe_set_one(&r->zzz);
        return;
    }
    fe_mul(&q.x, &q.x, &r->zz);
    fe_mul(&q.y, &q.y, &r->zzz);
    add_over_same_denominators_vartime(r, &q);
}

/* Cost: 12M + 2S. */
static void bucket_add_vartime(bucket *r, const bucket *a)
{
    ec_affine q;

    if (fe_is_zero(&a->zz))
        return;
    if (fe_is_zero(&r->zz)) {
        *r = *a;
        return;
    }
    fe_mul(&q.x, &a->x, &r->zz);
    fe_mul(&q.y, &a->y, &r->zzz);
    fe_mul(&r->x, &r->x, &a->zz);
    fe_mul(&r->y, &r->y, &a->zzz);
    fe_mul(&r->zz, &r->zz, &a->zz);
    fe_mul(&r->zzz, &r->zzz, &a->zzz);
    add_over_same_denominators_vartime(r, &q);
}
