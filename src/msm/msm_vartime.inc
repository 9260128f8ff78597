/* The variable-time MSM: the bucket method with signed digits, or Straus's for a few points.
 * docs/architecture.md describes the whole.
 *
 * Needs: load.inc, xyzz.inc with projective.inc, and EC_HAS_EDWARDS.
 */

enum { DEFAULT_ROOM = 60 << 20, DEFAULT_ROOM_PER_POINT = 60, FEWEST_POINTS_PER_THREAD = 8 };

static const msm_tuning UNTUNED = {MSM_ANY_METHOD, MSM_EITHER_WAY, 0, 0, 0, 0, 0};

static msm_costs costs_of(bool edwards)
{
    const adder how = ec_adder();

    return (msm_costs){
        .adder = how,
        .batched_addition = how.lanes > 1 ? 180 : 660,
        .inversion = (FE_DEGREE == 1 ? 6500 : 2400) + 400 * how.lanes,
        .base_addition = edwards ? 780 : 1000,
        .bucket_addition = edwards ? 1000 : 1400,
        .bucket_bytes = sizeof(bucket), /* four coordinates in either form */
        .sum_bytes = sizeof(ec_point),
        .scalar_words = FR_WORDS,
        .parts = EC_PARTS,
        .part_bits = EC_PART_BITS,
        .edwards = edwards,
    };
}

/* r += the input's sum, with no memory but the stack. */
static void add_by_straus_vartime(ec_point *r, const msm_input *input, job *j)
{
    for (size_t first = 0; first < input->n && job_ok(j); first += EC_FEW_VARTIME) {
        const msm_input few = part_of_input(input, first, EC_FEW_VARTIME);
        ec_point sum;

        for (size_t i = 0; i < few.n; i++)
            job_require(j, ec_affine_is_valid(&few.points[i]), THIMBLE_ERR_ARGUMENT);
        ec_sum_of_few_vartime(&sum, few.points, few.scalars, few.n);
        ec_add_vartime(r, r, &sum);
        thimble_job_advance(j, few.n);
    }
}

typedef struct {
    const msm_costs *costs;
    const msm_terms *terms;
    msm_plan plan;
    uint8_t *memory;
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

    thimble_buckets_begin(&b, &run->costs->adder, windows * spacing, run->plan.batch, memory,
                          run->terms->points, run->terms->images);
    thimble_buckets_sum_vartime(&b, slice, spacing);

    ec_identity(r);
    for (unsigned i = windows; i-- > 0;) {
        for (unsigned bit = window_of_vartime(run->terms, slice->windows, slice->first_window + i).width;
             bit-- > 0;) {
            bool negated;
            const ec_affine *point =
                thimble_buckets_point(&b, i * spacing + ((size_t)1 << bit) - 1, &negated);

            ec_double(r, r);
            if (point)
                ec_add_affine_vartime(r, r, point, negated);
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
    else if (run->costs->edwards)
        EC_NAME(sum_edwards_vartime)(sum, &slice, memory);
#endif
    else
        sum_projective_vartime(sum, &slice, memory);
    thimble_job_advance(run->job, thimble_job_cut(n, tasks, index + 1) - thimble_job_cut(n, tasks, index));
}

/* r += the terms' sum */
static void add_by_buckets_vartime(ec_point *r, bucket_run *run)
{
    const msm_plan *plan = &run->plan;
    const job_block block = thimble_job_take(run->job, plan->sums_bytes + plan->workers * plan->worker_bytes);
    const ec_point *sums = (const void *)block.bytes;
    ec_point total;

    run->memory = block.bytes;
    thimble_job_run(run->job, bucket_task_vartime, run, (size_t)plan->groups * plan->slices, plan->workers);

    ec_identity(&total);
    for (size_t group = plan->groups; group-- > 0 && sums && job_ok(run->job);) {
        const unsigned start = window_start(run->terms->bits, plan->windows, first_window_of(plan, group));

        for (size_t i = 0; i < plan->slices; i++)
            ec_add_vartime(&total, &total, &sums[group * plan->slices + i]);
        if (group > 0)
            ec_double_times(&total, start - window_start(run->terms->bits, plan->windows,
                                                         first_window_of(plan, group - 1)));
    }
    ec_add_vartime(r, r, &total);
    thimble_job_release(run->job, &block);
}

static void sum_input_vartime(ec_point *r, const msm_input *input, job *j, const msm_tuning *tuning)
{
    ec_identity(r);
    if (input->n == 0 || !job_ok(j))
        return;

    const msm_costs costs = costs_of(input->edwards != NULL);
    const msm_census estimate = sample_scalars_vartime(input);
    const uint32_t threads = thimble_job_threads(j, input->n / FEWEST_POINTS_PER_THREAD);
    const size_t room = thimble_job_room(j, MAX(DEFAULT_ROOM, input->n * DEFAULT_ROOM_PER_POINT));
    const msm_outline outline =
        thimble_msm_outline_vartime(&costs, tuning, input->n, &estimate, threads, room);
    if (outline.chunk == 0) {
        add_by_straus_vartime(r, input, j);
        return;
    }

    const job_block block = thimble_job_take(j, thimble_msm_term_bytes(&costs, outline.parts, outline.chunk));
    for (size_t first = 0; first < input->n && block.bytes && job_ok(j); first += outline.chunk) {
        const msm_input chunk = part_of_input(input, first, outline.chunk);
        void *images = block.bytes + thimble_msm_plane_bytes(&costs, outline.parts, chunk.n);
        msm_terms terms = {.n = chunk.n, .parts = outline.parts, .planes = (void *)block.bytes};
        const msm_census census = load_terms_vartime(&terms, &chunk, images, j);
        bucket_run run = {&costs, &terms,
                          thimble_msm_plan_vartime(&costs, tuning, &census, threads, room - block.cost), NULL,
                          j};

        if (run.plan.method == MSM_STRAUS)
            add_by_straus_vartime(r, &chunk, j);
        else
            add_by_buckets_vartime(r, &run);
    }
    thimble_job_release(j, &block);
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

void EC_NAME(msm_step_vartime)(ec_point *r, const ec_affine *points, const fr *scalars, size_t n, job *j)
{
    sum_input_vartime(r, &(msm_input){points, NULL, scalars, n}, j, &UNTUNED);
}

thimble_status EC_NAME(msm_tuned_vartime)(ec_point *out, const ec_affine *points, const fr *scalars, size_t n,
                                          const thimble_exec *exec, const msm_tuning *tuning)
{
    ec_point sum;
    job j;

    thimble_job_begin(&j, exec, n);
    job_require_array(&j, points, n, sizeof *points);
    job_require_array(&j, scalars, n, sizeof *scalars);
    sum_input_vartime(&sum, &(msm_input){points, NULL, scalars, n}, &j, tuning);
    return finish_msm(out, &sum, &j);
}

thimble_status EC_NAME(msm_vartime)(ec_point *out, const ec_affine *points, const fr *scalars, size_t n,
                                    const thimble_exec *exec)
{
    return EC_NAME(msm_tuned_vartime)(out, points, scalars, n, exec, &UNTUNED);
}
