/* LANES elements of fe at a time: the interface that bulk work is written against. Everything is constant
 * time, masks included, and an output may be an input.
 *
 * Needs: fe.h and the field's LANES_ constants. The build defines THIMBLE_ENGINE_IFMA, THIMBLE_ENGINE_TWIN or
 * neither; engine.h tells how callers reach the result.
 *
 * Bounds. A `lanes` holds values below 2p, and a `lanes_loose` values up to 4p, which only a product can
 * take. x.loose is the same `lanes` under the wider type. The generator proves that every function keeps to
 * these (tools/thimble_gen/lanes.py), so any formula that compiles is free of overflow.
 *
 * Radix. Loading and storing convert nothing, so they are cheap, but a product divides by the engine's own
 * radix, s^2 R, where s is a power of two (1 on the scalar engine). An element that has *entered* is held
 * times that radix. So entered times entered is entered, entered times stored is stored, and sums work on
 * either.
 *
 * Both types may need LANES_ALIGNMENT, which a job's memory has.
 */
#ifndef THIMBLE_FP_LANES_LANES_H
#define THIMBLE_FP_LANES_LANES_H

#include "fp/lanes/engine.h"

/* Bit i is about lane i. */
typedef unsigned lanes_mask;

/* The engine defines LANES, LANES_NAME and the two types. */
#if defined(THIMBLE_ENGINE_IFMA)
#define LANES_NAME(NAME, name) NAME(name##_ifma)
#include "fp/lanes/vec_ifma.h"
#include "fp/lanes/radix52.h"
#elif defined(THIMBLE_ENGINE_TWIN)
#define LANES_NAME(NAME, name) NAME(name##_twin)
#include "fp/lanes/vec_plain.h"
#include "fp/lanes/radix52.h"
#else
#define LANES_NAME(NAME, name) NAME(name##_scalar)
enum { LANES = 1 };
typedef struct {
    fe value;
} lanes_loose;
#endif

typedef union {
    lanes_loose loose;
} lanes;

enum { ALL_LANES = (1 << LANES) - 1 };

/* ---- What an engine provides ---- */

/* Lane i is the reduced element `offset` bytes past places[i], at any alignment. Places may repeat. */
static inline void lanes_load(lanes *r, const void *const places[LANES], size_t offset);
static inline void lanes_store(void *const places[LANES], size_t offset, const lanes *a);
static inline void lanes_broadcast(lanes *r, const fe *a);

static inline void lanes_add(lanes *r, const lanes *a, const lanes *b);
static inline void lanes_sub(lanes *r, const lanes *a, const lanes *b);

/* Both of those; sum is not difference. */
static inline void lanes_butterfly(lanes *sum, lanes *difference, const lanes *a, const lanes *b);

/* Cheaper, for the way into a product. The last is (negate ? -a : a) - b. */
static inline void lanes_add_loose(lanes_loose *r, const lanes *a, const lanes *b);
static inline void lanes_sub_loose(lanes_loose *r, const lanes *a, const lanes *b);
static inline void lanes_signed_sub_loose(lanes_loose *r, lanes_mask negate, const lanes *a, const lanes *b);

static inline void lanes_mul(lanes *r, const lanes_loose *a, const lanes_loose *b);
static inline void lanes_sqr(lanes *r, const lanes_loose *a);

/* Multiply by s^2, divide by s^2, and divide by s: a product each, except on the scalar engine. */
static inline void lanes_enter(lanes *r, const lanes *a);
static inline void lanes_leave(lanes *r, const lanes *a);
static inline void lanes_scale_down(lanes *r, const lanes *a);

/* s times the product of a and b, at almost no more cost. */
static inline void lanes_mul_scaled_up(lanes *r, const lanes *a, const lanes_loose *b);

#if FE_DEGREE == 1
/* Likewise s^2 times, so that stored times stored is stored. Both must be below p, as loading leaves them. */
static inline void lanes_mul_stored(lanes *r, const lanes *a, const lanes *b);

/* Faster when few lanes are in use. Those from `used` on get unspecified values. */
static inline void lanes_mul_first(lanes *r, const lanes_loose *a, const lanes_loose *b, size_t used);
static inline void lanes_sqr_first(lanes *r, const lanes_loose *a, size_t used);
#endif

/* r = mask ? b : a */
static inline void lanes_select(lanes_loose *r, const lanes_loose *a, const lanes_loose *b, lanes_mask mask);

/* Bring the values below p, where loading leaves them. Only such values can be compared by lanes_same. */
static inline void lanes_reduce(lanes *r, const lanes *a);
static inline lanes_mask lanes_same(const lanes *a, const lanes *b);

#if defined(THIMBLE_ENGINE_IFMA) || defined(THIMBLE_ENGINE_TWIN)
#include "fp/lanes/vector.h"
#else
#include "fp/lanes/scalar.h"
#endif

/* ---- What follows from that ---- */

/* The first `count` lanes are array[0], array[1], ..., for 1 <= count <= LANES. Loading repeats the last. */
static inline void lanes_load_array(lanes *r, const fe *array, size_t count)
{
    const void *places[LANES];

    UNROLL
    for (size_t i = 0; i < LANES; i++)
        places[i] = &array[MIN(i, count - 1)];
    lanes_load(r, places, 0);
}

static inline void lanes_store_array(fe *array, size_t count, const lanes *a)
{
    void *places[LANES];
    fe unwanted;

    UNROLL
    for (size_t i = 0; i < LANES; i++)
        places[i] = i < count ? &array[i] : &unwanted;
    lanes_store(places, 0, a);
}

/* Lane i is on if flags[i] is 1, and off if it is 0. */
static inline lanes_mask lanes_mask_of(const uint8_t flags[LANES])
{
    uint64_t bytes = 0;

    UNROLL
    for (size_t i = 0; i < LANES; i++)
        bytes |= (uint64_t)flags[i] << 8 * i;
    return (lanes_mask)(bytes * UINT64_C(0x0102040810204080) >> 56); /* moves bit 8i to bit 56 + i */
}

static inline void lanes_set_zero(lanes *r)
{
    memset(r, 0, sizeof *r);
}

/* Both are entered. */
static inline void lanes_set(lanes *r, const fe *a)
{
    lanes_broadcast(r, a);
    lanes_enter(r, r);
}

static inline void lanes_set_one(lanes *r)
{
    fe one;

    fe_set_one(&one);
    lanes_set(r, &one);
}

static inline lanes_mask lanes_is_zero(const lanes *a)
{
    lanes reduced, zero;

    lanes_set_zero(&zero);
    lanes_reduce(&reduced, a);
    return lanes_same(&reduced, &zero);
}

static inline lanes_mask lanes_equal(const lanes *a, const lanes *b)
{
    lanes difference;

    lanes_sub(&difference, a, b);
    return lanes_is_zero(&difference);
}

/* Entered, in and out; zero gives zero. The lanes share one inversion. */
static inline void lanes_inv(lanes *r, const lanes *a)
{
    fe values[LANES], inverses[LANES];

    lanes_leave(r, a);
    lanes_store_array(values, LANES, r);
    fe_inv_batch(inverses, values, LANES);
    lanes_load_array(r, inverses, LANES);
    lanes_enter(r, r);
    WIPE(values);
    WIPE(inverses);
}

#endif
