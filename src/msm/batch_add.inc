/* Affine additions that share one inversion, by Montgomery's trick. Cost: 5M + S each.
 *
 * Needs: ec.h.
 */
#include "msm/buckets.h"

typedef struct {
    fe rise, run; /* the slope; rise is later multiplied by every run before it */
} slope;

/* For equal x: a tangent, or else the identity, which gets a harmless slope. */
static void exceptional_slope_vartime(slope *s, addition *item)
{
    const ec_affine *a = item->a;

    item->vanished = !fe_is_zero(&s->rise) || fe_is_zero(&a->y);
    fe_sqr(&s->run, &a->x);
    fe_mul_small(&s->rise, &s->run, 3);
    fe_double(&s->run, &a->y);
    if (item->vanished)
        fe_set_one(&s->run);
}

static void add_batch_vartime(addition *batch, size_t n, void *scratch)
{
    enum { AHEAD = 8 };
    slope *slopes = scratch;
    fe product, lambda, t;

    fe_set_one(&product);
    for (size_t i = 0; i < n; i++) {
        const ec_affine *a = batch[i].a, *b = batch[i].b;
        const fe *const b_y[2] = {&b->y, &t};
        slope *s = &slopes[i];

        if (i + AHEAD < n) {
            prefetch_bytes(batch[i + AHEAD].a, sizeof *a);
            prefetch_bytes(batch[i + AHEAD].b, sizeof *b);
        }
        fe_neg(&t, &b->y);
        fe_sub(&s->run, &b->x, &a->x);
        fe_sub(&s->rise, b_y[batch[i].subtract], &a->y);
        if (fe_is_zero(&s->run))
            exceptional_slope_vartime(s, &batch[i]);
        fe_mul(&s->rise, &s->rise, &product);
        fe_mul(&product, &product, &s->run);
    }
    fe_inv(&product, &product);
    for (size_t i = n; i-- > 0;) {
        const ec_affine *a = batch[i].a, *b = batch[i].b;
        ec_affine *sum = batch[i].sum;

        fe_mul(&lambda, &slopes[i].rise, &product);
        fe_add(&t, &a->x, &b->x);
        fe_sqr(&sum->x, &lambda);
        fe_sub(&sum->x, &sum->x, &t);
        fe_mul(&product, &product, &slopes[i].run);
        fe_sub(&t, &a->x, &sum->x);
        fe_mul(&t, &t, &lambda);
        fe_sub(&sum->y, &t, &a->y);
    }
}

static adder scalar_adder(void)
{
    return (adder){add_batch_vartime, sizeof(ec_affine), sizeof(slope)};
}
