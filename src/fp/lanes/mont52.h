/* Montgomery products of eight elements at once, in radix 2^52.
 *
 * Needs: MONT52_SYMBOL(name) and MONT52_LIMBS.
 *
 * With n = MONT52_LIMBS, an operand is n digits below 2^52, lowest first, and each digit is eight words, one
 * for each lane. m points to the n digits of p, then -1/p mod 2^52, then 2^52 - 1. With S the sum of
 * products, the result is exactly (S + q p) / 2^(52n) for the q below 2^(52n) that makes this an integer; it
 * must fit n digits. The output may be any input. Every kernel is constant time, and has a C twin
 * (mont52.inc).
 */
#ifndef THIMBLE_FP_LANES_MONT52_H
#define THIMBLE_FP_LANES_MONT52_H

#include "core/compiler.h"
#include "fp/digit.h"

typedef KERNEL_ABI void mont52_square(void *r, const void *a, const uint64_t *m);
typedef KERNEL_ABI void mont52_product(void *r, const void *a, const void *b, const uint64_t *m);
typedef KERNEL_ABI void mont52_two_products(void *r, const void *a, const void *b, const void *c,
                                            const void *d, const uint64_t *m);

mont52_square MONT52_SYMBOL(sqr), MONT52_SYMBOL(sqr_twin);               /* S = a^2 */
mont52_product MONT52_SYMBOL(mul), MONT52_SYMBOL(mul_twin);              /* S = a b */
mont52_two_products MONT52_SYMBOL(mul_sum), MONT52_SYMBOL(mul_sum_twin); /* S = a b + c d */

/* These compute the first four lanes, and zero the others. Most processors multiply four twice as fast as
 * eight. */
mont52_square MONT52_SYMBOL(sqr_half), MONT52_SYMBOL(sqr_half_twin);
mont52_product MONT52_SYMBOL(mul_half), MONT52_SYMBOL(mul_half_twin);

#endif
