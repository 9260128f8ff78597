/* The terms of an MSM as the bucket method reads them: points, and signed scalars cut into windows. */
#ifndef THIMBLE_MSM_TERMS_H
#define THIMBLE_MSM_TERMS_H

#include "ec/digits.h"

/* Each of n points gives `parts` terms: itself, and its images under the endomorphism. Part j of point i is
 * term j n + i. */
typedef struct {
    size_t n;
    unsigned parts;
    const void *points; /* part 0 */
    const void *images; /* the other parts, one after another */

    /* Scalars in two's complement, word by word: word w of term t is planes[w parts n + t]. A window then
     * reads one or two runs of memory. A term whose point is the identity has the scalar zero. */
    uint64_t *planes;
    unsigned bits; /* enough for each of them, with its sign */
} msm_terms;

/* Windows of nearly equal width cover the bits, the wider ones first. */
static inline unsigned window_start(unsigned bits, unsigned windows, unsigned index)
{
    return bits / windows * index + MIN(index, bits % windows);
}

typedef struct {
    unsigned first, width;
    const uint64_t *low, *high; /* the planes that hold its bits and the one below them */
    unsigned shift;
    uint32_t mask;
} msm_window;

static inline msm_window window_of_vartime(const msm_terms *terms, unsigned windows, unsigned index)
{
    const size_t plane = terms->parts * terms->n;
    const unsigned first = window_start(terms->bits, windows, index);
    const unsigned end = window_start(terms->bits, windows, index + 1);

    return (msm_window){
        .first = first,
        .width = end - first,
        .low = terms->planes + (first > 0 ? (first - 1) / 64 * plane : 0),
        .high = terms->planes + (end - 1) / 64 * plane,
        .shift = (first + 63) % 64,
        .mask = (UINT32_C(2) << (end - first)) - (first > 0 ? 1 : 2),
    };
}

static inline int32_t window_digit(const msm_window *w, size_t term)
{
    const uint64_t bits = w->low[term] >> w->shift | w->high[term] << 1 << (63 - w->shift);

    return booth_digit((uint32_t)bits & w->mask, w->width);
}

/* One task of the bucket method: some consecutive windows of some consecutive points. Its sum leaves out the
 * weight of its first window. */
typedef struct {
    const msm_terms *terms;
    unsigned windows; /* of the whole scalar */
    unsigned first_window, end_window;
    size_t first_point, end_point;
} msm_slice;

#endif
