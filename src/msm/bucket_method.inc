/* Running a plan of the bucket method: its tasks, and the sum of their sums.
 *
 * Needs: msm.h, xyzz.inc with projective.inc, and EC_HAS_EDWARDS.
 */

typedef struct {
    const msm_setting *setting;
    const msm_terms *terms;
    msm_plan plan;
    uint8_t *memory; /* msm_plan_bytes of it */
    size_t units;    /* by which the run advances the job */
    job *job;
} bucket_run;

static unsigned first_window_of(const msm_plan *plan, size_t group)
{
    return (unsigned)thimble_job_cut(plan->windows, plan->groups, group);
}

static void sum_affine_vartime(ec_point *r, const msm_slice *slice, const bucket_run *run, void *memory)
{
    const size_t spacing = (size_t)1 << (run->plan.width - 1);
    const unsigned windows = slice->end_window - slice->first_window;
    buckets b;

    thimble_buckets_begin(&b, &run->setting->adder, windows * spacing, run->plan.batch, memory, NULL, NULL);
    thimble_buckets_fill_vartime(&b, slice, spacing);
    thimble_buckets_fold_vartime(&b, windows, spacing);

    ec_identity(r);
    for (unsigned i = windows; i-- > 0;) {
        for (unsigned bit = window_width_vartime(slice, slice->first_window + i); bit-- > 0;) {
            bool negated;
            const void *held = thimble_buckets_point(&b, i * spacing + ((size_t)1 << bit) - 1, &negated);
            ec_affine point;

            ec_double(r, r);
            if (held)
                ec_add_chord_vartime(r, memcpy(&point, held, sizeof point), negated);
        }
    }
}

static void bucket_task_vartime(void *context, size_t index, uint32_t worker)
{
    const bucket_run *run = context;
    const msm_plan *plan = &run->plan;
    const size_t n = run->terms->n, tasks = (size_t)plan->groups * plan->slices;
    const size_t group = index / plan->slices, part = index % plan->slices;
    const msm_slice slice = {run->terms,
                             plan->windows,
                             first_window_of(plan, group),
                             first_window_of(plan, group + 1),
                             thimble_job_cut(n, plan->slices, part),
                             thimble_job_cut(n, plan->slices, part + 1)};
    ec_point *sum = (ec_point *)(void *)run->memory + index;
    void *memory = run->memory + plan->sums_bytes + worker * plan->worker_bytes;

    if (plan->method == MSM_AFFINE)
        sum_affine_vartime(sum, &slice, run, memory);
#if EC_HAS_EDWARDS
    else if (run->setting->edwards)
        EC_NAME(sum_edwards_vartime)(sum, &slice, memory);
#endif
    else
        sum_projective_vartime(sum, &slice, memory);
    thimble_job_advance(run->job, thimble_job_cut(run->units, tasks, index + 1) -
                                      thimble_job_cut(run->units, tasks, index));
}

static unsigned group_start_vartime(const bucket_run *run, size_t group)
{
    return window_start_vartime(run->terms, run->plan.windows, first_window_of(&run->plan, group));
}

/* r += the terms' sum */
static void add_by_buckets_vartime(ec_point *r, bucket_run *run)
{
    const msm_plan *plan = &run->plan;
    const ec_point *sums = (const void *)run->memory;
    ec_point total;

    thimble_job_run(run->job, bucket_task_vartime, run, (size_t)plan->groups * plan->slices, plan->workers);
    if (!job_ok(run->job))
        return;

    ec_identity(&total);
    for (size_t group = plan->groups; group-- > 0;) {
        for (size_t i = 0; i < plan->slices; i++)
            ec_add_vartime(&total, &total, &sums[group * plan->slices + i]);
        if (group > 0)
            ec_double_times(&total, group_start_vartime(run, group) - group_start_vartime(run, group - 1));
    }
    ec_add_vartime(r, r, &total);
}
