/* Checks of a protocol's inputs. Those that take a job do nothing once it has failed.
 *
 * Needs: G1's ec.h, and the type g2_affine.
 */
#include "ec/scan.h"

static void require_reduced(job *j, const fr *scalars, size_t n)
{
    job_require_array(j, scalars, n, sizeof *scalars);
    for (size_t i = 0; i < n && job_ok(j); i++)
        job_require(j, ct_to_bool(fr_is_reduced(&scalars[i])), THIMBLE_ERR_ARGUMENT);
}

/* Advances the job by n. The status is that of the first bad point. */
static void require_in_g1(job *j, const ec_affine *points, size_t n)
{
    EC_NAME(check_step_vartime)(points, n, j);
}

static bool g2_is_identity(const g2_affine *q)
{
    return ct_to_bool(words_is_zero((const uint64_t *)q, sizeof *q / 8));
}
