/* Short names for the Fr of CURVE, which need not be a pairing curve. */
#ifndef THIMBLE_TEST_CIRCUIT_FIELD_H
#define THIMBLE_TEST_CIRCUIT_FIELD_H

#include CURVE_HEADER

#include "cheat.h"

#define JOIN(curve, name) thimble_##curve##_##name
#define EXPAND_AND_JOIN(curve, name) JOIN(curve, name)
#define ON_CURVE(name) EXPAND_AND_JOIN(CURVE, name)
#define FR(name) ON_CURVE(fr_##name)

typedef ON_CURVE(fr) fr;

static inline fr integer(int64_t value)
{
    fr a;

    FR(from_u64)(&a, (uint64_t)(value < 0 ? -value : value));
    if (value < 0)
        FR(neg)(&a, &a);
    return a;
}

static inline fr plus(fr a, int64_t value)
{
    const fr b = integer(value);

    FR(add)(&a, &a, &b);
    return a;
}

static inline fr power_of_two(size_t exponent)
{
    fr a = integer(1);

    while (exponent-- > 0)
        FR(add)(&a, &a, &a);
    return a;
}

/* The i-th of some elements that fill all their limbs. */
static inline fr arbitrary(int64_t i)
{
    fr a = integer(1000003 + i);

    FR(inv)(&a, &a);
    return a;
}

#endif
