/* Many scalar vectors against one set of bases. Where there are enough of them, each thread takes whole MSMs,
 * which shares nothing and repeats nothing, and keeps its memory from one to the next.
 *
 * Needs: bases.inc.
 */

typedef struct {
    ec_point *out;
    const ec_bases *bases;
    const fr *const *scalars;
    const size_t *lengths;
    uint8_t *memory;
    size_t worker_bytes;
    job *job;
} vector_list;

static void vector_task_vartime(void *context, size_t index, uint32_t worker)
{
    const vector_list *list = context;
    const msm_input input = input_of_bases(list->bases, list->scalars[index], list->lengths[index]);
    const thimble_exec alone = {.size = sizeof alone,
                                .threads = 1,
                                .scratch = list->memory + worker * list->worker_bytes,
                                .scratch_size = list->worker_bytes};
    job j;

    thimble_job_begin(&j, &alone, input.n);
    sum_input_vartime(&list->out[index], &input, &j, &UNTUNED);
    job_fail(list->job, finish_msm(&list->out[index], &list->out[index], &j));
    thimble_job_advance(list->job, input.n);
}

/* The memory in which one thread runs an MSM of n uniform scalars at its best. */
static size_t best_room_vartime(const ec_bases *bases, size_t n)
{
    const msm_input input = input_of_bases(bases, NULL, n);
    const msm_setting setting = setting_of(&input);
    msm_census census = uniform_census(n);
    const msm_outline outline = thimble_msm_outline_vartime(&setting, &UNTUNED, &census, 1, default_room(n));

    census = thimble_msm_outline_census_vartime(&setting, &outline, &census);

    const msm_plan plan = thimble_msm_plan_vartime(&setting, &UNTUNED, &census, 1, default_room(n));
    const size_t bytes =
        thimble_msm_term_bytes(&setting, outline.images, outline.chunk) + msm_plan_bytes(&plan);
    return job_round_up(bytes + bytes / 4) +
           (size_t)4 * JOB_ALIGNMENT; /* the planner keeps some in reserve */
}

static void sum_vectors_vartime(vector_list *list, size_t count, size_t longest, size_t total)
{
    enum { LONGEST_UNCANCELLABLE = 1 << 18, TASKS_FOR_BALANCE = 4 };
    job *j = list->job;
    const uint32_t threads = thimble_job_threads(j, total / FEWEST_POINTS_PER_THREAD);
    const bool is_balanced = threads == 1 || total / longest >= (size_t)TASKS_FOR_BALANCE * threads;

    list->worker_bytes = best_room_vartime(list->bases, longest);
    if (is_balanced && longest <= LONGEST_UNCANCELLABLE &&
        list->worker_bytes <= thimble_job_room(j, DEFAULT_ROOM) / threads) {
        const job_block block = thimble_job_take(j, threads * list->worker_bytes);

        list->memory = block.bytes;
        thimble_job_run(j, vector_task_vartime, list, count, threads);
        thimble_job_release(j, &block);
        return;
    }
    for (size_t i = 0; i < count && job_ok(j); i++) {
        const msm_input input = input_of_bases(list->bases, list->scalars[i], list->lengths[i]);

        sum_input_vartime(&list->out[i], &input, j, &UNTUNED);
        ec_normalise(&list->out[i]);
    }
}

thimble_status EC_NAME(bases_msm_many_vartime)(ec_point *out, const ec_bases *bases, const fr *const *scalars,
                                               const size_t *lengths, size_t count, const thimble_exec *exec)
{
    thimble_status status = bases && (count == 0 || (scalars && lengths)) ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
    size_t longest = 1, total = 0;
    job j;

    if (count > PTRDIFF_MAX / sizeof *out)
        return THIMBLE_ERR_LENGTH;
    if (count > 0 && !out)
        return THIMBLE_ERR_ARGUMENT;
    for (size_t i = 0; i < count && status == THIMBLE_OK; i++) {
        if (lengths[i] > bases->n || lengths[i] > SIZE_MAX - total)
            status = THIMBLE_ERR_LENGTH;
        else if (lengths[i] > 0 && !scalars[i])
            status = THIMBLE_ERR_ARGUMENT;
        longest = MAX(longest, lengths[i]);
        total += lengths[i];
    }

    thimble_job_begin(&j, exec, total);
    job_fail(&j, status);
    if (count > 0 && job_ok(&j))
        sum_vectors_vartime(&(vector_list){out, bases, scalars, lengths, NULL, 0, &j}, count, longest, total);
    status = thimble_job_end(&j);
    for (size_t i = 0; i < count && status != THIMBLE_OK; i++)
        ec_identity(&out[i]);
    return status;
}
