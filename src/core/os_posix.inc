/* Linux, macOS and other POSIX systems.
 *
 * Needs: errand.
 */
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/random.h> /* where macOS declares getentropy */
#include <unistd.h>

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

/* Buckets are visited at random, so they gain from large pages. */
static void advise_large_pages(uint8_t *memory, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    const size_t page = (size_t)2 << 20, skip = (0 - (uintptr_t)memory) % page;

    if (bytes >= 2 * page)
        (void)madvise(memory + skip, (bytes - skip) / page * page, MADV_HUGEPAGE);
#else
    (void)memory, (void)bytes;
#endif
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

bool thimble_os_reports_sha256(void)
{
#if defined(__aarch64__) && defined(HWCAP_SHA2)
    return getauxval(AT_HWCAP) & HWCAP_SHA2;
#elif defined(__aarch64__) && defined(__APPLE__)
    return true; /* as every such CPU does */
#else
    return false;
#endif
}

typedef pthread_t os_thread;

static void *run_errand(void *argument)
{
    const errand *e = argument;

    e->worker(e->work);
    return NULL;
}

static bool start_thread(os_thread *thread, errand *e)
{
    return pthread_create(thread, NULL, run_errand, e) == 0;
}

static void join_thread(os_thread thread)
{
    (void)pthread_join(thread, NULL);
}

static void yield_thread(void)
{
    (void)sched_yield();
}

static int forbid_cancelling(void)
{
    int before;

    (void)pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &before);
    return before;
}

static void restore_cancelling(int before)
{
    (void)pthread_setcancelstate(before, &before);
}

static bool read_entropy(uint8_t seed[THIMBLE_SEED_BYTES])
{
    return getentropy(seed, THIMBLE_SEED_BYTES) == 0;
}
