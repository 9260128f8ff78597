/* The probe of one curve, compiled once for each engine.
 *
 * Needs: ec.h, lanes.h and PROBE_NAME.
 */
#include "msm/msm.h"
#include "probe.h"

enum { STRANDS = 4 };

static void begin_chains(lanes x[STRANDS])
{
    ec_affine generator;

    EC_NAME(generator)(&generator);
    for (size_t i = 0; i < STRANDS; i++)
        lanes_broadcast(&x[i], i % 2 ? &generator.x : &generator.y);
}

static void multiply(size_t calls)
{
    lanes x[STRANDS], factors[STRANDS];

    begin_chains(x);
    begin_chains(factors);
    for (size_t i = 0; i < calls; i++)
        lanes_mul(&x[i % STRANDS], &x[i % STRANDS].loose, &factors[i % STRANDS].loose);
}

static void square(size_t calls)
{
    lanes x[STRANDS];

    begin_chains(x);
    for (size_t i = 0; i < calls; i++)
        lanes_sqr(&x[i % STRANDS], &x[i % STRANDS].loose);
}

static void plan(struct floor_plan *out, size_t n)
{
    const msm_forecast f = EC_NAME(msm_forecast_vartime)(n);

    *out = (struct floor_plan){
        .method = f.plan.method == MSM_STRAUS   ? "straus"
                  : f.plan.method == MSM_AFFINE ? "affine"
                                                : "projective",
        .chunks = f.chunks,
        .terms = f.census.count,
        .bits = f.census.most_bits,
        .windows = f.plan.windows,
        .parts = EC_PARTS,
    };
}

const struct floor_probe LANES_NAME(PROBE_NAME, probe) = {LANES, multiply, square, plan};
