/* A way for C++ to reach src/msm/subset_sums.h, which only C can read. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct subset_digits {
    unsigned width, grouped;
};

/* Write the subset sums of n points, by the plan for `planned` points in that much room. get_adder is a
 * group's adder_function. */
struct subset_digits sum_subsets(void *sums, void (*get_adder)(void), size_t planned, size_t room,
                                 const void *points, size_t n, const uint8_t *key, uint64_t nonce);

#ifdef __cplusplus
}
#endif
