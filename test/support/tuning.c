#include "support/tuning.h"

#include "msm/plan.h"

const unsigned largest_width = MSM_MAX_WIDTH;
const size_t largest_chunk = MSM_MAX_CHUNK, largest_batch = 4096;

const void *force(const struct choices *choices)
{
    static const msm_method methods[] = {
        [STRAUS] = MSM_STRAUS, [AFFINE] = MSM_AFFINE, [PROJECTIVE] = MSM_PROJECTIVE};
    static msm_tuning tuning;

    tuning = (msm_tuning){
        .method = methods[choices->method],
        .endomorphism = choices->endomorphism ? MSM_WITH_ENDOMORPHISM : MSM_WITHOUT_ENDOMORPHISM,
        .chunk = choices->chunk,
        .width = choices->width,
        .slices = choices->slices,
        .grouped = choices->grouped,
        .batch = choices->batch,
    };
    return &tuning;
}
