#include "core/backend.h"

#include <thimble/thimble.h>

#include "core/atomic.h"
#include "core/bytes.h"
#include "core/compiler.h"
#include "core/os.h"

#if HOSTED

enum { USE_ASSEMBLY = 1, USE_IFMA = ENGINE_IFMA << 1, USE_TWIN = ENGINE_TWIN << 1 };

/* No back end requires the SHA-256 instructions. Each that has assembly uses them if they are there. */
enum { USE_SHA256 = 0x80 };

static const struct {
    char name[15];
    uint8_t flags;
} backends[] = {
    {"portable", 0},
#ifdef THIMBLE_HAS_TWIN
    {"portable-lanes", USE_TWIN},
#endif
#if defined(THIMBLE_ASSEMBLY) && defined(__x86_64__)
    {"x86_64-adx", USE_ASSEMBLY},
#elif defined(THIMBLE_ASSEMBLY)
    {"aarch64", USE_ASSEMBLY},
#endif
#ifdef THIMBLE_HAS_IFMA
    {"x86_64-ifma", USE_ASSEMBLY | USE_IFMA},
#endif
};

#if defined(THIMBLE_ASSEMBLY) && defined(__x86_64__)
#include <cpuid.h>

/* Whether the operating system saves the vector and mask registers of AVX-512. */
static bool system_keeps_avx512(void)
{
    enum { SSE_AVX_MASKS_AND_ZMM = 0xE6 };
    unsigned a, b, c, d;

    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE))
        return false;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & SSE_AVX_MASKS_AND_ZMM) == SSE_AVX_MASKS_AND_ZMM;
}

static unsigned usable_flags(void)
{
    const unsigned adx = bit_BMI2 | bit_ADX;
    const unsigned ifma = bit_AVX2 | bit_AVX512F | bit_AVX512DQ | bit_AVX512VL | bit_AVX512IFMA;
    unsigned a, b, c, d;

    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d) || (b & adx) != adx)
        return USE_TWIN;
    return USE_TWIN | USE_ASSEMBLY | ((b & ifma) == ifma && system_keeps_avx512() ? USE_IFMA : 0);
}

static bool cpu_has_sha256(void)
{
    unsigned a, b, c, d;

    return __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_SHA);
}
#else
static unsigned usable_flags(void)
{
    return USE_TWIN | USE_ASSEMBLY;
}

static bool cpu_has_sha256(void)
{
    return thimble_os_reports_sha256();
}
#endif

uint8_t thimble_backend_flags;

static void set_flags(unsigned flags)
{
    ATOMIC_STORE(thimble_backend_flags,
                 (uint8_t)(flags | ((flags & USE_ASSEMBLY) && cpu_has_sha256() ? USE_SHA256 : 0)));
}

static unsigned backend_flags(void)
{
    return ATOMIC_LOAD(thimble_backend_flags) & ~(unsigned)USE_SHA256;
}

/* Runs before main and ordinary constructors. A call that comes earlier still works, on the portable code. */
#ifdef THIMBLE_ASSEMBLY
__attribute__((constructor(101))) static void select_best(void)
{
    set_flags(backends[COUNT_OF(backends) - 1].flags & usable_flags());
}
#endif

lanes_engine thimble_lanes_engine(void)
{
    return (lanes_engine)(backend_flags() >> 1);
}

bool thimble_backend_has_sha256(void)
{
    return ATOMIC_LOAD(thimble_backend_flags) & USE_SHA256;
}

const char *thimble_backend(void)
{
    const unsigned flags = backend_flags();
    size_t i = COUNT_OF(backends) - 1;

    while (i > 0 && backends[i].flags != flags)
        i--;
    return backends[i].name;
}

thimble_status thimble_backend_select(const char *name)
{
    if (!name)
        return THIMBLE_ERR_ARGUMENT;
    for (size_t i = 0; i < COUNT_OF(backends); i++) {
        if (strcmp(name, backends[i].name) == 0 && (backends[i].flags & ~usable_flags()) == 0) {
            set_flags(backends[i].flags);
            return THIMBLE_OK;
        }
    }
    return THIMBLE_ERR_UNSUPPORTED;
}

#endif
