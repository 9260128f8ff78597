/* A way for C++ to fill in an msm_tuning, whose header only C can read. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum method { STRAUS, AFFINE, PROJECTIVE };
enum images { PLAIN, ENDOMORPHISM, TABLE };

/* The members are those of src/msm/plan.h. Zero in a number leaves it to the planner. */
struct choices {
    enum method method;
    enum images images;
    size_t chunk;
    unsigned width, slices, grouped;
    size_t batch;
};

extern const unsigned largest_width, most_parts;
extern const size_t largest_chunk;

/* The msm_tuning that forces them, good until the next call. */
const void *force(const struct choices *choices);

#ifdef __cplusplus
}
#endif
