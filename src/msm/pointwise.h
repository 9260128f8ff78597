/* Independent additions of points in chord form, the identity included, that wait to share their inversions.
 *
 * Needs: chord_form.h.
 *
 * A sum may be one of its own operands, but not an operand of another addition since the last pointwise_run.
 * Adding a point to itself doubles it, for about two products more.
 */
#ifndef THIMBLE_MSM_POINTWISE_H
#define THIMBLE_MSM_POINTWISE_H

#include "msm/additions.h"

typedef struct {
    adder adder;
    additions batch;
    size_t count, capacity;
} pointwise;

/* In additions_bytes(how, capacity) of memory, for a capacity that is a multiple of BATCH_STEP. */
static inline pointwise pointwise_begin(const adder *how, size_t capacity, void *memory)
{
    return (pointwise){*how, additions_lay_out(how, capacity, memory), 0, capacity};
}

/* Finish the additions that wait. */
static inline void pointwise_run_vartime(pointwise *p)
{
    if (p->count > 0)
        p->adder.add(&p->batch, p->count);
    for (size_t i = 0; i < p->count; i++) {
        if (p->batch.vanished[i])
            memset(p->batch.sum[i], 0, sizeof(ec_affine));
    }
    p->count = 0;
}

/* sum = a + b or a - b, now or by the next pointwise_run. */
static inline void pointwise_add_vartime(pointwise *p, ec_affine *sum, const ec_affine *a, const ec_affine *b,
                                         bool subtract)
{
    if (chord_is_identity_vartime(b)) {
        *sum = *a;
    } else if (chord_is_identity_vartime(a)) {
        *sum = *b;
        if (subtract)
            fe_neg(&sum->y, &sum->y);
    } else {
        p->batch.a[p->count] = a;
        p->batch.b[p->count] = b;
        p->batch.sum[p->count] = sum;
        p->batch.subtract[p->count] = subtract;
        if (++p->count == p->capacity)
            pointwise_run_vartime(p);
    }
}

#endif
