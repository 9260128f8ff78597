/* Affine additions on lanes, sharing one inversion by Montgomery's trick. Cost: 5M + S each.
 *
 * Coordinates stay in their stored form. A slope is a ratio of two, so it comes out entered, and dividing it
 * by the s of lanes.h, once for the whole batch, makes its square a stored value too.
 *
 * Needs: ec.h and lanes.h.
 */
#include "msm/additions.h"

LANES_DECLARE(adder_function, EC_NAME, adder);

/* What the way out keeps for the way back. */
typedef struct {
    lanes x, y, x_sum; /* of a, and the sum of both x */
    lanes rise;        /* times every run before it */
    lanes_loose run;
} chord;

/* Where x is equal, the line is a tangent; or else the sum is the identity, and gets a harmless slope. */
static NOINLINE lanes_mask take_tangents_vartime(chord *c, lanes_loose *rise, const lanes *other_y,
                                                 lanes_mask subtract, lanes_mask equal_x)
{
    lanes t, u;

    lanes_add(&t, &c->y, other_y);

    const lanes_mask equal_y = lanes_same(&c->y, other_y), opposite_y = lanes_is_zero(&t);
    const lanes_mask doubled = (subtract & opposite_y & ~equal_y) | (~subtract & equal_y & ~opposite_y);
    const lanes_mask vanished = equal_x & ~doubled;

    lanes_enter(&t, &c->x);
    lanes_mul(&t, &t.loose, &c->x.loose);
    lanes_add(&u, &t, &t);
    lanes_add(&u, &u, &t);
    lanes_select(rise, rise, &u.loose, equal_x);
    lanes_add(&u, &c->y, &c->y);
    lanes_select(&c->run, &c->run, &u.loose, equal_x);
    if (vanished) {
        lanes_set_one(&u);
        lanes_select(&c->run, &c->run, &u.loose, vanished);
    }
    return vanished;
}

static inline void begin_chords_vartime(chord *c, lanes_loose *rise, const additions *batch, size_t i)
{
    const lanes_mask subtract = lanes_mask_of(batch->subtract + i);
    lanes other;

    lanes_load(&c->x, batch->a + i, offsetof(ec_affine, x));
    lanes_load(&other, batch->b + i, offsetof(ec_affine, x));

    const lanes_mask equal_x = lanes_same(&c->x, &other);
    lanes_sub_loose(&c->run, &other, &c->x);
    lanes_add(&c->x_sum, &other, &c->x);
    lanes_load(&c->y, batch->a + i, offsetof(ec_affine, y));
    lanes_load(&other, batch->b + i, offsetof(ec_affine, y));
    lanes_signed_sub_loose(rise, subtract, &other, &c->y);

    memset(batch->vanished + i, 0, LANES);
    if (equal_x) {
        const lanes_mask vanished = take_tangents_vartime(c, rise, &other, subtract, equal_x);

        for (size_t lane = 0; lane < LANES; lane++)
            batch->vanished[i + lane] = vanished >> lane & 1;
    }
}

static inline void prefetch_operands(const additions *batch, size_t first, size_t n)
{
    for (size_t i = first; i < first + LANES && first < n; i++) {
        prefetch_bytes(batch->a[i], sizeof(ec_affine));
        prefetch_bytes(batch->b[i], sizeof(ec_affine));
    }
}

static void add_batch_vartime(const additions *batch, size_t n)
{
    enum { AHEAD = LANES > 1 ? 24 : 8 };
    chord *chords = batch->scratch;
    lanes product, slope, x, y;
    lanes_loose t;

    for (; n % LANES != 0; n++) {
        batch->a[n] = batch->a[n - 1];
        batch->b[n] = batch->b[n - 1];
        batch->sum[n] = batch->sum[n - 1];
        batch->subtract[n] = batch->subtract[n - 1];
    }

    lanes_set_one(&product);
    for (size_t i = 0; i < n; i += LANES) {
        chord *c = &chords[i / LANES];

        prefetch_operands(batch, i + AHEAD, n);
        begin_chords_vartime(c, &t, batch, i);
        lanes_mul(&c->rise, &t, &product.loose);
        lanes_mul(&product, &product.loose, &c->run);
    }
    lanes_inv(&product, &product);
    lanes_scale_down(&product, &product);

    /* x = slope^2 - x_a - x_b,  y = slope (x_a - x) - y_a */
    for (size_t i = n / LANES; i-- > 0;) {
        const chord *c = &chords[i];

        lanes_mul(&slope, &c->rise.loose, &product.loose);
        lanes_sqr(&x, &slope.loose);
        lanes_mul(&product, &product.loose, &c->run);
        lanes_sub(&x, &x, &c->x_sum);
        lanes_sub_loose(&t, &c->x, &x);
        lanes_mul_scaled_up(&y, &slope, &t);
        lanes_store(batch->sum + i * LANES, offsetof(ec_affine, x), &x);
        lanes_sub(&y, &y, &c->y);
        lanes_store(batch->sum + i * LANES, offsetof(ec_affine, y), &y);
    }
}

adder LANES_NAME(EC_NAME, adder)(void)
{
    adder how = {NULL, sizeof(ec_affine), sizeof(chord) / LANES, LANES};

    how.add = add_batch_vartime; /* in the initialiser, it could become data that needs relocating */
    return how;
}
