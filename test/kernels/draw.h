/* Seeded moduli and operands that favour the edges: extreme limbs, long carries, results next to 0 or p. */
#ifndef THIMBLE_TEST_KERNELS_DRAW_H
#define THIMBLE_TEST_KERNELS_DRAW_H

#include <stdint.h>

#include "model.h"

/* The smallest, the largest and some other top word, each over the smallest, the largest and some other rest.
 */
enum { MODULI_PER_SHAPE = 9 };

void draw_seed(uint64_t seed);

/* Modulus number `which` of a shape. It is odd, but seldom prime. */
void draw_modulus(modulus *m, size_t limbs, unsigned spare_bits, unsigned which);
void modulus_clear(modulus *m);

/* x in [0, bound), often in a delicate relation to `other`, the operand that it will meet. */
void draw_operand(mpz_t x, const mpz_t bound, const mpz_t other, const modulus *m);

#endif
