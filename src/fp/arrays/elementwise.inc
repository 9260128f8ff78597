/* Sums and products of arrays, element by element, and their inner product.
 *
 * Needs: lanes.h, bound to a prime field.
 */
#include "fp/arrays/arrays.h"

typedef void lanes_operation(lanes *r, const lanes *a, const lanes *b);

static ALWAYS_INLINE void combine_arrays(fp *out, const fp *a, const fp *b, size_t n,
                                         lanes_operation *combine)
{
    lanes x, y;

    for (size_t i = 0; i < n; i += LANES) {
        const size_t count = MIN(n - i, LANES);

        lanes_load_array(&x, a + i, count);
        lanes_load_array(&y, b + i, count);
        combine(&x, &x, &y);
        lanes_store_array(out + i, count, &x);
    }
    WIPE(x);
    WIPE(y);
}

void LANES_NAME(FP_NAME, add_array)(fp *out, const fp *a, const fp *b, size_t n)
{
    combine_arrays(out, a, b, n, lanes_add);
}

void LANES_NAME(FP_NAME, sub_array)(fp *out, const fp *a, const fp *b, size_t n)
{
    combine_arrays(out, a, b, n, lanes_sub);
}

void LANES_NAME(FP_NAME, mul_array)(fp *out, const fp *a, const fp *b, size_t n)
{
    combine_arrays(out, a, b, n, lanes_mul_stored);
}

void LANES_NAME(FP_NAME, scale_array)(fp *out, const fp *a, const fp *k, size_t n)
{
    lanes x, factor;

    lanes_broadcast(&factor, k);
    lanes_enter(&factor, &factor);
    for (size_t i = 0; i < n; i += LANES) {
        const size_t count = MIN(n - i, LANES);

        lanes_load_array(&x, a + i, count);
        lanes_mul(&x, &x.loose, &factor.loose);
        lanes_store_array(out + i, count, &x);
    }
    WIPE(x);
    WIPE(factor);
}

/* Every product lacks a factor s^2, which the sum receives by entering. */
void LANES_NAME(FP_NAME, inner_product)(fp *out, const fp *a, const fp *b, size_t n)
{
    lanes x, y, sum;
    fp parts[LANES];

    lanes_set_zero(&sum);
    for (size_t i = 0; i < n; i += LANES) {
        const size_t count = MIN(n - i, LANES);

        lanes_load_array(&x, a + i, count);
        lanes_load_array(&y, b + i, count);
        lanes_mul(&x, &x.loose, &y.loose);
        lanes_add(&x, &x, &sum);
        lanes_select(&sum.loose, &sum.loose, &x.loose, ALL_LANES >> (LANES - count));
    }
    lanes_enter(&sum, &sum);
    lanes_store_array(parts, LANES, &sum);
    *out = parts[0];
    for (size_t i = 1; i < LANES; i++)
        fp_add(out, out, &parts[i]);
    WIPE(x);
    WIPE(y);
    WIPE(sum);
    WIPE(parts);
}
