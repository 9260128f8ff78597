#include "msm/buckets.h"

/* A bucket keeps at most one cell, and an addition three. Cell 0 is never used, since reference 0 is none. */
static size_t count_cells(size_t count, size_t batch_size)
{
    return 1 + count + 3 * batch_size;
}

enum { PART_HELD, PART_WAITING, PART_BATCH, PART_FREE_CELLS, PART_CELLS, PART_END };

static void lay_out(size_t offsets[PART_END + 1], const adder *how, size_t count, size_t batch_size)
{
    const size_t cells = count_cells(count, batch_size);
    const size_t sizes[PART_END] = {
        [PART_HELD] = count * sizeof(point_ref),
        [PART_WAITING] = batch_size * sizeof(waiting_addition),
        [PART_BATCH] = additions_bytes(how, batch_size),
        [PART_FREE_CELLS] = cells * sizeof(uint32_t),
        [PART_CELLS] = cells * how->point_bytes,
    };

    offsets[0] = 0;
    for (size_t i = 0; i < PART_END; i++)
        offsets[i + 1] = offsets[i] + job_round_up(sizes[i]);
}

size_t thimble_buckets_bytes(const adder *how, size_t count, size_t batch_size)
{
    size_t offsets[PART_END + 1];

    lay_out(offsets, how, count, batch_size);
    return offsets[PART_END];
}

void thimble_buckets_begin(buckets *b, const adder *how, size_t count, size_t batch_size, void *memory,
                           const void *points, const void *images)
{
    uint8_t *bytes = memory;
    size_t offsets[PART_END + 1];

    lay_out(offsets, how, count, batch_size);
    *b = (buckets){
        .adder = *how,
        .sources = {bytes + offsets[PART_CELLS], bytes + offsets[PART_CELLS], points, images},
        .strides = {how->point_bytes, how->point_bytes, how->point_bytes, how->point_bytes},
        .held = (void *)(bytes + offsets[PART_HELD]),
        .waiting = (void *)(bytes + offsets[PART_WAITING]),
        .batch_size = batch_size,
        .batch = additions_lay_out(how, batch_size, bytes + offsets[PART_BATCH]),
        .cells = bytes + offsets[PART_CELLS],
        .free_cells = (void *)(bytes + offsets[PART_FREE_CELLS]),
        .free_count = count_cells(count, batch_size) - 1,
    };
    memset(b->held, 0, count * sizeof *b->held);
    for (size_t i = 0; i < b->free_count; i++)
        b->free_cells[i] = (uint32_t)(b->free_count - i);
}

static inline point_source source_of(point_ref ref)
{
    return (point_source)(ref >> 1 & 3);
}

static inline const void *resolve(const buckets *b, point_ref ref)
{
    return b->sources[source_of(ref)] + (ref >> REF_INDEX_SHIFT) * b->strides[source_of(ref)];
}

/* The next two write whether they need to or not, since a branch would be hard to predict. */
static inline void release(buckets *b, point_ref ref)
{
    b->free_cells[b->free_count] = ref >> REF_INDEX_SHIFT;
    b->free_count += source_of(ref) == SOURCE_OWNED;
}

static inline void place(buckets *b, size_t bucket, point_ref point)
{
    const point_ref held = b->held[bucket];
    const bool occupied = held != 0;

    b->waiting[b->waiting_count] = (waiting_addition){held, point, (uint32_t)bucket, 0};
    b->waiting_count += occupied;
    b->held[bucket] = point & ((point_ref)occupied - 1);
}

/* Perform the waiting additions and place their sums, which may leave as many new ones waiting. */
static void run_batch(buckets *shared)
{
    buckets b = *shared; /* a copy that the compiler can keep in registers */
    const size_t n = b.waiting_count;

    if (n == 0)
        return;
    for (size_t i = 0; i < n; i++) {
        waiting_addition *w = &b.waiting[i];

        w->cell = b.free_cells[--b.free_count];
        b.batch.a[i] = resolve(&b, w->a);
        b.batch.b[i] = resolve(&b, w->b);
        b.batch.sum[i] = b.cells + w->cell * b.adder.point_bytes;
        b.batch.subtract[i] = (w->a ^ w->b) & 1;
    }
    b.adder.add(&shared->batch, n);
    b.waiting_count = 0;
    for (size_t i = 0; i < n; i++) {
        const waiting_addition w = b.waiting[i];
        const point_ref sum = make_ref(SOURCE_OWNED, w.cell, w.a & 1);

        release(&b, w.a);
        release(&b, w.b);
        if (b.batch.vanished[i])
            release(&b, sum);
        else
            place(&b, w.bucket, sum);
    }
    shared->waiting_count = b.waiting_count;
    shared->free_count = b.free_count;
}

