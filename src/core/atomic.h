/* Sequentially consistent access to integers that threads share. C99 has none, so these are the builtins of
 * GCC and Clang. */
#ifndef THIMBLE_CORE_ATOMIC_H
#define THIMBLE_CORE_ATOMIC_H

#include "core/config.h"

#if HOSTED
#define ATOMIC_LOAD(object) __atomic_load_n(&(object), __ATOMIC_SEQ_CST)
#define ATOMIC_STORE(object, value) __atomic_store_n(&(object), value, __ATOMIC_SEQ_CST)

/* Adding gives the value from before. */
#define ATOMIC_ADD(object, value) __atomic_fetch_add(&(object), value, __ATOMIC_SEQ_CST)
#define ATOMIC_OR(object, value) ((void)__atomic_fetch_or(&(object), value, __ATOMIC_SEQ_CST))

/* Store value if the object holds `expected`, and say whether it did. */
#define ATOMIC_REPLACE(object, expected, value) __sync_bool_compare_and_swap(&(object), expected, value)
#else
/* There is one thread, and the smallest cores have no atomic instructions. */
#define ATOMIC_LOAD(object) (object)
#define ATOMIC_STORE(object, value) ((void)((object) = (value)))
#define ATOMIC_ADD(object, value) (((object) += (value)) - (value))
#define ATOMIC_OR(object, value) ((void)((object) |= (value)))
#define ATOMIC_REPLACE(object, expected, value) ((object) == (expected) ? ((object) = (value), true) : false)
#endif

#endif
