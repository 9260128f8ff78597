/* What the floor needs from inside the library, for G1 of one curve on one engine of src/fp/lanes/lanes.h. */
#pragma once

#include <stddef.h>

struct floor_plan {
    const char *method; /* "straus", "affine" or "projective" */
    size_t chunks;
    size_t terms, bits; /* in each chunk: points with their images, and the length of their scalars */
    size_t windows, parts;
};

struct floor_probe {
    size_t lanes;

    /* About so many calls of lanes_mul or lanes_sqr, in chains that the processor can overlap. */
    void (*multiply)(size_t calls);
    void (*square)(size_t calls);

    /* For n uniform scalars on one thread of the selected back end. */
    void (*plan)(struct floor_plan *out, size_t n);
};
