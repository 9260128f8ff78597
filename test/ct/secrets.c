/* These functions branch on the kind of secret, so they step out of the trace. */
#include "secrets.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "markers.h"

static unsigned chosen;
static uint32_t state;

void choose_secrets(unsigned kind)
{
    state = chosen = kind;
}

static uint8_t next_byte(bool is_one)
{
    state = state * 1664525 + 1013904223;
    switch (chosen) {
    case ZERO:
        return 0;
    case ONE:
    case MINUS_ONE:
        return is_one;
    case ALL_BITS:
        return 0xff;
    default:
        return (uint8_t)(state >> 24);
    }
}

void draw_secret(void *bytes, size_t len)
{
    trace_end();
    for (size_t i = 0; i < len; i++)
        ((uint8_t *)bytes)[i] = next_byte(i + 1 == len);
    (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, len);
    trace_begin();
}

bool draw_choice(void)
{
    trace_end();

    bool choice = next_byte(chosen == MINUS_ONE) & 1;
    SECRET(choice);
    trace_begin();
    return choice;
}

const thimble_exec *threads_to_watch(void)
{
    static const thimble_exec one = {.size = sizeof one, .threads = 1},
                              two = {.size = sizeof two, .threads = 2};

    return RUNNING_ON_VALGRIND ? &two : &one;
}

void expect(const char *call, int64_t result, int64_t expected)
{
    trace_end();
    (void)VALGRIND_MAKE_MEM_DEFINED(&result, sizeof result);
    if (chosen >= RANDOM && result != expected) {
        fprintf(stderr, "%s gave %" PRId64 ", not %" PRId64 "\n", call, result, expected);
        VALGRIND_PRINTF_BACKTRACE("It was called from here.\n");
        exit(EXIT_FAILURE);
    }
    trace_begin();
}
