/* Windows 7 and later.
 *
 * Needs: errand.
 */
#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>

#include <bcrypt.h> /* after windows.h, whose types it uses */

/* Large pages take a privilege that few processes have. */
static void advise_large_pages(uint8_t *memory, size_t bytes)
{
    (void)memory, (void)bytes;
}

/* The masks cover one group of up to 64 CPUs. Where they are equal nothing has narrowed the process, and its
 * threads may run in the other groups too. */
uint32_t thimble_os_cpus(void)
{
    DWORD_PTR allowed, present;

    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed != present && allowed != 0)
        return (uint32_t)__builtin_popcountll(allowed);

    const DWORD active = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return active > 0 ? active : 1;
}

bool thimble_os_reports_sha256(void)
{
    return false;
}

typedef HANDLE os_thread;

static unsigned __stdcall run_errand(void *argument)
{
    const errand *e = argument;

    e->worker(e->work);
    return 0;
}

/* Not CreateThread, since a progress callback may use the C library. */
static bool start_thread(os_thread *thread, errand *e)
{
    *thread = (HANDLE)_beginthreadex(NULL, 0, run_errand, e, 0, NULL);
    return *thread != NULL;
}

static void join_thread(os_thread thread)
{
    (void)WaitForSingleObject(thread, INFINITE);
    (void)CloseHandle(thread);
}

static void yield_thread(void)
{
    (void)SwitchToThread();
}

/* Windows has no such thing. */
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
    return BCRYPT_SUCCESS(BCryptGenRandom(NULL, seed, THIMBLE_SEED_BYTES, BCRYPT_USE_SYSTEM_PREFERRED_RNG));
}
