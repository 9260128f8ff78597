/* Limbs: the unit in which portable C multiplies.
 *
 * Numbers are always stored as 64-bit *words*, least significant first. A limb is a word where the machine
 * has a 128-bit product and half of one elsewhere; -DTHIMBLE_LIMB_BITS=32 forces the half.
 *
 * The long multiplies of Cortex-M3, and the routine that stands in for them on Cortex-M0, take a time that
 * depends on their operands. So every product of secrets that is longer than a limb is made here, and on
 * those cores from multiplies with a 32-bit result. -DTHIMBLE_NARROW_MULTIPLY=1 or 0 overrides that choice.
 */
#ifndef THIMBLE_CORE_LIMB_H
#define THIMBLE_CORE_LIMB_H

#include <stddef.h>
#include <stdint.h>

#include "core/compiler.h"

/* ARMv6-M and ARMv8-M Baseline, which lack Thumb-2; and ARMv7-M. */
#ifndef THIMBLE_NARROW_MULTIPLY
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && !defined(__ARM_ARCH_7EM__) && \
    (__ARM_ARCH < 8 || __ARM_ARCH_ISA_THUMB < 2)
#define THIMBLE_NARROW_MULTIPLY 1
#else
#define THIMBLE_NARROW_MULTIPLY 0
#endif
#endif

#ifndef THIMBLE_LIMB_BITS
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) && !THIMBLE_NARROW_MULTIPLY
#define THIMBLE_LIMB_BITS 64
#else
#define THIMBLE_LIMB_BITS 32
#endif
#endif
#if THIMBLE_NARROW_MULTIPLY && THIMBLE_LIMB_BITS != 32
#error "THIMBLE_NARROW_MULTIPLY needs THIMBLE_LIMB_BITS=32"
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
#if THIMBLE_LIMB_BITS == 32 && defined(__GNUC__) && defined(__BYTE_ORDER__)

typedef limb __attribute__((may_alias)) half_word;
enum { HALVES_ARE_SWAPPED = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };

static ALWAYS_INLINE limb limb_at(const uint64_t *words, size_t i)
{
    return ((const half_word *)words)[i ^ HALVES_ARE_SWAPPED];
}

static ALWAYS_INLINE void limb_set(uint64_t *words, size_t i, limb value)
{
    ((half_word *)words)[i ^ HALVES_ARE_SWAPPED] = value;
}

#else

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

#endif

#if THIMBLE_NARROW_MULTIPLY

/* The optimiser learns nothing of the result, so it can neither put a long multiply together again from its
 * pieces, nor turn a mask into a branch. */
static ALWAYS_INLINE limb limb_hide(limb a)
{
    HIDE(limb, a);
    return a;
}

/* The low limb of a b + c + *carry; the high limb goes to *carry. This is long multiplication on halves, each
 * step of which has the same form and so fits a limb. */
static ALWAYS_INLINE limb limb_mul_add(limb a, limb b, limb c, limb *carry)
{
    const limb half = 0xffff;
    const limb a0 = limb_hide(a & half), a1 = a >> 16, b0 = limb_hide(b & half), b1 = b >> 16;
    const limb t00 = a0 * b0 + (c & half) + (*carry & half);
    const limb t10 = a1 * b0 + (c >> 16) + (t00 >> 16);
    const limb t01 = a0 * b1 + (*carry >> 16) + (t10 & half);

    *carry = a1 * b1 + (t10 >> 16) + (t01 >> 16);
    return t01 << 16 | (t00 & half);
}

/* Read as unsigned, a negative factor is too large by 2^32. */
static inline signed_double_limb limb_signed_mul(signed_limb a, signed_limb b)
{
    limb high = 0;
    const limb low = limb_mul_add((limb)a, (limb)b, 0, &high);

    high -= ((limb)a & limb_hide((limb)(b >> 31))) + ((limb)b & limb_hide((limb)(a >> 31)));
    return (signed_double_limb)((double_limb)high << LIMB_BITS | low);
}

/* The carries come from the top bits, since sums of 64 bits do not fit the eight registers of Cortex-M0. */
static ALWAYS_INLINE limb limb_add(limb a, limb b, limb *carry)
{
    const limb sum = a + b + *carry;

    *carry = (b ^ ((a ^ b) & ~(b ^ sum))) >> 31;
    return sum;
}

static ALWAYS_INLINE limb limb_sub(limb a, limb b, limb *borrow)
{
    const limb difference = a - b - *borrow;

    *borrow = (difference ^ ((a ^ b) & (b ^ difference))) >> 31;
    return difference;
}

#else

/* The low limb of a b + c + *carry, which cannot overflow; the high limb goes to *carry. */
static ALWAYS_INLINE limb limb_mul_add(limb a, limb b, limb c, limb *carry)
{
    const double_limb t = (double_limb)a * b + c + *carry;

    *carry = (limb)(t >> LIMB_BITS);
    return (limb)t;
}

static ALWAYS_INLINE signed_double_limb limb_signed_mul(signed_limb a, signed_limb b)
{
    return (signed_double_limb)a * b;
}

/* a + b + *carry, with the carry (0 or 1) out in *carry. */
static ALWAYS_INLINE limb limb_add(limb a, limb b, limb *carry)
{
    const double_limb t = (double_limb)a + b + *carry;

    *carry = (limb)(t >> LIMB_BITS);
    return (limb)t;
}

/* a - b - *borrow, with the borrow out (0 or 1) in *borrow. */
static ALWAYS_INLINE limb limb_sub(limb a, limb b, limb *borrow)
{
    const double_limb t = (double_limb)a - b - *borrow;

    *borrow = (limb)(t >> LIMB_BITS) & 1;
    return (limb)t;
}

#endif

#endif
