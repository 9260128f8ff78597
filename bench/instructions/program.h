/* What each library supplies to main.c. Operands are fixed, so that both do the same work. */
#ifndef THIMBLE_BENCH_INSTRUCTIONS_PROGRAM_H
#define THIMBLE_BENCH_INSTRUCTIONS_PROGRAM_H

#include <stdint.h>

/* An element of Fp12, or of Fp followed by zeros, as Montgomery limbs. */
enum { RESULT_WORDS = 72 };

/* Loads the generators of G1 and G2. */
void prepare(void);

/* The product of the coordinates of G1's generator. */
void field_product(void *result);

/* The pairing of the generators. */
void pairing(void *result);

#endif
