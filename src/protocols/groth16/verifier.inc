/* Prepared verifying keys.
 *
 * Needs: checks.inc, GROTH16_NAME(name), the curve's name GROTH16_CURVE, and the types groth16_verifier,
 * g2_lines and gt.
 */
#include "core/job_part.h"
#include "core/os.h"
#include "protocols/groth16/key.h"
#include "protocols/transcript.h"

/* In the order of a key's parts. */
typedef struct {
    ec_affine alpha;
    g2_affine beta, gamma, delta;
} fixed_points;

struct GROTH16_NAME(verifier) {
    fixed_points fixed;
    gt alpha_beta;                /* their pairing */
    g2_lines *lines[2];           /* of gamma and delta */
    uint8_t digest[SHA256_BYTES]; /* of all the points */
    size_t public_count;
    ec_affine input_points[];
};

void GROTH16_NAME(verifier_free)(groth16_verifier *verifier)
{
    if (!verifier)
        return;
    CURVE_NAME(g2_lines_free)(verifier->lines[0]);
    CURVE_NAME(g2_lines_free)(verifier->lines[1]);
    thimble_os_free(verifier);
}

size_t GROTH16_NAME(verifier_public_count)(const groth16_verifier *verifier)
{
    return verifier ? verifier->public_count : 0;
}

/* The status is that of the first bad point. */
static void require_in_g2(job *j, const g2_affine *points, size_t n)
{
    job_part part;

    if (job_ok(j))
        job_fail(j, CURVE_NAME(g2_check_array)(NULL, points, n, thimble_job_part(&part, j, 0)));
}

/* Advances the job by n + 1. */
static void require_verifying_key(job *j, const fixed_points *fixed, const ec_affine *input_points, size_t n)
{
    const g2_affine in_g2[] = {fixed->beta, fixed->gamma, fixed->delta};

    job_require(j, !ec_affine_is_identity(&fixed->alpha), THIMBLE_ERR_ARGUMENT);
    for (size_t i = 0; i < COUNT_OF(in_g2); i++)
        job_require(j, !g2_is_identity(&in_g2[i]), THIMBLE_ERR_ARGUMENT);
    require_in_g1(j, &fixed->alpha, 1);
    require_in_g2(j, in_g2, COUNT_OF(in_g2));
    require_in_g1(j, input_points, n);
}

/* For points that are known to be good. NULL if the job has failed before; the caller frees any other. */
static groth16_verifier *prepare_verifier(const fixed_points *fixed, const ec_affine *input_points, size_t n,
                                          job *j)
{
    groth16_verifier *v = job_ok(j) ? thimble_os_allocate(sizeof *v + n * sizeof *input_points) : NULL;
    sha256 t;

    job_require(j, v != NULL, THIMBLE_ERR_MEMORY);
    if (!v)
        return NULL;
    v->fixed = *fixed;
    v->public_count = n - 1;
    memcpy(v->input_points, input_points, n * sizeof *input_points);
    CURVE_NAME(pairing)(&v->alpha_beta, &fixed->alpha, &fixed->beta);
    job_fail(j, CURVE_NAME(g2_lines_new)(&v->lines[0], &fixed->gamma));
    job_fail(j, CURVE_NAME(g2_lines_new)(&v->lines[1], &fixed->delta));

    transcript_begin(&t, "thimble groth16 verifier " GROTH16_CURVE);
    thimble_groth16_hash_words(&t, fixed, sizeof *fixed);
    thimble_groth16_hash_words(&t, input_points, n * sizeof *input_points);
    thimble_sha256_end(v->digest, &t);
    return v;
}

static thimble_status finish_verifier(groth16_verifier **out, groth16_verifier *verifier, job *j)
{
    const thimble_status status = thimble_job_end(j);

    if (status != THIMBLE_OK)
        GROTH16_NAME(verifier_free)(verifier);
    *out = status == THIMBLE_OK ? verifier : NULL;
    return status;
}

thimble_status GROTH16_NAME(verifier_new)(groth16_verifier **out, const ec_affine *alpha,
                                          const g2_affine *beta, const g2_affine *gamma,
                                          const g2_affine *delta, const ec_affine *input_points, size_t n,
                                          const thimble_exec *exec)
{
    job j;

    if (!alpha || !beta || !gamma || !delta) {
        *out = NULL;
        return THIMBLE_ERR_ARGUMENT;
    }

    const fixed_points fixed = {*alpha, *beta, *gamma, *delta};
    thimble_job_begin(&j, exec, n + 2);
    job_require_array(&j, input_points, n, sizeof *input_points);
    job_require(&j, n > 0, THIMBLE_ERR_LENGTH);
    require_verifying_key(&j, &fixed, input_points, n);
    return finish_verifier(out, prepare_verifier(&fixed, input_points, n, &j), &j);
}

thimble_status GROTH16_NAME(verifier_points)(ec_affine *alpha, g2_affine *beta, g2_affine *gamma,
                                             g2_affine *delta, ec_affine *input_points, size_t n,
                                             const groth16_verifier *verifier)
{
    thimble_status status = THIMBLE_OK;
    fixed_points fixed;

    memset(&fixed, 0xFF, sizeof fixed);
    if (!verifier || (!input_points && n > 0)) {
        status = THIMBLE_ERR_ARGUMENT;
    } else if (n != verifier->public_count + 1) {
        status = THIMBLE_ERR_LENGTH;
    } else if (input_points) {
        fixed = verifier->fixed;
        memcpy(input_points, verifier->input_points, n * sizeof *input_points);
    }
    *alpha = fixed.alpha;
    *beta = fixed.beta;
    *gamma = fixed.gamma;
    *delta = fixed.delta;
    return status;
}
