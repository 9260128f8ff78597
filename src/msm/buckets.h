/* Buckets of affine points, for any group. Additions wait until a batch of them can share one inversion.
 *
 * A bucket holds at most one point, by reference. A second one takes the first away into the batch, and
 * leaves the bucket empty; their sum later arrives like any other point. So no two additions ever conflict,
 * and however the points fall, a bucket of k points costs k - 1 additions in full batches.
 */
#ifndef THIMBLE_MSM_BUCKETS_H
#define THIMBLE_MSM_BUCKETS_H

#include "msm/additions.h"
#include "msm/terms.h"

/* A point and a sign: bit 0 negates, bits 1 and 2 name the source, and the rest is an index. 0 is none. */
typedef uint32_t point_ref;

typedef enum {
    SOURCE_OWNED,    /* a cell with this one reference, which is freed when it is used */
    SOURCE_BORROWED, /* a cell with several */
    SOURCE_POINTS,
    SOURCE_IMAGES,
    SOURCE_COUNT
} point_source;

enum { REF_INDEX_SHIFT = 3 };

static inline point_ref make_ref(point_source source, size_t index, bool negate)
{
    return (point_ref)(index << REF_INDEX_SHIFT) | (point_ref)source << 1 | negate;
}

typedef struct {
    point_ref a, b;
    uint32_t bucket, cell;
} waiting_addition;

typedef struct {
    adder adder;
    const uint8_t *sources[SOURCE_COUNT];
    size_t strides[SOURCE_COUNT];
    point_ref *held; /* by each bucket */

    waiting_addition *waiting;
    size_t waiting_count, batch_size;
    additions batch;

    uint8_t *cells; /* where sums live */
    uint32_t *free_cells;
    size_t free_count;
} buckets;

size_t thimble_buckets_bytes(const adder *how, size_t count, size_t batch_size);

/* Lay out `count` empty buckets in that much memory, aligned as a job's. */
void thimble_buckets_begin(buckets *b, const adder *how, size_t count, size_t batch_size, void *memory,
                           const void *points, const void *images);

void thimble_buckets_add_vartime(buckets *b, size_t bucket, point_ref point);

/* Finish every addition, so that each bucket holds its sum. */
void thimble_buckets_settle_vartime(buckets *b);

/* Add the terms of a slice, which become the sources. Its window i has the buckets from i `spacing` on, for
 * the digits 1, 2, 3, ... in size. */
void thimble_buckets_fill_vartime(buckets *b, const msm_slice *slice, size_t spacing);

/* Settle such windows, and leave in the bucket of each digit 2^j all that its window adds with that weight.
 */
void thimble_buckets_fold_vartime(buckets *b, size_t windows, size_t spacing);

/* The point that a bucket holds, or NULL. */
const void *thimble_buckets_point(const buckets *b, size_t bucket, bool *negated);

#endif
