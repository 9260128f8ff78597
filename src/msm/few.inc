/* An MSM with no memory but the stack: a few points at a time, on each thread.
 *
 * Needs: input.inc.
 */

enum {
    MOST_FEW = MAX((int)EC_FEW, (int)EC_FEW_VARTIME),
    MOST_FEW_THREADS = HOSTED ? 32 : 1 /* their sums are on the stack */
};

typedef void few_function(ec_point *r, const ec_affine *points, const fr *scalars, size_t n);

typedef struct {
    const msm_input *input;
    few_function *sum;
    size_t few;
    job *job;
    ec_point sums[MOST_FEW_THREADS];
} few_run;

static void few_task(void *context, size_t index, uint32_t worker)
{
    few_run *run = context;
    const msm_input part = part_of_input(run->input, index * run->few, run->few);
    ec_affine points[MOST_FEW];
    fr scalars[MOST_FEW];
    ec_point sum;

    for (size_t i = 0; i < part.n; i++) {
        read_point(&points[i], &part, i, run->job);
        read_scalar(&scalars[i], &part, i, run->job);
    }
    run->sum(&sum, points, scalars, part.n);
    if (run->sum == ec_sum_of_few)
        ec_add(&run->sums[worker], &run->sums[worker], &sum);
    else
        ec_add_vartime(&run->sums[worker], &run->sums[worker], &sum);
    WIPE(points);
    WIPE(scalars);
    WIPE(sum);
    WIPE_GROUP_STACK();
    thimble_job_advance(run->job, part.n);
}

/* r += the input's sum, in constant time if the points or scalars are secret. Advances the job by n. */
static void add_few_at_a_time(ec_point *r, const msm_input *input, bool secret, uint32_t threads, job *j)
{
    const size_t tasks = secret ? CEIL_DIV(input->n, EC_FEW) : CEIL_DIV(input->n, EC_FEW_VARTIME);
    const uint32_t workers = MIN(threads, MOST_FEW_THREADS);
    few_run run;

    run.input = input;
    run.sum = secret ? ec_sum_of_few : ec_sum_of_few_vartime;
    run.few = secret ? EC_FEW : EC_FEW_VARTIME;
    run.job = j;
    for (uint32_t i = 0; i < workers; i++)
        ec_identity(&run.sums[i]);
    thimble_job_run(j, few_task, &run, tasks, workers);
    for (uint32_t i = 0; i < workers; i++)
        ec_add(r, r, &run.sums[i]);
    thimble_wipe(run.sums, workers * sizeof *run.sums);
    WIPE_GROUP_STACK();
}

/* End a public call's job, and leave in out what its contract says. */
static thimble_status finish_msm(ec_point *out, const ec_point *sum, job *j)
{
    const thimble_status status = thimble_job_end(j);

    *out = *sum;
    if (status != THIMBLE_OK)
        ec_identity(out);
    ec_normalise(out);
    return status;
}

thimble_status EC_NAME(msm)(ec_point *out, const ec_affine *points, const fr *scalars, size_t n,
                            const thimble_exec *exec)
{
    const msm_input input = input_of(points, scalars, n);
    ec_point sum;
    job j;

    thimble_job_begin(&j, exec, n);
    job_require_array(&j, points, n, sizeof *points);
    job_require_array(&j, scalars, n, sizeof *scalars);
    ec_identity(&sum);

    /* A thread's stack comes from the heap, so threads must be asked for by number. */
    add_few_at_a_time(&sum, &input, true, thimble_job_threads(&j, j.exec.threads > 0 ? n : 1), &j);

    const thimble_status status = finish_msm(out, &sum, &j);
    WIPE(sum);
    WIPE_GROUP_STACK();
    return status;
}
