/* Prints a digest of each tour of test/robustness on each back end, as "BACKEND TOUR DIGEST". Every platform
 * must print what the native build does, whose results the other tests compare with the model's. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "robustness.h"

void expect(bool holds, const char *claim, const char *file, int line)
{
    if (!holds) {
        fprintf(stderr, "%s:%d, on %s: not true: %s\n", file, line, thimble_backend(), claim);
        exit(EXIT_FAILURE);
    }
}

/* Nothing is refused here, so each call is attempted once and succeeds. */

bool next_attempt(attempts *a)
{
    if (a->runs++ == 0)
        return true;
    note(a->out, a->size, a->unit);
    return false;
}

void begin_call(const attempts *a)
{
    (void)a;
}

bool end_call(attempts *a, thimble_status status)
{
    expect(status == THIMBLE_OK, "the call succeeds", a->file, a->line);
    return true;
}

void set_aside(bool aside)
{
    (void)aside;
}

static void check_randomness(void)
{
    uint8_t first[THIMBLE_SEED_BYTES] = {0}, second[THIMBLE_SEED_BYTES] = {0};

    SUCCEEDS(thimble_random(first));
    SUCCEEDS(thimble_random(second));
    for (size_t i = 0; i < sizeof first; i += 8)
        EXPECT(memcmp(first + i, second + i, 8) != 0);
}

int main(void)
{
    static const char *const backends[] = {"portable", "x86_64-adx", "x86_64-ifma", "aarch64"};

    check_randomness();
    for (size_t i = 0; i < COUNT_OF(backends); i++) {
        if (thimble_backend_select(backends[i]) != THIMBLE_OK)
            continue;
        for (const subject *const *s = subjects; *s; s++) {
            (*s)->prepare(); /* anew, since an object keeps the engine that built it */
            printf("%s %s %016" PRIx64 "\n", backends[i], (*s)->name, take_tour(*s));
        }
    }
    return EXIT_SUCCESS;
}
