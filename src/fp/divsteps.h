/* Constant-time modular inversion. */
#ifndef THIMBLE_FP_DIVSTEPS_H
#define THIMBLE_FP_DIVSTEPS_H

#include "core/limb.h"

/* Numbers are in digits of so many bits, which are counted without a division. The scratch holds five. */
enum { DIVSTEPS_PER_DIGIT = LIMB_BITS == 64 ? 57 : 30 };
#define DIVIDE_DIGITS(n) ((64 * (n) * CEIL_DIV(1 << 16, DIVSTEPS_PER_DIGIT) >> 16) + 1)
#define DIVIDE_SCRATCH(n) (5 * DIVIDE_DIGITS(n))

/* r = numerator / a modulo the odd prime p of `bits` bits, or zero if a is. All are reduced, and n words
 * long. m points to p and then to -1/p mod 2^64. r may be a. The scratch has DIVIDE_SCRATCH(n) limbs, and
 * keeps no secret. */
void thimble_divide(uint64_t *r, const uint64_t *numerator, const uint64_t *a, const uint64_t *m, size_t n,
                    unsigned bits, signed_limb *scratch);

#endif
