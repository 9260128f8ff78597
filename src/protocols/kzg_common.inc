/* What the parts of KZG share: the setup's layout, challenges, and sums with their powers.
 *
 * Needs: checks.inc, weighted_sum.inc, KZG_NAME(name), the curve's name KZG_CURVE, and the types kzg_setup,
 * g2_point, g2_affine, g2_lines, miller and gt.
 */
#include "core/os.h"
#include "protocols/transcript.h"

enum { G2_BYTES = sizeof(g2_affine) / 2 + POINT_FLAG_BYTES };

struct CURVE_NAME(kzg) {
    size_t n;
    g2_lines *lines[2];            /* of H and [tau]H */
    uint8_t g2_bytes[2][G2_BYTES]; /* the same, compressed */
    ec_affine powers[];
};

static void require_valid(job *j, const ec_affine *points, size_t n)
{
    job_require_array(j, points, n, sizeof *points);
    for (size_t i = 0; i < n && job_ok(j); i++)
        job_require(j, ct_to_bool(ec_affine_is_valid(&points[i])), THIMBLE_ERR_ARGUMENT);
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

/* ---- Sums with the powers of a challenge ---- */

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
