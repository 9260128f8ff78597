/* Horner's rule, whose running values are the quotient by X - z.
 *
 * Needs: lanes.h, bound to a prime field.
 *
 * The rule is serial, so a block of coefficients is cut into segments, one to a lane. Running each from zero
 * gives its value at z, and the rule in z^length over those gives the value that each should have started
 * from. If the quotient is wanted, the segments run again from there.
 */
#include "fp/arrays/arrays.h"

/* Independent chains hide the latency of a product. The longest segment is odd to spread them over the cache.
 */
enum { STRANDS = 2, SEGMENTS = STRANDS * LANES, SHORTEST_SEGMENT = 4, LONGEST_SEGMENT = 255 };

static void horner_serial(fp *quotient, fp *running, const fp *f, size_t n, const fp *z)
{
    fp next;

    for (size_t i = n; i-- > 0;) {
        fp_mul(&next, running, z);
        fp_add(&next, &next, &f[i]);
        if (quotient)
            quotient[i] = *running;
        *running = next;
    }
    WIPE(next);
}

/* horner_serial on each segment. z is entered. */
static void horner_segments(fp *quotient, fp running[SEGMENTS], const fp *f, size_t length, const lanes *z)
{
    lanes chains[STRANDS], coefficient;
    const void *from[SEGMENTS];
    void *to[SEGMENTS];

    for (size_t k = 0; k < SEGMENTS; k++) {
        from[k] = f + k * length;
        to[k] = quotient ? quotient + k * length : NULL;
    }
    for (size_t c = 0; c < STRANDS; c++)
        lanes_load_array(&chains[c], running + c * LANES, LANES);
    for (size_t i = length; i-- > 0;) {
        for (size_t c = 0; c < STRANDS; c++) {
            lanes_load(&coefficient, from + c * LANES, i * sizeof *f);
            if (quotient)
                lanes_store(to + c * LANES, i * sizeof *f, &chains[c]);
            lanes_mul(&chains[c], &chains[c].loose, &z->loose);
            lanes_add(&chains[c], &chains[c], &coefficient);
        }
    }
    for (size_t c = 0; c < STRANDS; c++)
        lanes_store_array(running + c * LANES, LANES, &chains[c]);
    WIPE(chains);
    WIPE(coefficient);
}

/* r = z^length, and is not z. */
static void segment_power(fp *r, const fp *z, size_t length)
{
    *r = FP_ONE;
    for (size_t bit = (LONGEST_SEGMENT + 1) / 2; bit > 0; bit >>= 1) {
        fp_sqr(r, r);
        if (length & bit)
            fp_mul(r, r, z);
    }
}

static void horner_block(fp *quotient, fp *running, const fp *f, size_t length, const fp *z)
{
    fp values[SEGMENTS] = {{{0}}}, power;
    lanes entered;

    lanes_broadcast(&entered, z);
    lanes_enter(&entered, &entered);
    segment_power(&power, z, length);
    horner_segments(NULL, values, f, length, &entered);
    horner_serial(values, running, values, SEGMENTS, &power);
    if (quotient)
        horner_segments(quotient, values, f, length, &entered);
    WIPE(values);
    WIPE(power);
    WIPE(entered);
}

void LANES_NAME(FP_NAME, horner)(fp *quotient, fp *running, const fp *f, size_t n, const fp *z)
{
    while (LANES > 1 && n >= (size_t)SEGMENTS * SHORTEST_SEGMENT) {
        const size_t length = MIN(n / SEGMENTS, LONGEST_SEGMENT);

        n -= SEGMENTS * length;
        horner_block(quotient ? quotient + n : NULL, running, f + n, length, z);
    }
    horner_serial(quotient, running, f, n, z);
}
