/* The terms of an MSM as the bucket method reads them: points, and signed scalars cut into windows. */
#ifndef THIMBLE_MSM_TERMS_H
#define THIMBLE_MSM_TERMS_H

#include "ec/digits.h"

/* These keep every index within a bucket's reference. */
enum { MSM_MAX_CHUNK = 1 << 24, MSM_MAX_PARTS = 32 };

/* Each of n points gives `parts` terms: itself and its images. The images are either those under the
 * endomorphism, each with a scalar of its own, or multiples by 2^span, 2^(2 span), ... from a table, each of
 * which takes its own span of the one scalar's bits. */
typedef struct {
    size_t n;
    unsigned parts;
    unsigned span; /* 0 without a table */
    const void *points;
    size_t stride;      /* in bytes */
    const void *images; /* parts - 1 for one point after another */

    /* Scalars in two's complement, word by word, so that a window reads one or two runs of memory: word w of
     * the scalar of point i is planes[w pitch + i]. An image's own scalar is part_words planes further on
     * than the one before. The identity has the scalar zero. */
    uint64_t *planes;
    size_t pitch;
    unsigned part_words;
    unsigned bits; /* enough for each scalar, with its sign */
} msm_terms;

/* The bits that windows have to cover. */
static inline unsigned terms_covered_bits(const msm_terms *terms)
{
    return terms->span > 0 ? MIN(terms->span, terms->bits) : terms->bits;
}

/* One task of the bucket method: some consecutive windows of some consecutive points. Its sum leaves out the
 * weight of its first window. */
typedef struct {
    const msm_terms *terms;
    unsigned windows; /* of the whole scalar */
    unsigned first_window, end_window;
    size_t first_point, end_point;
} msm_slice;

/* Windows of nearly equal width cover the bits, the wider ones first. */
static inline unsigned window_start_vartime(const msm_terms *terms, unsigned windows, unsigned index)
{
    const unsigned bits = terms_covered_bits(terms);

    return bits / windows * index + MIN(index, bits % windows);
}

static inline unsigned window_width_vartime(const msm_slice *slice, unsigned index)
{
    return window_start_vartime(slice->terms, slice->windows, index + 1) -
           window_start_vartime(slice->terms, slice->windows, index);
}

/* How to read one window of one part. */
typedef struct {
    const uint64_t *low, *high; /* the planes that hold its bits and the one below them */
    unsigned shift, width;
    uint32_t mask;
} msm_window;

/* False if it lies past the end of the scalars. */
static inline bool find_window_vartime(msm_window *w, const msm_slice *slice, unsigned index, unsigned part)
{
    const msm_terms *terms = slice->terms;
    const uint64_t *planes = terms->planes + (size_t)part * terms->part_words * terms->pitch;
    const unsigned first = part * terms->span + window_start_vartime(terms, slice->windows, index);

    if (first >= terms->bits)
        return false;
    w->width = MIN(window_width_vartime(slice, index), terms->bits - first);
    w->low = planes + (first > 0 ? (first - 1) / 64 * terms->pitch : 0);
    w->high = planes + (first + w->width - 1) / 64 * terms->pitch;
    w->shift = (first + 63) % 64;
    w->mask = (UINT32_C(2) << w->width) - (first > 0 ? 1 : 2);
    return true;
}

static inline int32_t window_digit(const msm_window *w, size_t point)
{
    const uint64_t bits = w->low[point] >> w->shift | w->high[point] << 1 << (63 - w->shift);

    return booth_digit((uint32_t)bits & w->mask, w->width);
}

#endif
