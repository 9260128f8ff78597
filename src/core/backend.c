#include "core/backend.h"

#include <string.h>

#include <thimble/thimble.h>

#include "core/atomic.h"
#include "core/compiler.h"

/* The back ends of this build. Each needs all that the one before it does. */
#if defined(THIMBLE_ASSEMBLY) && defined(__x86_64__)
#include <cpuid.h>

static const char names[][16] = {"portable", "x86_64-adx"};

static uint8_t best_backend(void)
{
    unsigned a, b, c, d;

    return __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_BMI2) && (b & bit_ADX);
}
#else
#ifdef THIMBLE_ASSEMBLY
static const char names[][16] = {"portable", "aarch64"};
#else
static const char names[][16] = {"portable"};
#endif

static uint8_t best_backend(void)
{
    return COUNT_OF(names) - 1;
}
#endif

/* An index into names. */
uint8_t thimble_use_assembly;

/* Runs before main and ordinary constructors. A call that comes earlier still works, on the portable code. */
#ifdef THIMBLE_ASSEMBLY
__attribute__((constructor(101))) static void select_best(void)
{
    ATOMIC_STORE(thimble_use_assembly, best_backend());
}
#endif

const char *thimble_backend(void)
{
    return names[ATOMIC_LOAD(thimble_use_assembly)];
}

thimble_status thimble_backend_select(const char *name)
{
    if (!name)
        return THIMBLE_ERR_ARGUMENT;

    const uint8_t best = best_backend();
    for (uint8_t backend = 0; backend <= best; backend++) {
        if (strcmp(name, names[backend]) == 0) {
            ATOMIC_STORE(thimble_use_assembly, backend);
            return THIMBLE_OK;
        }
    }
    return THIMBLE_ERR_UNSUPPORTED;
}
