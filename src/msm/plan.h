/* Choosing how an MSM runs: the least estimated time that fits in the memory allowed. No choice changes the
 * result. */
#ifndef THIMBLE_MSM_PLAN_H
#define THIMBLE_MSM_PLAN_H

#include "msm/buckets.h"

typedef enum { MSM_ANY_METHOD, MSM_STRAUS, MSM_AFFINE, MSM_PROJECTIVE } msm_method;
typedef enum { MSM_EITHER_WAY, MSM_WITHOUT_ENDOMORPHISM, MSM_WITH_ENDOMORPHISM } msm_endomorphism;

enum { MSM_MAX_WIDTH = 20, MSM_MAX_CHUNK = 1 << 24, MSM_MAX_BATCH = 2048 };

/* Tests force choices through this. Zero leaves a choice to the planner. If what is forced does not fit in
 * the memory allowed, Straus's method runs. */
typedef struct {
    msm_method method; /* projective buckets are Edwards ones on Edwards bases, and otherwise XYZZ */
    msm_endomorphism endomorphism;
    size_t chunk;     /* points at a time, at most MSM_MAX_CHUNK */
    unsigned width;   /* of the widest window allowed, 1 to MSM_MAX_WIDTH */
    unsigned slices;  /* runs of points that separate tasks sum */
    unsigned grouped; /* windows in one task of affine buckets */
    size_t batch;     /* additions that share an inversion; rounded up to a multiple of BATCH_STEP */
} msm_tuning;

/* What a group's operations cost, in hundredths of a product in its field. */
typedef struct {
    adder adder;
    uint32_t batched_addition, inversion;
    uint32_t base_addition, bucket_addition; /* on projective buckets */
    size_t bucket_bytes, sum_bytes;
    unsigned scalar_words, parts, part_bits;
    bool edwards; /* which has neither affine buckets nor the endomorphism */
} msm_costs;

/* How large some scalars are. */
typedef struct {
    size_t terms; /* that are not zero */
    uint64_t total_bits;
    unsigned most_bits; /* with the sign */
} msm_census;

/* The first choices, from an estimated census. A chunk of 0 asks for Straus's method. */
typedef struct {
    size_t chunk;
    unsigned parts; /* 1 without the endomorphism */
} msm_outline;

msm_outline thimble_msm_outline_vartime(const msm_costs *costs, const msm_tuning *tuning, size_t n,
                                        const msm_census *census, uint32_t threads, size_t room);

/* The memory for the terms of n points: their planes, and then their images. */
size_t thimble_msm_plane_bytes(const msm_costs *costs, unsigned parts, size_t n);
size_t thimble_msm_term_bytes(const msm_costs *costs, unsigned parts, size_t n);

/* The rest, for one chunk whose census is known. Task i sums slice i % slices of group i / slices. */
typedef struct {
    msm_method method; /* MSM_STRAUS if nothing fits */
    unsigned windows, width, groups, slices;
    uint32_t workers;
    size_t batch;
    size_t sums_bytes, worker_bytes; /* the tasks' sums come first, and then each worker's buckets */
    uint64_t time;
} msm_plan;

msm_plan thimble_msm_plan_vartime(const msm_costs *costs, const msm_tuning *tuning, const msm_census *census,
                                  uint32_t threads, size_t room);

#endif
