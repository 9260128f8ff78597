#include <stdlib.h>

#include "robustness.h"

static _Thread_local uint64_t digest;

static uint64_t integer_at(const void *place, size_t unit)
{
    return unit == 8   ? *(const uint64_t *)place
           : unit == 4 ? *(const uint32_t *)place
                       : *(const uint8_t *)place;
}

/* FNV-1a on integers, with a shift that lets their high bits reach the low ones. */
void note(const void *object, size_t size, size_t unit)
{
    EXPECT(unit == 1 || unit == 4 || unit == 8);
    for (size_t at = 0; at < size; at += unit) {
        digest = (digest ^ integer_at((const uint8_t *)object + at, unit)) * 0x100000001B3;
        digest ^= digest >> 32;
    }
}

uint64_t take_tour(const subject *s)
{
    void *state = calloc(1, s->state_size);

    digest = 0xCBF29CE484222325;
    s->tour(state);
    free(state);
    return digest;
}
