#include "support/subsets.h"

#include <stdlib.h>
#include <string.h>

#include "msm/subset_sums.h"

struct subset_digits sum_subsets(void *sums, void (*get_adder)(void), size_t planned, size_t room,
                                 const void *points, size_t n, const uint8_t *key, uint64_t nonce)
{
    const adder how = ((adder_function *)get_adder)();
    const subset_plan plan = thimble_subset_plan_vartime(&how, planned, room);
    void *memory;

    if (plan.bytes == 0 || plan.bytes > room || posix_memalign(&memory, JOB_ALIGNMENT, plan.bytes) != 0)
        abort();
    memcpy(sums, thimble_subset_sums_vartime(&plan, points, n, key, nonce, memory),
           SUBSET_SUMS * how.point_bytes);
    free(memory);
    return (struct subset_digits){plan.width, plan.grouped};
}
