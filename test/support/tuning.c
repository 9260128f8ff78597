#include "support/tuning.h"

#include "msm/plan.h"

const unsigned largest_width = MSM_MAX_WIDTH, most_parts = MSM_MAX_PARTS;
const size_t largest_chunk = MSM_MAX_CHUNK;

const void *force(const struct choices *choices)
{
    static const msm_method methods[] = {
        [STRAUS] = MSM_STRAUS, [AFFINE] = MSM_AFFINE, [PROJECTIVE] = MSM_PROJECTIVE};
    static const msm_images images[] = {
        [PLAIN] = MSM_WITHOUT_ENDOMORPHISM, [ENDOMORPHISM] = MSM_WITH_ENDOMORPHISM, [TABLE] = MSM_FROM_TABLE};
    static msm_tuning tuning;

    tuning = (msm_tuning){
        .method = methods[choices->method],
        .endomorphism = images[choices->images],
        .chunk = choices->chunk,
        .width = choices->width,
        .slices = choices->slices,
        .grouped = choices->grouped,
        .batch = choices->batch,
    };
    return &tuning;
}
