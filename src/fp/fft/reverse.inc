/* The bit-reversal permutation, in place.
 *
 * Needs: fft.h.
 *
 * An index is cut into (row, middle, column), with rows and columns of equal width. The square of one middle
 * changes places with that of the reversed middle, so both are visited in runs of whole cache lines.
 */

enum { SQUARE_LOG = 3, REVERSAL_TASK_LOG = 11, REVERSAL_THREAD_LOG = 12 };

typedef struct {
    fp *values;
    unsigned side_log, middle_log, task_log;
    job *job;
} reversal;

static size_t reversed(size_t index, unsigned bits)
{
    size_t r = 0;

    for (unsigned i = 0; i < bits; i++)
        r = r << 1 | (index >> i & 1);
    return r;
}

static void swap_squares(const reversal *r, size_t middle, size_t partner)
{
    const size_t side = (size_t)1 << r->side_log, stride = side << r->middle_log;
    fp *a = r->values + middle * side, *b = r->values + partner * side;
    size_t turned[1 << SQUARE_LOG];

    for (size_t i = 0; i < side; i++)
        turned[i] = reversed(i, r->side_log);
    for (size_t i = 0; i < side; i++) {
        for (size_t k = 0; k < (a == b ? i : side); k++) {
            fp *x = &a[turned[i] * stride + k], *y = &b[turned[k] * stride + i];
            const fp t = *x;

            *x = *y;
            *y = t;
        }
    }
}

static void reversal_task(void *context, size_t index, uint32_t worker)
{
    const reversal *r = context;

    (void)worker;
    for (size_t middle = index << r->task_log; middle < (index + 1) << r->task_log; middle++) {
        const size_t partner = reversed(middle, r->middle_log);

        if (middle <= partner)
            swap_squares(r, middle, partner);
    }
    thimble_job_advance(r->job, (size_t)1 << (r->task_log + 2 * r->side_log));
}

void FP_NAME(bit_reverse_step)(fp *values, unsigned log_n, job *j)
{
    const unsigned side_log = MIN(log_n / 2, SQUARE_LOG), middle_log = log_n - 2 * side_log;
    reversal r = {values, side_log, middle_log, MIN(log_n, REVERSAL_TASK_LOG) - 2 * side_log, j};

    thimble_job_run(j, reversal_task, &r, (size_t)1 << (middle_log - r.task_log),
                    thimble_job_threads(j, (size_t)1 << log_n >> REVERSAL_THREAD_LOG));
}
