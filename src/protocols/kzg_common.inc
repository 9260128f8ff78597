/* What the parts of KZG share: the setup's layout, checks of inputs, challenges and weighted sums.
 *
 * Needs: G1's msm.h, KZG_NAME(name), the curve's name KZG_CURVE, and the types kzg_setup, g2_point,
 * g2_affine, g2_lines, miller and gt.
 */
#include "core/os.h"
#include "ec/scan.h"
#include "protocols/transcript.h"

enum { G2_BYTES = sizeof(g2_affine) / 2 + POINT_FLAG_BYTES };

struct CURVE_NAME(kzg) {
    size_t n;
    g2_lines *lines[2];            /* of H and [tau]H */
    uint8_t g2_bytes[2][G2_BYTES]; /* the same, compressed */
    ec_affine powers[];
};

/* ---- Checks, each of which does nothing once the job has failed ---- */

static void require_reduced(job *j, const fr *scalars, size_t n)
{
    job_require_array(j, scalars, n, sizeof *scalars);
    for (size_t i = 0; i < n && job_ok(j); i++)
        job_require(j, ct_to_bool(fr_is_reduced(&scalars[i])), THIMBLE_ERR_ARGUMENT);
}

static void require_valid(job *j, const ec_affine *points, size_t n)
{
    job_require_array(j, points, n, sizeof *points);
    for (size_t i = 0; i < n && job_ok(j); i++)
        job_require(j, ct_to_bool(ec_affine_is_valid(&points[i])), THIMBLE_ERR_ARGUMENT);
}

/* Advances the job by n. The status is that of the first bad point. */
static void require_in_g1(job *j, const ec_affine *points, size_t n)
{
    EC_NAME(check_step_vartime)(points, n, j);
}

/* ---- Challenges ---- */

static void transcript_add_point(sha256 *t, const ec_affine *p, job *j)
{
    uint8_t bytes[FE_BYTES + POINT_FLAG_BYTES];

    job_fail(j, EC_NAME(encode)(bytes, sizeof bytes, p, THIMBLE_COMPRESSED));
    thimble_sha256_feed(t, bytes, sizeof bytes);
}

static void begin_transcript(sha256 *t, const char *label, const kzg_setup *kzg, size_t count, job *j)
{
    transcript_begin(t, label);
    transcript_add_point(t, &kzg->powers[0], j);
    thimble_sha256_feed(t, kzg->g2_bytes, sizeof kzg->g2_bytes);
    transcript_add_count(t, count);
}

/* The gamma of kzg.h. */
static void batch_challenge(fr *gamma, const kzg_setup *kzg, const ec_affine *commitments, const fr *z,
                            const fr *values, size_t count, job *j)
{
    sha256 t;

    begin_transcript(&t, "thimble kzg batch " KZG_CURVE, kzg, count, j);
    transcript_add_scalar(&t, z);
    for (size_t i = 0; i < count; i++) {
        transcript_add_point(&t, &commitments[i], j);
        transcript_add_scalar(&t, &values[i]);
    }
    transcript_challenge(gamma, &t);
}

/* ---- Sums whose scalars are computed along the way ---- */

/* Room for some scalars: on the stack if there are few, or if the job's ceiling leaves no more. */
typedef struct {
    fr *scalars;
    size_t capacity;
    job_block block;
    fr few[32];
} scalar_buffer;

static void take_scalar_buffer(scalar_buffer *buffer, size_t n, job *j)
{
    enum { MOST = 1 << 20 };
    const size_t capacity = MIN(MIN(n, MOST), thimble_job_room(j, SIZE_MAX) / 3 / sizeof(fr));

    buffer->block = capacity > COUNT_OF(buffer->few) ? thimble_job_take(j, capacity * sizeof(fr))
                                                     : (job_block){NULL, NULL, 0};
    buffer->scalars = buffer->block.bytes ? (void *)buffer->block.bytes : buffer->few;
    buffer->capacity = buffer->block.bytes ? capacity : COUNT_OF(buffer->few);
}

/* Gives the scalars of `count` points from `first` on. Runs are asked for from the last to the first. */
typedef void scalar_source(fr *scalars, void *context, size_t first, size_t count);

/* r = the sum over n points. Advances the job by n. */
static void weighted_sum_vartime(ec_point *r, const ec_affine *points, size_t n, scalar_source *next,
                                 void *context, job *j)
{
    scalar_buffer buffer;

    take_scalar_buffer(&buffer, n, j);
    ec_identity(r);
    for (size_t end = n; end > 0 && job_ok(j);) {
        const size_t count = MIN(end, buffer.capacity);
        ec_point sum;

        end -= count;
        next(buffer.scalars, context, end, count);
        EC_NAME(msm_step_vartime)(&sum, points + end, buffer.scalars, count, j);
        ec_add_vartime(r, r, &sum);
    }
    thimble_job_release(j, &buffer.block);
}

typedef struct {
    const fr *ratio, *factors;
    fr power;
} power_source;

static void next_powers(fr *scalars, void *context, size_t first, size_t count)
{
    power_source *source = context;

    for (size_t i = count; i-- > 0;) {
        scalars[i] = source->power;
        if (source->factors)
            FR_NAME(mul)(&scalars[i], &scalars[i], &source->factors[first + i]);
        FR_NAME(mul)(&source->power, &source->power, source->ratio);
    }
}

/* r = the sum of [ratio^(n - 1 - i) factors[i]]points[i]; NULL stands for factors of 1. Advances the job by
 * n. */
static void fold_points_vartime(ec_point *r, const ec_affine *points, const fr *factors, size_t n,
                                const fr *ratio, job *j)
{
    power_source source = {.ratio = ratio, .factors = factors};

    FR_NAME(from_u64)(&source.power, 1);
    weighted_sum_vartime(r, points, n, next_powers, &source, j);
}

/* r = r x + a */
static void horner_step(fr *r, const fr *x, const fr *a)
{
    FR_NAME(mul)(r, r, x);
    FR_NAME(add)(r, r, a);
}
