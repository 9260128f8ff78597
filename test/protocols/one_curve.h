/* Short names, for a test that is compiled for several pairing curves, one at a time: CURVE. */
#ifndef THIMBLE_TEST_PROTOCOLS_ONE_CURVE_H
#define THIMBLE_TEST_PROTOCOLS_ONE_CURVE_H

#include <thimble/kzg.h>

#include "harness.h"

#define JOIN(curve, name) thimble_##curve##_##name
#define EXPAND_AND_JOIN(curve, name) JOIN(curve, name)
#define ON_CURVE(name) EXPAND_AND_JOIN(CURVE, name)
#define FR(name) ON_CURVE(fr_##name)
#define KZG(name) ON_CURVE(kzg_##name)

typedef ON_CURVE(fr) fr;
typedef ON_CURVE(g1_affine) g1_affine;
typedef ON_CURVE(kzg) kzg_setup;

/* The i-th of some elements that fill all their limbs. */
static inline fr arbitrary(uint64_t i)
{
    fr a;

    FR(from_u64)(&a, 1000003 + i);
    FR(inv)(&a, &a);
    return a;
}

static inline bool cancel(void *context, uint64_t done, uint64_t total)
{
    (void)context, (void)done, (void)total;
    return false;
}

static const thimble_exec CANCELLING = {.size = sizeof CANCELLING, .threads = 1, .progress = cancel};
static const thimble_exec ONE_THREAD = {.size = sizeof ONE_THREAD, .threads = 1};

#endif
