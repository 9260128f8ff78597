/* A job is one public call's use of its thimble_exec: threads, working memory, progress and the first
 * failure.
 *
 *     job j;
 *     thimble_job_begin(&j, exec, total);
 *     ... steps, each of which does nothing once the job has failed ...
 *     status = thimble_job_end(&j);
 */
#ifndef THIMBLE_CORE_JOB_H
#define THIMBLE_CORE_JOB_H

#include <thimble/thimble.h>

#include "core/atomic.h"

typedef struct {
    thimble_exec exec;
    size_t held;       /* bytes of working memory in use */
    size_t total;      /* units of progress */
    size_t done;       /* shared between threads, as are the rest */
    bool reporting;    /* a thread is inside the progress callback */
    bool reported_end; /* ... and has been with done == total */
    thimble_status status;
} job;

/* Start a job of `total` units of progress. It has failed already if exec is bad. */
void thimble_job_begin(job *j, const thimble_exec *exec, size_t total);

/* Report the end of the progress, and return the first failure. */
thimble_status thimble_job_end(job *j);

static inline bool job_ok(job *j)
{
    return ATOMIC_LOAD(j->status) == THIMBLE_OK;
}

/* Record a status, unless the job has failed before. */
static inline void job_fail(job *j, thimble_status status)
{
    (void)ATOMIC_REPLACE(j->status, THIMBLE_OK, status);
}

static inline void job_require(job *j, bool holds, thimble_status failure)
{
    if (!holds)
        job_fail(j, failure);
}

static inline bool length_fits_vartime(size_t n, size_t item_bytes)
{
    return n <= PTRDIFF_MAX / (item_bytes > 0 ? item_bytes : 1);
}

/* Refuse a caller's array of n items that is missing, or could not fit in memory. */
static inline void job_require_array(job *j, const void *array, size_t n, size_t item_bytes)
{
    job_require(j, array || n == 0, THIMBLE_ERR_ARGUMENT);
    job_require(j, n <= PTRDIFF_MAX / item_bytes, THIMBLE_ERR_LENGTH);
}

/* Count units as done, from any thread. The callback may cancel the job. */
void thimble_job_advance(job *j, size_t units);

/* ---- Working memory: a stack, for the calling thread only ---- */

enum { JOB_ALIGNMENT = 64 };

static inline size_t job_round_up(size_t bytes)
{
    return (bytes + JOB_ALIGNMENT - 1) / JOB_ALIGNMENT * JOB_ALIGNMENT;
}

/* The first address from here on that has JOB_ALIGNMENT. */
static inline uint8_t *job_align(void *memory)
{
    return (uint8_t *)memory + (0 - (uintptr_t)memory) % JOB_ALIGNMENT;
}

/* The largest block that the caller's ceilings leave room for; `otherwise` if the caller set none. */
size_t thimble_job_room(const job *j, size_t otherwise);

typedef struct {
    uint8_t *bytes; /* at JOB_ALIGNMENT; NULL if the job has failed, as it does when there is no memory */
    void *heap;
    size_t cost;
} job_block;

/* Blocks are released in the reverse order of taking. */
job_block thimble_job_take(job *j, size_t bytes);
void thimble_job_release(job *j, const job_block *block);

/* ---- Threads ---- */

/* How many threads to spend on work that `useful` of them could share; at least 1. */
uint32_t thimble_job_threads(const job *j, size_t useful);

/* No two tasks run at once with the same `worker`, which is below the number of workers. */
typedef void job_task(void *context, size_t index, uint32_t worker);

/* Run the tasks below `count` on up to `workers` threads. None starts once the job has failed. */
void thimble_job_run(job *j, job_task *task, void *context, size_t count, uint32_t workers);

/* Call steps, whose runs then share one set of threads. That pays where runs are short and follow each other
 * closely. */
void thimble_job_keep_threads(job *j, void (*steps)(void *context), void *context, uint32_t workers);

/* An exec for a public function to do part of the job's work with: no progress, and one of `shares` equal
 * shares of the memory that is left. A single share has all the threads, and any other has one. */
thimble_exec thimble_job_delegate(const job *j, uint32_t share, uint32_t shares);

/* How many tasks of 1 to `most` items share n items evenly between the workers. */
size_t thimble_job_count_tasks(size_t n, size_t most, uint32_t workers);

/* Where part i starts when n items are cut into `parts` nearly equal ones; part `parts` starts at n. */
size_t thimble_job_cut(size_t n, size_t parts, size_t i);

#endif
