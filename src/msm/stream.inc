/* An MSM fed in pieces. Terms gather in a buffer, already loaded, and each full buffer is summed as one large
 * MSM.
 *
 * Needs: msm_vartime.inc.
 */
#include "core/os.h"

enum { STREAM_DEFAULT_BYTES = 248 << 20, STREAM_FEWEST_BYTES = 1 << 20 };

/* One allocation: this, and then what it points to. */
struct EC_NAME(stream) {
    thimble_status status; /* the first failure */
    ec_point sum;          /* of the buffers so far */
    msm_census census;     /* of the terms that wait */
    size_t capacity;
    ec_affine *points;
    uint64_t *planes;
    uint8_t *workspace;
    size_t workspace_bytes;
};

static void restart(ec_stream *stream)
{
    stream->status = THIMBLE_OK;
    stream->census = (msm_census){.most_bits = 1};
    ec_identity(&stream->sum);
}

thimble_status EC_NAME(stream_new)(ec_stream **out, size_t memory_bytes)
{
    enum { TERM_BYTES = sizeof(ec_affine) + sizeof(fr), HEADER_BYTES = sizeof(ec_stream) + JOB_ALIGNMENT };
    const size_t bytes = memory_bytes > 0 ? memory_bytes : STREAM_DEFAULT_BYTES;

    *out = NULL;
    if (bytes < STREAM_FEWEST_BYTES)
        return THIMBLE_ERR_ARGUMENT;

    const size_t capacity = MIN((bytes - bytes / 8) / TERM_BYTES, MSM_MAX_CHUNK);
    const size_t workspace_bytes =
        (MIN(bytes / 8, default_room(capacity)) - HEADER_BYTES) / JOB_ALIGNMENT * JOB_ALIGNMENT;
    ec_stream *stream = thimble_os_allocate(HEADER_BYTES + workspace_bytes + capacity * TERM_BYTES);
    if (!stream)
        return THIMBLE_ERR_MEMORY;

    stream->capacity = capacity;
    stream->workspace = job_align(stream + 1);
    stream->workspace_bytes = workspace_bytes;
    stream->points = (void *)(stream->workspace + workspace_bytes);
    stream->planes = (void *)(stream->points + capacity);
    restart(stream);
    *out = stream;
    return THIMBLE_OK;
}

void EC_NAME(stream_free)(ec_stream *stream)
{
    thimble_os_free(stream);
}

/* Add the waiting terms to the sum, and advance the job by `units`. */
static void drain_vartime(ec_stream *stream, size_t units, job *j)
{
    /* The scalars are no longer in the form that Straus's method reads. The smallest workspace holds a plan.
     */
    const msm_tuning tuning = {.method = MSM_ANY_BUCKETS};
    const msm_setting setting = setting_of(&(msm_input){.n = 0});
    const msm_terms terms = {.n = stream->census.count,
                             .parts = 1,
                             .points = stream->points,
                             .stride = sizeof(ec_affine),
                             .planes = stream->planes,
                             .pitch = stream->capacity,
                             .bits = stream->census.most_bits};
    const uint32_t threads = thimble_job_threads(j, terms.n / FEWEST_POINTS_PER_THREAD);
    const msm_plan plan =
        thimble_msm_plan_vartime(&setting, &tuning, &stream->census, threads, stream->workspace_bytes);

    job_require(j, plan.method != MSM_STRAUS, THIMBLE_ERR_MEMORY);
    add_by_buckets_vartime(&stream->sum, &(bucket_run){&setting, &terms, plan, stream->workspace, units, j});
    stream->census = (msm_census){.most_bits = 1};
}

static void gather_vartime(ec_stream *stream, const msm_input *piece, job *j)
{
    msm_census *total = &stream->census;
    loading l = {.input = piece,
                 .planes = stream->planes + total->count,
                 .pitch = stream->capacity,
                 .copies = stream->points + total->count,
                 .job = j};
    const msm_census census = load_terms_vartime(&l);

    total->count += census.count;
    total->nonzero += census.nonzero;
    total->total_bits += census.total_bits;
    total->most_bits = MAX(total->most_bits, census.most_bits);
}

thimble_status EC_NAME(stream_feed_strided_vartime)(ec_stream *stream, const void *points,
                                                    size_t point_stride, const void *scalars,
                                                    size_t scalar_stride, thimble_scalar_form form, size_t n,
                                                    const thimble_exec *exec)
{
    job j;

    if (!stream || stream->status != THIMBLE_OK)
        return stream ? stream->status : THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, n);

    const msm_input input =
        check_input(&j, (strided){points, point_stride}, (strided){scalars, scalar_stride}, form, n);
    for (size_t first = 0; first < n && job_ok(&j);) {
        const msm_input piece = part_of_input(&input, first, stream->capacity - stream->census.count);

        gather_vartime(stream, &piece, &j);
        if (stream->census.count == stream->capacity)
            drain_vartime(stream, piece.n, &j);
        first += piece.n;
    }
    stream->status = thimble_job_end(&j);
    return stream->status;
}

thimble_status EC_NAME(stream_feed_vartime)(ec_stream *stream, const ec_affine *points, const fr *scalars,
                                            size_t n, const thimble_exec *exec)
{
    return EC_NAME(stream_feed_strided_vartime)(stream, points, sizeof *points, scalars, sizeof *scalars,
                                                THIMBLE_SCALARS_MONTGOMERY, n, exec);
}

thimble_status EC_NAME(stream_finish_vartime)(ec_point *out, ec_stream *stream, const thimble_exec *exec)
{
    job j;

    if (!stream) {
        ec_identity(out);
        return THIMBLE_ERR_ARGUMENT;
    }
    thimble_job_begin(&j, exec, stream->census.count);
    job_fail(&j, stream->status);
    if (stream->census.count > 0 && job_ok(&j))
        drain_vartime(stream, stream->census.count, &j);

    const thimble_status status = finish_msm(out, &stream->sum, &j);
    restart(stream);
    return status;
}
