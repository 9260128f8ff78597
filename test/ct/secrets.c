#include "secrets.h"

#include <inttypes.h>
#include <stdlib.h>

void draw_secret(void *bytes, size_t len)
{
    static uint32_t state = 1;

    for (size_t i = 0; i < len; i++) {
        state = state * 1664525 + 1013904223;
        ((uint8_t *)bytes)[i] = (uint8_t)(state >> 24);
    }
    (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, len);
}

void expect(const char *call, int64_t result, int64_t expected)
{
    (void)VALGRIND_MAKE_MEM_DEFINED(&result, sizeof result);
    if (result != expected) {
        VALGRIND_PRINTF_BACKTRACE("%s gave %" PRId64 ", not %" PRId64 "\n", call, result, expected);
        exit(EXIT_FAILURE);
    }
}
