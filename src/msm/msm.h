/* What the protocols and the tests use of one group's MSM, beyond its public functions.
 *
 * Needs: ec.h, and the types ec_bases and ec_stream.
 */
#ifndef THIMBLE_MSM_MSM_H
#define THIMBLE_MSM_MSM_H

#include "core/job.h"
#include "msm/chord_form.h"
#include "msm/plan.h"

LANES_DECLARE(adder_function, EC_NAME, adder);

static inline adder ec_adder(void)
{
    const lanes_engine engine = thimble_lanes_engine();

    return LANES_PICK(engine, EC_NAME, adder)();
}

/* _msm_vartime as a step of a job, which it advances by n. The arrays are there; r is not normalised. */
void EC_NAME(msm_step_vartime)(ec_point *r, const ec_affine *points, const fr *scalars, size_t n, job *j);

/* out[i] = [scalars[i]]base for i < n and a base in the subgroup, as a step of a job, which it advances by n.
 */
void EC_NAME(fixed_base_step_vartime)(ec_affine *out, const ec_affine *base, const fr *scalars, size_t n,
                                      job *j);

/* _msm_vartime, _bases_msm_vartime and _msm_strided_vartime with some choices forced. */
thimble_status EC_NAME(msm_tuned_vartime)(ec_point *out, const ec_affine *points, const fr *scalars, size_t n,
                                          const thimble_exec *exec, const msm_tuning *tuning);
thimble_status EC_NAME(bases_msm_tuned_vartime)(ec_point *out, const ec_bases *bases, const fr *scalars,
                                                size_t n, const thimble_exec *exec, const msm_tuning *tuning);

thimble_status EC_NAME(msm_strided_tuned_vartime)(ec_point *out, const void *points, size_t point_stride,
                                                  const void *scalars, size_t scalar_stride,
                                                  thimble_scalar_form form, size_t n,
                                                  const thimble_exec *exec, const msm_tuning *tuning);

/* _bases_precompute with 2 to MSM_MAX_PARTS parts, on one or more bases in the affine form. */
thimble_status EC_NAME(bases_precompute_tuned)(ec_bases *bases, unsigned parts, const thimble_exec *exec);

/* How _msm_vartime would run on n >= 1 uniform scalars and one thread: so many chunks, each with these terms
 * and this plan. */
typedef struct {
    size_t chunks;
    msm_census census;
    msm_plan plan;
} msm_forecast;

msm_forecast EC_NAME(msm_forecast_vartime)(size_t n);

/* A base in the Edwards form (edwards.inc), on the groups that have one. */
typedef struct {
    fe y_with_x[2]; /* y - x, y + x */
    fe product;     /* 2d x y */
} edwards_base;

/* For 1 to FE_INV_BATCH points. */
void EC_NAME(to_edwards)(edwards_base *out, const ec_affine *points, size_t n);
void EC_NAME(sum_edwards_vartime)(ec_point *r, const msm_slice *slice, void *memory);

#endif
