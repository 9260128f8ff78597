/* The bucket method on projective buckets, with the usual running sum.
 *
 * Needs: ec.h; the types bucket and bucket_base; bucket_clear, bucket_add_base_vartime, bucket_add_vartime
 * and bucket_to_point.
 */
#include "msm/terms.h"

static void fill_buckets_vartime(bucket *cells, const msm_window *window, const bucket_base *bases,
                                 size_t term, size_t count)
{
    enum { AHEAD = 2 };

    for (size_t i = 0; i < count; i++) {
        const int32_t digit = window_digit(window, term + i);
        const int32_t later = i + AHEAD < count ? window_digit(window, term + i + AHEAD) : 0;

        if (later != 0)
            prefetch_bytes(&cells[digit_size(later) - 1], sizeof *cells);
        if (digit != 0)
            bucket_add_base_vartime(&cells[digit_size(digit) - 1], &bases[i], digit < 0);
    }
}

/* For a slice of one window, with memory for 2^(width - 1) buckets. */
static void sum_projective_vartime(ec_point *r, const msm_slice *slice, void *memory)
{
    const msm_terms *terms = slice->terms;
    const msm_window window = window_of_vartime(terms, slice->windows, slice->first_window);
    const size_t count = (size_t)1 << (window.width - 1), first = slice->first_point;
    const bucket_base *points = terms->points, *images = terms->images;
    bucket *cells = memory, running, total;

    for (size_t i = 0; i < count; i++)
        bucket_clear(&cells[i]);
    for (size_t part = 0; part < terms->parts; part++)
        fill_buckets_vartime(cells, &window,
                             part > 0 ? &images[(part - 1) * terms->n + first] : &points[first],
                             part * terms->n + first, slice->end_point - first);

    bucket_clear(&running);
    bucket_clear(&total);
    for (size_t i = count; i-- > 0;) {
        bucket_add_vartime(&running, &cells[i]);
        bucket_add_vartime(&total, &running);
    }
    bucket_to_point(r, &total);
}
