/* The first back end writes down its results, and each of the others is held to them. */
#include "fuzz.h"

static uint8_t results[1 << 16];
static size_t recorded;
static bool is_first;

void record(const void *bytes, size_t len)
{
    EXPECT(len <= sizeof results - recorded);
    if (is_first)
        memcpy(results + recorded, bytes, len);
    EXPECT(memcmp(results + recorded, bytes, len) == 0);
    recorded += len;
}

thimble_status on_each_backend(void (*compute)(input *in), const input *in)
{
    static const char *const backends[] = {"portable", "portable-lanes", "x86_64-adx", "x86_64-ifma",
                                           "aarch64"};
    size_t compared = 0;

    for (size_t i = 0; i < COUNT_OF(backends); i++) {
        if (thimble_backend_select(backends[i]) == THIMBLE_OK) {
            input again = *in;

            is_first = compared++ == 0;
            recorded = 0;
            compute(&again);
        }
    }
    EXPECT(compared > 1 && recorded > 0);
    return THIMBLE_OK;
}
