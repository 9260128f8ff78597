/* The Montgomery kernels of one shape of modulus (tools/thimble_gen/asm/shape.py).
 *
 * Needs: MONT_SYMBOL(name), MONT_LIMBS and MONT_SPARE_BITS.
 *
 * With n = MONT_LIMBS and R = 2^(64n), an element is n words in [0, p) and a wide value is 2n words in
 * [0, pR). A pair is two of either, one after the other; as a complex number it is a0 + a1 u with u^2 = -1.
 * m points to p and then to -1/p mod 2^64. An output may be the same memory as an input of its own kind.
 * Every kernel is constant time, and stays inside its arguments whatever they hold.
 *
 * Each kernel has a C twin with the suffix _portable (mont.inc). The assembly starts by jumping to its twin
 * unless its back end is selected, so callers need no dispatch of their own. On armv7em it is always
 * selected.
 */
#ifndef THIMBLE_FP_MONT_H
#define THIMBLE_FP_MONT_H

#include <stdint.h>

#include "core/compiler.h"

#define MONT_TWIN(name) MONT_SYMBOL(name##_portable)

/* The fastest form of a basic kernel, a wide one, and one on pairs. There is assembly for the wide ones where
 * 4p < R, and on 64-bit machines for those on pairs where there are also at most 8 limbs. */
#ifdef THIMBLE_ASSEMBLY
#define MONT(name) MONT_SYMBOL(name)
#else
#define MONT(name) MONT_TWIN(name)
#endif

#if MONT_SPARE_BITS >= 2
#define MONT_WIDE(name) MONT(name)
#else
#define MONT_WIDE(name) MONT_TWIN(name)
#endif

#if MONT_LIMBS <= 8 && !defined(__arm__)
#define MONT_PAIR(name) MONT_WIDE(name)
#else
#define MONT_PAIR(name) MONT_TWIN(name)
#endif

typedef KERNEL_ABI void mont_unary(uint64_t *r, const uint64_t *a, const uint64_t *m);
typedef KERNEL_ABI void mont_binary(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m);
typedef KERNEL_ABI void mont_two_results(uint64_t *r, uint64_t *s, const uint64_t *a, const uint64_t *b,
                                         const uint64_t *m);
typedef KERNEL_ABI void mont_two_products(uint64_t *r, const uint64_t *a, const uint64_t *b,
                                          const uint64_t *c, const uint64_t *d, const uint64_t *m);

#define MONT_DECLARE(type, name) NEARBY type MONT_SYMBOL(name), MONT_TWIN(name)

MONT_DECLARE(mont_binary, add);            /* r = a + b */
MONT_DECLARE(mont_binary, sub);            /* r = a - b */
MONT_DECLARE(mont_two_results, butterfly); /* r = a + b and s = a - b; r is not s */
MONT_DECLARE(mont_binary, mul);            /* r = a b / R; b may be any n words, but a must be reduced */
MONT_DECLARE(mont_unary, sqr);             /* r = a^2 / R */

/* Lazy reduction needs 2p < R. */
#if MONT_SPARE_BITS >= 1
MONT_DECLARE(mont_two_products, mul_sum);      /* r = (a b + c d) / R */
MONT_DECLARE(mont_binary, mul_wide);           /* wide r = a b */
MONT_DECLARE(mont_two_products, mul_sum_wide); /* wide r = a b + c d */
MONT_DECLARE(mont_unary, reduce);              /* r = wide a / R */
MONT_DECLARE(mont_binary, wide_add);           /* r = a + b mod pR */
MONT_DECLARE(mont_binary, wide_sub);           /* r = a - b mod pR */

MONT_DECLARE(mont_binary, pair_add);
MONT_DECLARE(mont_binary, pair_sub);
MONT_DECLARE(mont_binary, pair_wide_add);
MONT_DECLARE(mont_binary, pair_wide_sub);

/* The wide results are right modulo p only. */
MONT_DECLARE(mont_binary, complex_mul);
MONT_DECLARE(mont_unary, complex_sqr);
MONT_DECLARE(mont_binary, complex_mul_wide);
MONT_DECLARE(mont_unary, complex_sqr_wide);

/* The same for u^2 = -c and u^2 = c, where c is odd and below 256. m goes on with c, (c - 1)/2 and (c + 1)/2.
 * The assembly needs (3c + 3)p < R; the twins do not. */
MONT_DECLARE(mont_binary, negative_mul);
MONT_DECLARE(mont_unary, negative_sqr);
MONT_DECLARE(mont_binary, negative_mul_wide);
MONT_DECLARE(mont_unary, negative_sqr_wide);
MONT_DECLARE(mont_binary, positive_mul);
MONT_DECLARE(mont_unary, positive_sqr);
MONT_DECLARE(mont_binary, positive_mul_wide);
MONT_DECLARE(mont_unary, positive_sqr_wide);

/* Wide r = a + u b, where b1 < 2p^2, as it is in any one of these products. */
MONT_DECLARE(mont_binary, negative_add_turned);
MONT_DECLARE(mont_binary, positive_add_turned);
#endif

#endif
