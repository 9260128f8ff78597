#include "core/job.h"

#include "core/bytes.h"
#include "core/compiler.h"
#include "core/os.h"
#include "core/sized.h"

static thimble_status read_exec(thimble_exec *out, const thimble_exec *exec)
{
    const thimble_status status = read_sized(out, sizeof *out, exec);

    return status == THIMBLE_OK && out->scratch_size > 0 && !out->scratch ? THIMBLE_ERR_ARGUMENT : status;
}

void thimble_job_begin(job *j, const thimble_exec *exec, size_t total)
{
    *j = (job){.total = total};
    if (exec)
        j->status = read_exec(&j->exec, exec);
}

/* A thread that finds another one reporting goes back to work; a later report includes its units. */
void thimble_job_advance(job *j, size_t units)
{
    if (!j->exec.progress)
        return;
    (void)ATOMIC_ADD(j->done, units);
    if (!ATOMIC_REPLACE(j->reporting, false, true))
        return;

    const size_t done = ATOMIC_LOAD(j->done);
    if (job_ok(j) && !j->reported_end) {
        CHECK(done <= j->total);
        j->reported_end = done == j->total;
        job_require(j, j->exec.progress(j->exec.progress_context, done, j->total), THIMBLE_ERR_CANCELLED);
    }
    ATOMIC_STORE(j->reporting, false);
}

thimble_status thimble_job_end(job *j)
{
    CHECK(j->held == 0);
    thimble_job_advance(j, j->total - j->done);
    return j->status;
}

static bool has_ceiling(const job *j)
{
    return j->exec.scratch || j->exec.memory_limit > 0 || !HOSTED;
}

size_t thimble_job_room(const job *j, size_t otherwise)
{
    if (!has_ceiling(j))
        return otherwise;

    const size_t heap = HOSTED ? SIZE_MAX : 0;
    const size_t ceiling = MIN(j->exec.scratch ? j->exec.scratch_size : heap,
                               j->exec.memory_limit > 0 ? j->exec.memory_limit : SIZE_MAX);
    const size_t left = ceiling - j->held;
    return left > JOB_ALIGNMENT ? left - JOB_ALIGNMENT : 0;
}

job_block thimble_job_take(job *j, size_t bytes)
{
    job_block block = {NULL, NULL, 0};

    job_require(j, bytes > 0 && bytes <= MIN(thimble_job_room(j, SIZE_MAX), PTRDIFF_MAX), THIMBLE_ERR_MEMORY);
    if (!job_ok(j))
        return block;

    uint8_t *start;
    if (j->exec.scratch)
        start = (uint8_t *)j->exec.scratch + j->held;
    else
        start = block.heap = thimble_os_allocate(bytes + JOB_ALIGNMENT);
    if (!start) {
        job_fail(j, THIMBLE_ERR_MEMORY);
        return block;
    }
    block.bytes = job_align(start);
    block.cost = bytes + JOB_ALIGNMENT;
    j->held += block.cost;
    return block;
}

void thimble_job_release(job *j, const job_block *block)
{
    if (block->heap)
        thimble_os_free(block->heap);
    j->held -= block->cost;
}

uint32_t thimble_job_threads(const job *j, size_t useful)
{
#if HOSTED
    if (useful > 1) {
        const uint32_t allowed = j->exec.threads > 0 ? j->exec.threads : thimble_os_cpus();

        return (uint32_t)MIN(MIN(allowed, MAX_THREADS), useful);
    }
#endif
    (void)j;
    (void)useful;
    return 1;
}

typedef struct {
    job *job;
    job_task *task;
    void *context;
    size_t count, next_task;
    uint32_t workers, next_worker;
} crew;

static void take_tasks(crew *c, uint32_t worker)
{
    while (job_ok(c->job)) {
        const size_t index = ATOMIC_ADD(c->next_task, 1);

        if (index >= c->count)
            return;
        c->task(c->context, index, worker);
    }
}

#if HOSTED

static void join_crew(void *work)
{
    crew *c = work;
    const uint32_t worker = ATOMIC_ADD(c->next_worker, 1);

    if (worker < c->workers)
        take_tasks(c, worker);
}

void thimble_job_run(job *j, job_task *task, void *context, size_t count, uint32_t workers)
{
    crew c = {j, task, context, count, 0, (uint32_t)MIN(workers, count), 0};

    if (c.workers > 1 && job_ok(j))
        (j->exec.executor ? j->exec.executor : thimble_os_execute)(j->exec.executor_context, join_crew, &c,
                                                                   c.workers);
    take_tasks(&c, 0); /* an executor need not have started anything */
}

typedef struct {
    job *job;
    void (*steps)(void *context);
    void *context;
} sequence;

static void lead_sequence(void *argument, thimble_executor executor, void *context)
{
    const sequence *s = argument;

    s->job->exec.executor = executor;
    s->job->exec.executor_context = context;
    s->steps(s->context);
    s->job->exec.executor = NULL;
}

void thimble_job_keep_threads(job *j, void (*steps)(void *context), void *context, uint32_t workers)
{
    if (workers > 1 && !j->exec.executor && job_ok(j))
        thimble_os_with_team(lead_sequence, &(sequence){j, steps, context}, workers);
    else
        steps(context);
}

#else

void thimble_job_run(job *j, job_task *task, void *context, size_t count, uint32_t workers)
{
    take_tasks(&(crew){j, task, context, count, 0, workers, 0}, 0);
}

void thimble_job_keep_threads(job *j, void (*steps)(void *context), void *context, uint32_t workers)
{
    (void)j;
    (void)workers;
    steps(context);
}

#endif

thimble_exec thimble_job_delegate(const job *j, uint32_t share, uint32_t shares)
{
    const size_t bytes = thimble_job_room(j, 0) / shares;
    thimble_exec exec = j->exec;

    exec.size = sizeof exec;
    exec.threads = shares > 1 ? 1 : exec.threads;
    exec.progress = NULL;
    exec.memory_limit = has_ceiling(j) ? MAX(bytes, 1) : 0;
    if (exec.scratch) {
        exec.scratch = (uint8_t *)exec.scratch + j->held + share * bytes;
        exec.scratch_size = bytes;
    }
    return exec;
}

size_t thimble_job_count_tasks(size_t n, size_t most, uint32_t workers)
{
    const size_t round = most * workers, rounds = n / round + (n % round > 0);

    return MIN(n, rounds * workers);
}

size_t thimble_job_cut(size_t n, size_t parts, size_t i)
{
    return n / parts * i + MIN(i, n % parts);
}
