/* A sum of signatures under weights that are computed as they are needed, so that any number fit.
 *
 * Needs: variant.h, and ec.h of the signatures' group.
 */
#include "msm/msm.h"

enum { WEIGHTS_AT_ONCE = COMPACT ? 16 : 512 };

/* Write the weights of `count` signatures from `first` on, or fail the job. */
typedef void weigh_function(fr *weights, size_t first, size_t count, const void *context, job *j);

static void require_signatures_vartime(job *j, const bls_signature *signatures, size_t n)
{
    job_require_array(j, signatures, n, sizeof *signatures);
    for (size_t i = 0; i < n && job_ok(j); i++)
        job_require(j, signature_is_valid(&signatures[i]), THIMBLE_ERR_ARGUMENT);
}

/* Advances the job by n. Out of line, so that its large frame is gone before any pairing. */
static NOINLINE void weighted_sum_vartime(signature_affine *r, const bls_signature *signatures, size_t n,
                                          weigh_function *weigh, const void *context, job *j)
{
    fr weights[WEIGHTS_AT_ONCE];
    signature_point sum, part;

    ec_identity(&sum);
    for (size_t first = 0; first < n && job_ok(j); first += WEIGHTS_AT_ONCE) {
        const size_t count = MIN(n - first, WEIGHTS_AT_ONCE);

        weigh(weights, first, count, context, j);
        EC_NAME(msm_step_vartime)(&part, (const signature_affine *)signatures + first, weights, count, j);
        ec_add_vartime(&sum, &sum, &part);
    }
    ec_to_affine(r, &sum);
}
