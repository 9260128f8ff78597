/* Limbs: the unit in which portable C multiplies.
 *
 * Numbers are always stored as 64-bit *words*, least significant first. A limb is a word where the compiler
 * has a 128-bit product and half of one elsewhere; -DTHIMBLE_LIMB_BITS=32 forces the half.
 */
#ifndef THIMBLE_CORE_LIMB_H
#define THIMBLE_CORE_LIMB_H

#include <stddef.h>
#include <stdint.h>

#include "core/compiler.h"

#ifndef THIMBLE_LIMB_BITS
#ifdef __SIZEOF_INT128__
#define THIMBLE_LIMB_BITS 64
#else
#define THIMBLE_LIMB_BITS 32
#endif
#endif

#if THIMBLE_LIMB_BITS == 64
typedef uint64_t limb;
typedef int64_t signed_limb;
__extension__ typedef unsigned __int128 double_limb;
__extension__ typedef __int128 signed_double_limb;
#else
typedef uint32_t limb;
typedef int32_t signed_limb;
typedef uint64_t double_limb;
typedef int64_t signed_double_limb;
#endif

enum { LIMB_BITS = THIMBLE_LIMB_BITS, LIMBS_PER_WORD = 64 / LIMB_BITS };

/* Limb i of a number in words, whatever the byte order. */
static inline limb limb_at(const uint64_t *words, size_t i)
{
    return (limb)(words[i / LIMBS_PER_WORD] >> (i % LIMBS_PER_WORD * LIMB_BITS));
}

static inline void limb_set(uint64_t *words, size_t i, limb value)
{
    const unsigned shift = i % LIMBS_PER_WORD * LIMB_BITS;
    uint64_t *word = &words[i / LIMBS_PER_WORD];

    *word = (*word & ~((uint64_t)(limb)-1 << shift)) | (uint64_t)value << shift;
}

/* Word i of a number in limbs. */
static inline uint64_t limbs_word(const limb *limbs, size_t i)
{
    uint64_t word = 0;

    for (size_t j = 0; j < LIMBS_PER_WORD; j++)
        word |= (uint64_t)limbs[i * LIMBS_PER_WORD + j] << (j * LIMB_BITS);
    return word;
}

/* The low limb of a b + c + *carry, which cannot overflow; the high limb goes to *carry. */
static inline limb limb_mul_add(limb a, limb b, limb c, limb *carry)
{
    const double_limb t = (double_limb)a * b + c + *carry;

    *carry = (limb)(t >> LIMB_BITS);
    return (limb)t;
}

/* a + b + *carry, with the carry out in *carry. */
static inline limb limb_add(limb a, limb b, limb *carry)
{
    const double_limb t = (double_limb)a + b + *carry;

    *carry = (limb)(t >> LIMB_BITS);
    return (limb)t;
}

/* a - b - *borrow, with the borrow out (0 or 1) in *borrow. */
static inline limb limb_sub(limb a, limb b, limb *borrow)
{
    const double_limb t = (double_limb)a - b - *borrow;

    *borrow = (limb)(t >> LIMB_BITS) & 1;
    return (limb)t;
}

#endif
