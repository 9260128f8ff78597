/* Batches of affine additions that share one inversion, for any group. */
#ifndef THIMBLE_MSM_ADDITIONS_H
#define THIMBLE_MSM_ADDITIONS_H

#include "core/job.h"
#include "fp/lanes/engine.h"

/* sum[i] = a[i] + b[i], or a[i] - b[i], where neither is the identity. Points may have any alignment. Every
 * operand is read before any sum is written. */
typedef struct {
    const void **a, **b;
    void **sum;
    uint8_t *subtract; /* 0 or 1 */
    uint8_t *vanished; /* set to whether the result is the identity; the sum is then unspecified */
    void *scratch;
} additions;

/* A group's way to perform n >= 1 of them, on one engine. */
typedef struct {
    void (*add)(const additions *batch, size_t n);
    size_t point_bytes;
    size_t scratch_bytes; /* for each addition */
    unsigned lanes;
} adder;

typedef adder adder_function(void);

/* A batch has room for a multiple of this many additions. An engine fills up its last lanes in that room. */
enum { BATCH_STEP = MAX_LANES };

static inline size_t additions_bytes(const adder *how, size_t capacity)
{
    return job_round_up(capacity * (how->scratch_bytes + 3 * sizeof(void *) + 2));
}

/* In that much memory, aligned as a job's. */
static inline additions additions_lay_out(const adder *how, size_t capacity, void *memory)
{
    void **places = (void *)((uint8_t *)memory + capacity * how->scratch_bytes);
    uint8_t *flags = (uint8_t *)(places + 3 * capacity);

    return (additions){(const void **)places, (const void **)places + capacity,
                       places + 2 * capacity, flags,
                       flags + capacity,      memory};
}

#endif
