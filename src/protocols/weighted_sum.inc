/* Sums of points whose scalars are computed along the way, so that they fit any memory ceiling.
 *
 * Needs: msm.h.
 */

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

/* r = r x + a */
static void horner_step(fr *r, const fr *x, const fr *a)
{
    FR_NAME(mul)(r, r, x);
    FR_NAME(add)(r, r, a);
}
