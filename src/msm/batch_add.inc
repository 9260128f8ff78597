/* Additions in chord form (chord_form.h) on lanes, sharing one inversion by Montgomery's trick. Cost: 5M + S
 * each.
 *
 * Coordinates stay in their stored form. A slope is a ratio of two, so it comes out entered, and dividing it
 * by the s of lanes.h, once for the whole batch, makes its square a stored value too.
 *
 * Needs: ec.h and lanes.h.
 */
#include "msm/additions.h"

LANES_DECLARE(adder_function, EC_NAME, adder);

/* LANES additions in progress. */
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
    if (!WEIERSTRASS_A_IS_ZERO) {
        lanes_broadcast(&t, &WEIERSTRASS_A);
        lanes_add(&u, &u, &t);
    }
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

/* A product takes longer to finish than to issue, and so do the carries of a sum. Both loops below are
 * therefore pipelined: each step stands next to steps of other chords, which do not wait for it. */
static void multiply_runs_vartime(lanes *product, const additions *batch, size_t n)
{
    enum { AHEAD = LANES > 1 ? 24 : 8 };
    chord *chords = batch->scratch;
    lanes_loose rise[2];

    lanes_set_one(product);
    begin_chords_vartime(&chords[0], &rise[0], batch, 0);
    for (size_t i = 0; i < n / LANES; i++) {
        prefetch_operands(batch, i * LANES + AHEAD, n);
        lanes_mul(&chords[i].rise, &rise[i % 2], &product->loose);
        if (i + 1 < n / LANES)
            begin_chords_vartime(&chords[i + 1], &rise[(i + 1) % 2], batch, (i + 1) * LANES);
        lanes_mul(product, &product->loose, &chords[i].run);
    }
}

/* x = slope^2 - x_a - x_b,  y = slope (x_a - x) - y_a */
static void finish_chords(lanes *inverse, const additions *batch, size_t n)
{
    const chord *chords = batch->scratch;
    const size_t count = n / LANES;
    lanes slopes[2], square, x, y, back;

    lanes_set_zero(&back);
    x = y = square = back;
    for (size_t step = 0; step < count + 2; step++) {
        /* The chords that get their slope, their x and their y in this step; past the ends they wrap around.
         */
        const size_t first = count - 1 - step, second = first + 1, third = first + 2;

        if (first < count)
            lanes_mul(&slopes[first % 2], &chords[first].rise.loose, &inverse->loose);
        if (second < count) {
            lanes_sub(&x, &square, &chords[second].x_sum);
            lanes_sub_loose(&back.loose, &chords[second].x, &x);
        }
        if (first < count)
            lanes_mul(inverse, &inverse->loose, &chords[first].run);
        if (third < count) {
            lanes_sub(&y, &y, &chords[third].y);
            lanes_store(batch->sum + third * LANES, offsetof(ec_affine, y), &y);
        }
        if (first < count)
            lanes_sqr(&square, &slopes[first % 2].loose);
        if (second < count) {
            lanes_store(batch->sum + second * LANES, offsetof(ec_affine, x), &x);
            lanes_mul_scaled_up(&y, &slopes[second % 2], &back.loose);
        }
    }
}

static void add_batch_vartime(const additions *batch, size_t n)
{
    lanes product;

    for (; n % LANES != 0; n++) {
        batch->a[n] = batch->a[n - 1];
        batch->b[n] = batch->b[n - 1];
        batch->sum[n] = batch->sum[n - 1];
        batch->subtract[n] = batch->subtract[n - 1];
    }
    multiply_runs_vartime(&product, batch, n);
    lanes_inv(&product, &product);
    lanes_scale_down(&product, &product);
    finish_chords(&product, batch, n);
}

adder LANES_NAME(EC_NAME, adder)(void)
{
    adder how = {NULL, sizeof(ec_affine), sizeof(chord) / LANES, LANES};

    how.add = add_batch_vartime; /* in the initialiser, it could become data that needs relocating */
    return how;
}
