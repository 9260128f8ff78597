/* The heap, threads and randomness. Each kind of system has a file of its own, which defines thimble_os_cpus,
 * thimble_os_reports_sha256 and these:
 *
 *     advise_large_pages(memory, bytes)  may do nothing
 *     start_thread(&thread, &errand)     says whether it did
 *     join_thread(thread)
 *     yield_thread()
 *     forbid_cancelling()                gives what restore_cancelling takes
 *     read_entropy(seed)                 says whether it did
 */
#define _GNU_SOURCE
#include "core/os.h"

#if HOSTED

#include <stdlib.h>

#include "core/atomic.h"
#include "core/compiler.h"

typedef struct {
    thimble_worker worker;
    void *work;
} errand;

#if defined(_WIN32)
#include "core/os_windows.inc"
#elif defined(__wasi__)
#include "core/os_wasi.inc"
#else
#include "core/os_posix.inc"
#endif

void *thimble_os_allocate(size_t bytes)
{
    uint8_t *memory = bytes <= PTRDIFF_MAX ? malloc(bytes) : NULL;

    if (memory)
        advise_large_pages(memory, bytes);
    return memory;
}

void thimble_os_free(void *memory)
{
    free(memory);
}

/* Run one errand on this thread, and the other on up to count - 1 new ones. */
static void run_beside(errand own, errand others, uint32_t count)
{
    os_thread threads[MAX_THREADS - 1];
    uint32_t started = 0;

    /* Cancelling this thread while it waits would free the stack that the others work on. */
    const int cancelling = forbid_cancelling();

    while (started + 1 < MIN(count, MAX_THREADS) && start_thread(&threads[started], &others))
        started++;
    own.worker(own.work);
    while (started > 0)
        join_thread(threads[--started]);
    restore_cancelling(cancelling);
}

void thimble_os_execute(void *context, thimble_worker worker, void *work, uint32_t count)
{
    (void)context;
    run_beside((errand){worker, work}, (errand){worker, work}, count);
}

/* A leader opens one round of work after another, and the members join each that they are in time for. */
typedef struct {
    team_leader *leader;
    void *argument;
    errand errand;
    uint32_t rounds, inside;
    bool is_open, is_over;
} team;

static void serve_team(void *argument)
{
    team *t = argument;

    for (uint32_t seen = 0; !ATOMIC_LOAD(t->is_over);) {
        if (ATOMIC_LOAD(t->rounds) == seen) {
            yield_thread();
            continue;
        }
        seen = ATOMIC_LOAD(t->rounds);
        (void)ATOMIC_ADD(t->inside, 1);
        if (ATOMIC_LOAD(t->is_open))
            t->errand.worker(t->errand.work);
        (void)ATOMIC_ADD(t->inside, UINT32_MAX);
    }
}

static void execute_on_team(void *context, thimble_worker worker, void *work, uint32_t count)
{
    team *t = context;

    (void)count;
    t->errand = (errand){worker, work};
    ATOMIC_STORE(t->is_open, true);
    (void)ATOMIC_ADD(t->rounds, 1);
    worker(work);
    ATOMIC_STORE(t->is_open, false);
    while (ATOMIC_LOAD(t->inside) > 0)
        yield_thread();
}

static void lead_team(void *argument)
{
    team *t = argument;

    t->leader(t->argument, execute_on_team, t);
    ATOMIC_STORE(t->is_over, true);
}

void thimble_os_with_team(team_leader *leader, void *argument, uint32_t count)
{
    team t = {.leader = leader, .argument = argument};

    run_beside((errand){lead_team, &t}, (errand){serve_team, &t}, count);
}

thimble_status thimble_random(uint8_t seed[THIMBLE_SEED_BYTES])
{
    if (read_entropy(seed))
        return THIMBLE_OK;
    thimble_wipe(seed, THIMBLE_SEED_BYTES);
    return THIMBLE_ERR_UNSUPPORTED;
}

#endif
