/* Fixed powers in a prime field, on lanes. Values are entered, in and out.
 *
 * Needs: lanes.h.
 */
#include "core/yield.h"

/* A power is one chain of dependent products, which leaves a scalar processor room for a second. */
enum { SIDE_BY_SIDE = LANES == 1 && !COMPACT ? 2 : 1, WIDEST_WINDOW = THIMBLE_WINDOW };

/* Takes from the top of the exponent's `left` bits a single zero, or else the longest window that is odd. */
static uint64_t take_window(const uint64_t exponent[FP_WORDS], size_t *left)
{
    unsigned width = words_bits(exponent, FP_WORDS, *left - 1, 1) ? (unsigned)MIN(*left, WIDEST_WINDOW) : 1;
    uint64_t window = words_bits(exponent, FP_WORDS, *left - width, width);

    for (; width > 1 && window % 2 == 0; width--)
        window /= 2;
    *left -= width;
    return window;
}

/* r = a^exponent in the first n <= SIDE_BY_SIDE LANES elements, by sliding windows. Constant time in a only.
 */
static OWN_FRAME void pow_public(lanes *r, const lanes *a, size_t n, const uint64_t exponent[FP_WORDS])
{
    const size_t count = SIDE_BY_SIDE > 1 ? n : 1;
    lanes odd[1 << (WIDEST_WINDOW - 1)][SIDE_BY_SIDE];
    size_t left = words_bit_length_vartime(exponent, FP_WORDS);
    const uint64_t leading = left > 0 ? take_window(exponent, &left) : 0;

    for (size_t k = 0; k < count; k++) {
        odd[0][k] = a[k];
        lanes_sqr_first(&r[k], &a[k].loose, n);
        for (size_t i = 1; i < COUNT_OF(odd); i++)
            lanes_mul_first(&odd[i][k], &odd[i - 1][k].loose, &r[k].loose, n);
        r[k] = odd[leading / 2][k];
        if (leading == 0)
            lanes_set_one(&r[k]);
    }
    for (size_t squared = left; left > 0;) {
        const uint64_t window = take_window(exponent, &left);

        YIELD();
        for (; squared > left; squared--) {
            for (size_t k = 0; k < count; k++)
                lanes_sqr_first(&r[k], &r[k].loose, n);
        }
        for (size_t k = 0; window != 0 && k < count; k++)
            lanes_mul_first(&r[k], &r[k].loose, &odd[window / 2][k].loose, n);
    }
    WIPE(odd);
}
