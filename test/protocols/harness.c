#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

static int failures;
size_t allocations, refused_allocation = SIZE_MAX, live_blocks;

void expect(bool holds, const char *claim, const char *file, int line)
{
    if (!holds) {
        printf("%s:%d, on %s: not true: %s\n", file, line, thimble_backend(), claim);
        failures++;
    }
}

bool is_hex(const uint8_t *bytes, const char *hex)
{
    static const char digits[] = "0123456789abcdef";

    for (; *hex; hex += 2, bytes++) {
        if (hex[0] != digits[*bytes >> 4] || hex[1] != digits[*bytes & 15])
            return false;
    }
    return true;
}

void *__real_malloc(size_t size);
void __real_free(void *memory);

void *__wrap_malloc(size_t size)
{
    void *memory = allocations++ == refused_allocation ? NULL : __real_malloc(size);

    live_blocks += memory != NULL;
    return memory;
}

void __wrap_free(void *memory)
{
    live_blocks -= memory != NULL;
    __real_free(memory);
}

int main(void)
{
    static const char *const backends[] = {"portable", "portable-lanes", "x86_64-adx", "x86_64-ifma",
                                           "aarch64"};
    const char *const only = getenv("THIMBLE_TEST_BACKEND"), *const best = thimble_backend();
    size_t runs = 0;

    allocations = live_blocks = 0; /* a C library that is linked statically has taken some by now */
    for (size_t i = 0; i < COUNT_OF(backends); i++) {
        if (only && strcmp(backends[i], strcmp(only, "default") == 0 ? best : only) != 0)
            continue;

        const bool accepted = thimble_backend_select(backends[i]) == THIMBLE_OK;

        printf("%s: %s\n", backends[i], accepted ? "running" : "left out, as this build or CPU lacks it");
        EXPECT(accepted || i > 0);
        if (accepted)
            run_tests();
        runs += accepted;
        EXPECT(live_blocks == 0);
    }
    EXPECT(runs > 0);
    return failures > 0;
}
