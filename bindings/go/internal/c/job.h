/* A long call, as Go and C share it. It holds no pointer, so it may lie in Go's memory. */
#ifndef THIMBLE_GO_JOB_H
#define THIMBLE_GO_JOB_H

#include <thimble/thimble.h>

typedef struct {
    uint32_t threads;
    uint32_t cancelled; /* set by Go at any time */
    size_t memory_limit;
    uintptr_t progress; /* a cgo.Handle, or 0 */
} job;

extern void thimbleGoProgress(uintptr_t handle, uint64_t done, uint64_t total);

static inline bool go_on(void *context, uint64_t done, uint64_t total)
{
    job *shared = context;

    if (shared->progress)
        thimbleGoProgress(shared->progress, done, total);
    return !__atomic_load_n(&shared->cancelled, __ATOMIC_RELAXED);
}

/* Fills in an exec that is zero. */
static inline thimble_exec *as_exec(thimble_exec *exec, job *shared)
{
    exec->size = sizeof *exec;
    exec->threads = shared->threads;
    exec->memory_limit = shared->memory_limit;
    exec->progress = go_on;
    exec->progress_context = shared;
    return exec;
}

#endif
