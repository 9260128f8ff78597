/* Many inversions by Montgomery's trick, with a running product in each lane.
 *
 * Needs: lanes.h, bound to a prime field.
 */
#include "fp/arrays/arrays.h"

/* Loads up to LANES elements with one in place of zero, and tells where that was. */
static inline lanes_mask load_nonzero(lanes *r, const fp *a, size_t count, const lanes *one)
{
    lanes zero;

    lanes_set_zero(&zero);
    lanes_load_array(r, a, count);

    const lanes_mask is_zero = lanes_same(r, &zero);
    lanes_select(&r->loose, &r->loose, &one->loose, is_zero);
    return is_zero;
}

/* 1 <= n <= LANES FE_INV_BATCH elements share one inversion. Cost: three products each.
 *
 * The stored a is taken for the entered a/s^2, whose entered inverse is the stored s^4/a. Every result has
 * the inverse of the whole product as a factor, so leaving that twice corrects them all. */
static void invert_block(fp *out, const fp *a, size_t n)
{
    const size_t rows = CEIL_DIV(n, LANES);
    lanes before[FE_INV_BATCH], running, factor, one, zero;

    lanes_set_zero(&zero);
    lanes_set_one(&one);
    running = one;
    for (size_t row = 0; row < rows; row++) {
        (void)load_nonzero(&factor, a + row * LANES, MIN(n - row * LANES, LANES), &one);
        before[row] = running;
        lanes_mul(&running, &running.loose, &factor.loose);
    }
    lanes_inv(&running, &running);
    lanes_leave(&running, &running);
    lanes_leave(&running, &running);
    for (size_t row = rows; row-- > 0;) {
        const size_t count = MIN(n - row * LANES, LANES);
        const lanes_mask is_zero = load_nonzero(&factor, a + row * LANES, count, &one);
        lanes *inverse = &before[row];

        lanes_mul(inverse, &inverse->loose, &running.loose);
        lanes_mul(&running, &running.loose, &factor.loose);
        lanes_select(&inverse->loose, &inverse->loose, &zero.loose, is_zero);
        lanes_store_array(out + row * LANES, count, inverse);
    }
    thimble_wipe(before, rows * sizeof *before);
    WIPE(running);
    WIPE(factor);
}

void LANES_NAME(FP_NAME, inv_array)(fp *out, const fp *a, size_t n)
{
    const size_t block = (size_t)LANES * FE_INV_BATCH;

    for (size_t first = 0; first < n; first += block)
        invert_block(out + first, a + first, MIN(n - first, block));
}
