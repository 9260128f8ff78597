/* The FFT as a few passes over the array, whose tiles fit the cache and are shared between threads.
 *
 * Needs: tile.inc.
 */

enum {
    MAX_DEPTH = 8,
    STACK_DEPTH = 4, /* tiles this small need no working memory */
    LOG_MAX_LANES = 3,
    TASK_LOG = 13 /* the most elements in a task */
};

/* What a worker keeps between the tasks of a pass. */
typedef struct {
    fft_pass pass;
    fp *values;
    size_t columns, task_columns;
    uint8_t *memory; /* a tile for each worker; NULL for tiles on the stack */
    job *job;
} pass_work;

static size_t tile_bytes(unsigned depth)
{
    return job_round_up(2 * sizeof(lanes) << depth);
}

/* With fewer columns than lanes, the last is transformed more than once. */
static void transform_columns(const pass_work *work, lanes *memory, size_t start)
{
    const fft_pass *pass = &work->pass;
    const size_t rows = (size_t)1 << pass->depth, stride = (size_t)1 << pass->log_stride;
    fft_tile tile = {memory, memory + rows, false};

    for (size_t first = start; first < start + work->task_columns; first += LANES) {
        size_t columns[LANES];

        for (size_t i = 0; i < LANES; i++)
            columns[i] = MIN(first + i, work->columns - 1);
        if (first == start || (first & (stride - 1)) == 0)
            make_twiddles(&tile, pass, columns);
        transform_tile(work->values, &tile, pass, columns);
    }
}

static NOINLINE void transform_columns_on_stack(const pass_work *work, size_t start)
{
    lanes memory[2 << STACK_DEPTH];

    transform_columns(work, memory, start);
    thimble_wipe(memory, sizeof(lanes) << work->pass.depth);
}

static void pass_task(void *context, size_t index, uint32_t worker)
{
    const pass_work *work = context;
    const unsigned depth = work->pass.depth;

    if (work->memory)
        transform_columns(work, (void *)(work->memory + worker * tile_bytes(depth)),
                          index * work->task_columns);
    else
        transform_columns_on_stack(work, index * work->task_columns);
    thimble_job_advance(work->job, (work->task_columns << depth) * depth);
}

typedef struct {
    unsigned passes, depth; /* no pass is deeper */
    uint32_t workers;
} fft_plan;

/* The fewest passes that leave a column for each lane, and whose tiles fit the memory allowed. */
static fft_plan plan_passes(unsigned log_n, const job *j)
{
    const size_t room = thimble_job_room(j, SIZE_MAX);
    fft_plan plan = {1, MIN(MAX(log_n, 2 * LOG_MAX_LANES) - LOG_MAX_LANES, MAX_DEPTH),
                     thimble_job_threads(j, (size_t)1 << log_n >> FFT_THREAD_LOG)};

    while (plan.depth > STACK_DEPTH && plan.workers * tile_bytes(plan.depth) > room)
        plan.depth--;
    plan.passes = CEIL_DIV(log_n, plan.depth);
    if (plan.passes > 0)
        plan.depth = CEIL_DIV(log_n, plan.passes);
    return plan;
}

static void run_pass(pass_work *work, const fft_plan *plan, unsigned index)
{
    fft_pass *pass = &work->pass;
    const unsigned log_n = pass->constants->log_n;
    const unsigned first = (unsigned)thimble_job_cut(log_n, plan->passes, index);
    const unsigned end = (unsigned)thimble_job_cut(log_n, plan->passes, index + 1);
    const unsigned task_log = MIN(log_n, plan->workers > 1 ? FFT_THREAD_LOG : TASK_LOG);

    *pass = (fft_pass){pass->constants, first, end - first, log_n - end};
    work->columns = (size_t)1 << (log_n - pass->depth);
    work->task_columns = (size_t)1 << (task_log - pass->depth);
    thimble_job_run(work->job, pass_task, work, (size_t)1 << (log_n - task_log), plan->workers);
}

/* The memory is taken first, so that failing to get it leaves the values untouched. */
void LANES_NAME(FP_NAME, fft_step)(fp *values, const fft_constants *constants, thimble_order order, job *j)
{
    const fft_plan plan = plan_passes(constants->log_n, j);
    const size_t bytes = plan.depth > STACK_DEPTH ? plan.workers * tile_bytes(plan.depth) : 0;
    const job_block block = bytes > 0 ? thimble_job_take(j, bytes) : (job_block){NULL, NULL, 0};
    pass_work work = {.pass.constants = constants, .values = values, .memory = block.bytes, .job = j};

    if (order == THIMBLE_NATURAL_ORDER && constants->inverse)
        FP_NAME(bit_reverse_step)(values, constants->log_n, j);
    for (unsigned i = 0; i < plan.passes; i++)
        run_pass(&work, &plan, constants->inverse ? plan.passes - 1 - i : i);
    if (order == THIMBLE_NATURAL_ORDER && !constants->inverse)
        FP_NAME(bit_reverse_step)(values, constants->log_n, j);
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
