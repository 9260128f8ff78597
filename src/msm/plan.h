/* Choosing how an MSM runs: the least estimated time that fits in the memory allowed. No choice changes the
 * result. */
#ifndef THIMBLE_MSM_PLAN_H
#define THIMBLE_MSM_PLAN_H

#include "msm/buckets.h"

typedef enum { MSM_ANY_METHOD, MSM_STRAUS, MSM_AFFINE, MSM_PROJECTIVE, MSM_ANY_BUCKETS } msm_method;

/* Which images the points have (terms.h). */
typedef enum { MSM_EITHER_WAY, MSM_WITHOUT_ENDOMORPHISM, MSM_WITH_ENDOMORPHISM, MSM_FROM_TABLE } msm_images;

enum { MSM_MAX_WIDTH = 20 };

/* Tests force choices through this. Zero leaves a choice to the planner. If what is forced is not there, or
 * does not fit in the memory allowed, Straus's method runs. */
typedef struct {
    msm_method method; /* projective buckets are Edwards ones on Edwards bases, and otherwise XYZZ */
    msm_images endomorphism;
    size_t chunk;     /* points at a time, at most MSM_MAX_CHUNK */
    unsigned width;   /* of the widest window allowed, 1 to MSM_MAX_WIDTH */
    unsigned slices;  /* runs of points that separate tasks sum */
    unsigned grouped; /* windows in one task of affine buckets */
    size_t batch;     /* additions that share an inversion; rounded up to a multiple of BATCH_STEP */
} msm_tuning;

/* A group, its engine and the form of its bases. */
typedef struct {
    adder adder;
    size_t sum_bytes; /* of a projective point */
    unsigned degree;  /* of the coordinates' field */
    unsigned scalar_words;
    unsigned parts, part_bits;        /* of the endomorphism */
    unsigned table_parts, table_span; /* 0 without a table */
    bool edwards;                     /* which has neither affine buckets nor images */
    bool converts;                    /* its points have to be copied into chord form */
    bool inverts_for_images;
} msm_setting;

/* How large some scalars are. */
typedef struct {
    size_t count, nonzero;
    uint64_t total_bits;
    unsigned most_bits; /* with the sign */
} msm_census;

/* What a census becomes when each scalar is shared between `parts` terms of `part_bits` bits. */
msm_census thimble_msm_spread_vartime(const msm_census *census, unsigned parts, unsigned part_bits);

/* The first choices, from an estimated census. A chunk of 0 asks for Straus's method. */
typedef struct {
    size_t chunk;
    msm_images images;
    uint64_t time;
} msm_outline;

msm_outline thimble_msm_outline_vartime(const msm_setting *setting, const msm_tuning *tuning,
                                        const msm_census *census, uint32_t threads, size_t room);

/* The census of the terms that an outline makes of these scalars. */
msm_census thimble_msm_outline_census_vartime(const msm_setting *setting, const msm_outline *outline,
                                              const msm_census *census);

/* The memory for the terms of n points: their planes, any images under the endomorphism, and any copies. */
size_t thimble_msm_plane_bytes(const msm_setting *setting, msm_images images, size_t n);
size_t thimble_msm_term_bytes(const msm_setting *setting, msm_images images, size_t n);

/* The rest, for one chunk whose census is known. Task i sums slice i % slices of group i / slices. */
typedef struct {
    msm_method method; /* MSM_STRAUS if that is faster, or nothing else fits */
    unsigned windows, width, groups, slices;
    uint32_t workers;
    size_t batch;
    size_t sums_bytes, worker_bytes; /* the tasks' sums come first, and then each worker's buckets */
    uint64_t time;
} msm_plan;

msm_plan thimble_msm_plan_vartime(const msm_setting *setting, const msm_tuning *tuning,
                                  const msm_census *census, uint32_t threads, size_t room);

static inline size_t msm_plan_bytes(const msm_plan *plan)
{
    return plan->sums_bytes + plan->workers * plan->worker_bytes;
}

#endif
