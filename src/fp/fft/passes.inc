/* The FFT as a few passes over the array, whose tiles fit the cache and are shared between threads.
 *
 * Needs: tile.inc.
 */

enum {
    MAX_DEPTH = 8,
    STACK_DEPTH = 4, /* tiles this small need no working memory */
    LOG_MAX_LANES = 3,
    THREAD_LOG = 12, /* fewer elements are not worth starting a thread for */
    MIN_TASK_LOG = MAX_DEPTH + LOG_MAX_LANES,
    MAX_TASK_LOG = 15,
    TASKS_PER_WORKER = 16
};

typedef struct {
    unsigned passes, depth; /* no pass is deeper */
    unsigned task_log;      /* of the elements in a task */
    uint32_t workers;
} fft_plan;

typedef struct {
    fft_plan plan;
    fft_pass pass;
    fp *values;
    uint8_t *memory; /* an fft_tile and its arrays for each worker; NULL if they are on the stack */
    thimble_order order;
    job *job;
} pass_work;

static size_t tile_bytes(unsigned depth)
{
    return job_round_up(sizeof(fft_tile)) + job_round_up(2 * sizeof(lanes) << depth);
}

/* The fewest passes that leave a column for each lane, and whose tiles fit the memory allowed. */
static fft_plan plan_passes(unsigned log_n, const job *j)
{
    const size_t n = (size_t)1 << log_n, room = thimble_job_room(j, SIZE_MAX);
    fft_plan plan = {.depth = MIN(MAX(log_n, 2 * LOG_MAX_LANES) - LOG_MAX_LANES, MAX_DEPTH),
                     .task_log = MIN(log_n, MAX_TASK_LOG),
                     .workers = thimble_job_threads(j, n >> THREAD_LOG)};

    while (plan.depth > STACK_DEPTH && plan.workers * tile_bytes(plan.depth) > room)
        plan.depth--;
    while (plan.passes * plan.depth < log_n)
        plan.passes++;
    while (plan.depth > 1 && plan.passes * (plan.depth - 1) >= log_n)
        plan.depth--;
    while (plan.task_log > MIN_TASK_LOG && n >> plan.task_log < (size_t)TASKS_PER_WORKER * plan.workers)
        plan.task_log--;
    return plan;
}

static fft_tile *tile_of(const pass_work *work, uint32_t worker)
{
    return (fft_tile *)(work->memory + worker * tile_bytes(work->plan.depth));
}

static NOINLINE void transform_on_stack(const pass_work *work, size_t start, size_t end)
{
    lanes memory[2 << STACK_DEPTH];
    fft_tile tile = tile_in(memory, work->pass.depth);

    transform_columns(work->values, &tile, &work->pass, start, end);
    thimble_wipe(memory, sizeof(lanes) << work->pass.depth);
}

static void pass_task(void *context, size_t index, uint32_t worker)
{
    const pass_work *work = context;
    const size_t columns = (size_t)1 << (work->plan.task_log - work->pass.depth), start = index * columns;

    if (work->memory)
        transform_columns(work->values, tile_of(work, worker), &work->pass, start, start + columns);
    else
        transform_on_stack(work, start, start + columns);
    thimble_job_advance(work->job, (size_t)work->pass.depth << work->plan.task_log);
}

static void run_pass(pass_work *work, unsigned index)
{
    const fft_plan *plan = &work->plan;
    const unsigned log_n = work->pass.constants->log_n;
    const unsigned first = (unsigned)thimble_job_cut(log_n, plan->passes, index);
    const unsigned end = (unsigned)thimble_job_cut(log_n, plan->passes, index + 1);

    work->pass = (fft_pass){work->pass.constants, first, end - first, log_n - end};
    for (uint32_t worker = 0; work->memory && worker < plan->workers; worker++) {
        fft_tile *tile = tile_of(work, worker);

        *tile = tile_in((lanes *)((uint8_t *)tile + job_round_up(sizeof *tile)), work->pass.depth);
    }
    thimble_job_run(work->job, pass_task, work, (size_t)1 << (log_n - plan->task_log), plan->workers);
}

static void run_passes(void *context)
{
    pass_work *work = context;
    const fft_constants *constants = work->pass.constants;
    const bool reorders = work->order == THIMBLE_NATURAL_ORDER;

    if (reorders && constants->inverse)
        FP_NAME(bit_reverse_step)(work->values, constants->log_n, work->job);
    for (unsigned i = 0; i < work->plan.passes; i++)
        run_pass(work, constants->inverse ? work->plan.passes - 1 - i : i);
    if (reorders && !constants->inverse)
        FP_NAME(bit_reverse_step)(work->values, constants->log_n, work->job);
}

/* The memory is taken first, so that failing to get it leaves the values untouched. */
void LANES_NAME(FP_NAME, fft_step)(fp *values, const fft_constants *constants, thimble_order order, job *j)
{
    const fft_plan plan = plan_passes(constants->log_n, j);
    const size_t bytes = plan.depth > STACK_DEPTH ? plan.workers * tile_bytes(plan.depth) : 0;
    const job_block block = bytes > 0 ? thimble_job_take(j, bytes) : (job_block){NULL, NULL, 0};
    pass_work work = {.plan = plan,
                      .pass.constants = constants,
                      .values = values,
                      .memory = block.bytes,
                      .order = order,
                      .job = j};

    thimble_job_keep_threads(j, run_passes, &work, plan.workers);
    if (block.bytes)
        thimble_wipe(block.bytes, bytes);
    thimble_job_release(j, &block);
}

void LANES_NAME(FP_NAME, fft_enter)(fp *values, size_t n)
{
    for (size_t i = 0; i < n; i += LANES) {
        lanes x;

        lanes_load_array(&x, values + i, MIN(n - i, LANES));
        lanes_enter(&x, &x);
        lanes_store_array(values + i, MIN(n - i, LANES), &x);
    }
}
