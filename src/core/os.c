#define _GNU_SOURCE
#include "core/os.h"

#if HOSTED

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <unistd.h>

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

#include "core/atomic.h"
#include "core/compiler.h"

void *thimble_os_allocate(size_t bytes)
{
    uint8_t *memory = bytes <= PTRDIFF_MAX ? malloc(bytes) : NULL;

#ifdef MADV_HUGEPAGE
    /* Buckets are visited at random, so they gain from large pages. It is only advice. */
    const size_t page = (size_t)2 << 20;
    if (memory && bytes >= 2 * page) {
        const size_t skip = (0 - (uintptr_t)memory) % page;

        (void)madvise(memory + skip, (bytes - skip) / page * page, MADV_HUGEPAGE);
    }
#endif
    return memory;
}

void thimble_os_free(void *memory)
{
    free(memory);
}

uint32_t thimble_os_cpus(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;

    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (uint32_t)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (uint32_t)online : 1;
}

typedef struct {
    thimble_worker worker;
    void *work;
} errand;

static void *run_errand(void *argument)
{
    const errand *e = argument;

    e->worker(e->work);
    return NULL;
}

/* Run one errand on this thread, and the other on up to count - 1 new ones. */
static void run_beside(errand own, errand others, uint32_t count)
{
    pthread_t threads[MAX_THREADS - 1];
    uint32_t started = 0;
    int cancellation;

    /* Cancelling this thread in pthread_join would free the stack that the others work on. */
    (void)pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    while (started + 1 < MIN(count, MAX_THREADS) &&
           pthread_create(&threads[started], NULL, run_errand, &others) == 0)
        started++;
    own.worker(own.work);
    while (started > 0)
        (void)pthread_join(threads[--started], NULL);
    (void)pthread_setcancelstate(cancellation, &cancellation);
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
            (void)sched_yield();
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
        (void)sched_yield();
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

bool thimble_os_reports_sha256(void)
{
#if defined(__aarch64__) && defined(HWCAP_SHA2)
    return getauxval(AT_HWCAP) & HWCAP_SHA2;
#else
    return false;
#endif
}

thimble_status thimble_random(uint8_t seed[THIMBLE_SEED_BYTES])
{
    if (getentropy(seed, THIMBLE_SEED_BYTES) == 0)
        return THIMBLE_OK;
    thimble_wipe(seed, THIMBLE_SEED_BYTES);
    return THIMBLE_ERR_UNSUPPORTED;
}

#endif
