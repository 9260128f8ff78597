/* WebAssembly under WASI. No thread ever starts, so the caller's does all the work.
 *
 * Needs: errand.
 */
#include <unistd.h>

static void advise_large_pages(uint8_t *memory, size_t bytes)
{
    (void)memory, (void)bytes;
}

uint32_t thimble_os_cpus(void)
{
    return 1;
}

bool thimble_os_reports_sha256(void)
{
    return false;
}

typedef char os_thread;

static bool start_thread(os_thread *thread, errand *e)
{
    (void)thread, (void)e;
    return false;
}

static void join_thread(os_thread thread)
{
    (void)thread;
}

static void yield_thread(void)
{
}

static int forbid_cancelling(void)
{
    return 0;
}

static void restore_cancelling(int before)
{
    (void)before;
}

static bool read_entropy(uint8_t seed[THIMBLE_SEED_BYTES])
{
    return getentropy(seed, THIMBLE_SEED_BYTES) == 0;
}