static inline void make_room(buckets *b)
{
    while (b->waiting_count == b->batch_size)
        run_batch(b);
}

void thimble_buckets_add_vartime(buckets *b, size_t bucket, point_ref point)
{
    place(b, bucket, point);
    make_room(b);
}

void thimble_buckets_settle_vartime(buckets *b)
{
    while (b->waiting_count > 0)
        run_batch(b);
}

/* Add one part of the points [point, end). The first is `ref`, and each is `step` points on from the one
 * before. `origin` is the bucket of the digit 1. */
static void add_terms(buckets *shared, msm_window window, size_t origin, size_t point, size_t end,
                      point_ref ref, unsigned step)
{
    for (; point < end; make_room(shared)) {
        buckets b = *shared;

        for (; point < end && b.waiting_count < b.batch_size; point++, ref += step << REF_INDEX_SHIFT) {
            const int32_t digit = window_digit(&window, point);

            if (digit != 0)
                place(&b, origin + digit_size(digit) - 1, ref | (digit < 0));
        }
        shared->waiting_count = b.waiting_count;
    }
}

void thimble_buckets_fill_vartime(buckets *b, const msm_slice *slice, size_t spacing)
{
    enum { BLOCK = 512 }; /* points whose images are read together, as they share cache lines */
    const msm_terms *terms = slice->terms;
    const unsigned images = terms->parts - 1;

    b->sources[SOURCE_POINTS] = terms->points;
    b->strides[SOURCE_POINTS] = terms->stride;
    b->sources[SOURCE_IMAGES] = terms->images;
    for (unsigned index = slice->first_window; index < slice->end_window; index++) {
        const size_t origin = (index - slice->first_window) * spacing;
        msm_window windows[MSM_MAX_PARTS];
        unsigned parts = 0;

        while (parts < terms->parts && find_window_vartime(&windows[parts], slice, index, parts))
            parts++;
        for (size_t first = slice->first_point; first < slice->end_point; first += BLOCK) {
            const size_t end = MIN(first + BLOCK, slice->end_point);

            for (unsigned part = 0; part < parts; part++) {
                const point_ref ref = part > 0 ? make_ref(SOURCE_IMAGES, first * images + part - 1, false)
                                               : make_ref(SOURCE_POINTS, first, false);

                add_terms(b, windows[part], origin, first, end, ref, part > 0 ? images : 1);
            }
        }
    }
}

/* The digit half + k is worth the digits half and k together, for 0 < k < half. */
static void fold(buckets *b, size_t origin, size_t half)
{
    for (size_t k = 1; k < half; k++) {
        point_ref ref = b->held[origin + half + k - 1];

        if (ref == 0)
            continue;
        if (source_of(ref) == SOURCE_OWNED)
            ref |= make_ref(SOURCE_BORROWED, 0, false);
        thimble_buckets_add_vartime(b, origin + k - 1, ref);
        thimble_buckets_add_vartime(b, origin + half - 1, ref);
    }
}

void thimble_buckets_fold_vartime(buckets *b, size_t windows, size_t spacing)
{
    thimble_buckets_settle_vartime(b);

    /* Two additions a bucket, like the usual running sum, but all in batches. One batch settles the buckets
     * that the next round reads, since each gets one point; the powers of two can wait until the end. */
    for (size_t half = spacing / 2; half > 1; half /= 2) {
        for (size_t i = 0; i < windows; i++)
            fold(b, i * spacing, half);
        run_batch(b);
        make_room(b);
    }
    thimble_buckets_settle_vartime(b);
}

const void *thimble_buckets_point(const buckets *b, size_t bucket, bool *negated)
{
    const point_ref ref = b->held[bucket];

    *negated = ref & 1;
    return ref != 0 ? resolve(b, ref) : NULL;
}
