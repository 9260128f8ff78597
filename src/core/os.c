#define _GNU_SOURCE
#include "core/os.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <unistd.h>

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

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

void thimble_os_execute(void *context, thimble_worker worker, void *work, uint32_t count)
{
    pthread_t threads[MAX_THREADS - 1];
    errand e = {worker, work};
    uint32_t started = 0;
    int cancellation;

    (void)context;
    /* Cancelling this thread in pthread_join would free the stack that the others work on. */
    (void)pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    while (started + 1 < MIN(count, MAX_THREADS) &&
           pthread_create(&threads[started], NULL, run_errand, &e) == 0)
        started++;
    worker(work);
    while (started > 0)
        (void)pthread_join(threads[--started], NULL);
    (void)pthread_setcancelstate(cancellation, &cancellation);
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
