/* The bucket method on projective buckets, with the usual running sum.
 *
 * Needs: ec.h; the types bucket and bucket_base; bucket_clear, bucket_add_base_vartime, bucket_add_vartime
 * and bucket_to_point.
 */
#include "msm/terms.h"

static void fill_buckets_vartime(bucket *cells, const msm_slice *slice, unsigned part)
{
    enum { AHEAD = 2 };
    const msm_terms *terms = slice->terms;
    const uint8_t *bases =
        part > 0 ? (const void *)((const bucket_base *)terms->images + part - 1) : terms->points;
    const size_t stride = part > 0 ? (terms->parts - 1) * sizeof(bucket_base) : terms->stride;
    msm_window window;

    if (!find_window_vartime(&window, slice, slice->first_window, part))
        return;
    for (size_t i = slice->first_point; i < slice->end_point; i++) {
        const int32_t digit = window_digit(&window, i);
        const int32_t later = i + AHEAD < slice->end_point ? window_digit(&window, i + AHEAD) : 0;
        bucket_base base;

        if (later != 0)
            prefetch_bytes(&cells[digit_size(later) - 1], sizeof *cells);
        if (digit != 0)
            bucket_add_base_vartime(&cells[digit_size(digit) - 1],
                                    memcpy(&base, bases + i * stride, sizeof base), digit < 0);
    }
}

/* For a slice of one window, with memory for 2^(width - 1) buckets. */
static void sum_projective_vartime(ec_point *r, const msm_slice *slice, void *memory)
{
    const size_t count = (size_t)1 << (window_width_vartime(slice, slice->first_window) - 1);
    bucket *cells = memory, running, total;

    for (size_t i = 0; i < count; i++)
        bucket_clear(&cells[i]);
    for (unsigned part = 0; part < slice->terms->parts; part++)
        fill_buckets_vartime(cells, slice, part);

    bucket_clear(&running);
    bucket_clear(&total);
    for (size_t i = count; i-- > 0;) {
        bucket_add_vartime(&running, &cells[i]);
        bucket_add_vartime(&total, &running);
    }
    bucket_to_point(r, &total);
}
