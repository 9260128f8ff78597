/* Sums of random subsets of some points, for any group. */
#ifndef THIMBLE_MSM_SUBSET_SUMS_H
#define THIMBLE_MSM_SUBSET_SUMS_H

#include "core/sha256.h"
#include "msm/additions.h"

enum { SUBSET_SUMS = 128 };

/* A digit of `width` random bits says which of that many subsets hold a point. */
typedef struct {
    adder adder;
    unsigned width;
    unsigned grouped; /* how many digits of each point are in the buckets at once */
    size_t batch;
    size_t bytes; /* of working memory; 0 if there is no plan */
} subset_plan;

/* The fastest way to sum up to n points in that much room. */
subset_plan thimble_subset_plan_vartime(const adder *how, size_t n, size_t room);

/* Returns the SUBSET_SUMS affine sums, which lie in `memory`. Each of the n
 * points joins each subset on a bit of its own from the stream that key and nonce name. The memory is aligned
 * as a job's. */
const void *thimble_subset_sums_vartime(const subset_plan *plan, const void *points, size_t n,
                                        const uint8_t key[SHA256_BYTES], uint64_t nonce, void *memory);

#endif
