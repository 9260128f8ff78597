/* The few things that C99 cannot say. */
#ifndef THIMBLE_CORE_COMPILER_H
#define THIMBLE_CORE_COMPILER_H

#include <stddef.h>

#include "core/config.h"

#if defined(__GNUC__)
#define MAYBE_UNUSED __attribute__((unused))
#define NOINLINE __attribute__((noinline))
#define REPLACEABLE __attribute__((weak))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
/* After this, the optimiser knows nothing of the variable's value. */
#define HIDE(type, variable) __asm__("" : "+r"(variable))
/* Without the empty statement, GCC drops any call to a function that does nothing but prefetch. */
#define PREFETCH(address)            \
    do {                             \
        __builtin_prefetch(address); \
        __asm__ volatile("");        \
    } while (0)
#else
#define MAYBE_UNUSED
#define NOINLINE
#define REPLACEABLE
#define ALWAYS_INLINE inline
#define ALIGNED(bytes)
#define HIDE(type, variable) ((variable) = *(volatile type *)&(variable))
#define PREFETCH(address) ((void)(address))
#endif

/* Keeps a function's temporaries off the stack while its caller's other calls run. */
#if COMPACT
#define OWN_FRAME NOINLINE
#else
#define OWN_FRAME
#endif

/* Declares a function or constant whose address another file takes. Firmware has no GOT to read that from. */
#if defined(__GNUC__) && !HOSTED
#define NEARBY __attribute__((visibility("hidden")))
#else
#define NEARBY
#endif

/* Marks an assembly kernel, and its twin. They follow System V on every x86-64, so on Windows it is for their
 * callers to keep rsi, rdi and xmm6 to xmm15. */
#if defined(_WIN32) && defined(THIMBLE_ASSEMBLY)
#define KERNEL_ABI __attribute__((sysv_abi))
#else
#define KERNEL_ABI
#endif

/* Before a loop over limbs. GCC warns of it where a sanitizer instruments the loop's condition. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__) && !defined(THIMBLE_CHECKED) && HOSTED
#define UNROLL _Pragma("GCC unroll 16")
#else
#define UNROLL
#endif

/* Assertions catch our own mistakes, in checked builds only: they branch on secrets. */
#ifdef THIMBLE_CHECKED
#include <assert.h>
#define CHECK(condition) assert(condition)
#else
#define CHECK(condition) ((void)0)
#endif

/* Ask for the cache lines of an object that will soon be read; one that starts late in a line may miss its
 * last. */
static inline void prefetch_bytes(const void *object, size_t size)
{
    for (size_t offset = 0; offset < size; offset += 64)
        PREFETCH((const char *)object + offset);
}

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) < (b) ? (b) : (a))
#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))

#endif
