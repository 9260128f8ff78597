/* The constant-time MSM: a few points at a time, on the stack.
 *
 * Needs: msm_vartime.inc, for finish_msm.
 */

enum { MOST_SECRET_THREADS = 32 }; /* their sums are on the stack */

typedef struct {
    const ec_affine *points;
    const fr *scalars;
    size_t n;
    job job;
    ec_point sums[MOST_SECRET_THREADS];
} secret_sum;

static void secret_task(void *context, size_t index, uint32_t worker)
{
    secret_sum *s = context;
    const size_t first = index * EC_FEW, count = MIN(s->n - first, EC_FEW);
    ct_mask valid = CT_TRUE;
    ec_point sum;

    for (size_t i = 0; i < count; i++)
        valid &= ec_affine_is_valid(&s->points[first + i]);
    DECLASSIFY(valid); /* the status tells it */
    job_require(&s->job, ct_to_bool(valid), THIMBLE_ERR_ARGUMENT);

    ec_sum_of_few(&sum, s->points + first, s->scalars + first, count);
    ec_add(&s->sums[worker], &s->sums[worker], &sum);
    WIPE(sum);
    thimble_job_advance(&s->job, count);
}

thimble_status EC_NAME(msm)(ec_point *out, const ec_affine *points, const fr *scalars, size_t n,
                            const thimble_exec *exec)
{
    secret_sum s = {.points = points, .scalars = scalars, .n = n};
    const size_t tasks = n / EC_FEW + (n % EC_FEW > 0);

    thimble_job_begin(&s.job, exec, n);
    job_require_array(&s.job, points, n, sizeof *points);
    job_require_array(&s.job, scalars, n, sizeof *scalars);

    /* A thread's stack comes from the heap, so threads must be asked for by number. */
    const uint32_t workers =
        thimble_job_threads(&s.job, s.job.exec.threads ? MIN(tasks, MOST_SECRET_THREADS) : 1);
    thimble_job_run(&s.job, secret_task, &s, tasks, workers);
    for (uint32_t i = 1; i < workers; i++)
        ec_add(&s.sums[0], &s.sums[0], &s.sums[i]);

    const thimble_status status = finish_msm(out, &s.sums[0], &s.job);
    WIPE(s.sums);
    return status;
}
