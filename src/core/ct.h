/* Constant-time primitives. A secret condition travels as a mask, all ones or all zeros. */
#ifndef THIMBLE_CORE_CT_H
#define THIMBLE_CORE_CT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <thimble/thimble.h>

#include "core/bytes.h"
#include "core/compiler.h"

typedef uint64_t ct_mask;

#define CT_TRUE UINT64_MAX

/* Every mask passes this barrier, which keeps the optimiser from learning that it has two values and turning
 * its uses into branches. */
static inline ct_mask ct_hide(ct_mask mask)
{
    HIDE(ct_mask, mask);
    return mask;
}

/* The mask of a bit, 0 or 1. */
static inline ct_mask ct_from_bit(uint64_t bit)
{
    return ct_hide(0 - bit);
}

static inline bool ct_to_bool(ct_mask mask)
{
    return mask & 1;
}

static inline ct_mask ct_is_zero(uint64_t word)
{
    return ct_from_bit((~word & (word - 1)) >> 63);
}

/* mask ? b : a */
static inline uint64_t ct_select(uint64_t a, uint64_t b, ct_mask mask)
{
    return a ^ ((a ^ b) & mask);
}

/* status if it is a failure already, else `failure` unless the mask holds. Chains give the first failure. */
static inline thimble_status ct_require(thimble_status status, ct_mask holds, thimble_status failure)
{
    return status | (thimble_status)((uint64_t)failure & ~holds & ct_is_zero((uint64_t)status));
}

/* Zero the bytes unless the mask holds. */
static inline void ct_keep_bytes(uint8_t *bytes, size_t len, ct_mask keep)
{
    for (size_t i = 0; i < len; i++)
        bytes[i] &= (uint8_t)keep;
}

/* A value derived from secrets becomes public. Each use gives its reason. */
#ifdef THIMBLE_VALGRIND
#include <valgrind/memcheck.h>
#define DECLASSIFY(object) ((void)VALGRIND_MAKE_MEM_DEFINED(&(object), sizeof(object)))
#else
#define DECLASSIFY(object) ((void)0)
#endif

#define WIPE(object) thimble_wipe(&(object), sizeof(object))

/* Wipe the stack that the calls before this one used: their temporaries, and what the compiler spilt. The
 * second call keeps the first from becoming a jump, which would wipe from one frame higher. */
#define WIPE_STACK_WITH(wiper) (wiper(), thimble_wipe(NULL, 0))
#define DEFINE_STACK_WIPER(linkage, name, bytes) \
    linkage NOINLINE void name(void)             \
    {                                            \
        uint8_t below[bytes];                    \
                                                 \
        WIPE(below);                             \
    }                                            \
    linkage void name(void)

/* A host wipes generously. Firmware pays for each byte, so there the depth is what the work takes. */
#define WIPE_DEPTH(hosted, freestanding) (HOSTED ? (hosted) : (freestanding) + THIMBLE_EXTRA_WIPE)

/* As deep as hashes and inversions go, and on a host the operations on points too. */
void thimble_wipe_stack(void);
#define WIPE_STACK() WIPE_STACK_WITH(thimble_wipe_stack)

/* Defines a wiper for work that takes these bytes in firmware, and that WIPE_STACK covers on a host. */
#if HOSTED
#define DEFINE_FITTED_WIPER(name, bytes) \
    static ALWAYS_INLINE void name(void) \
    {                                    \
        thimble_wipe_stack();            \
    }                                    \
    static ALWAYS_INLINE void name(void)
#else
#define DEFINE_FITTED_WIPER(name, bytes) DEFINE_STACK_WIPER(static MAYBE_UNUSED, name, WIPE_DEPTH(0, bytes))
#endif

#endif
