/* Constant-time modular inversion. */
#ifndef THIMBLE_FP_DIVSTEPS_H
#define THIMBLE_FP_DIVSTEPS_H

#include <stddef.h>
#include <stdint.h>

/* r = numerator / a modulo the odd prime p of `bits` bits, or zero if a is. All are reduced, and n words
 * long. m points to p and then to -1/p mod 2^64. r may be a. */
void thimble_divide(uint64_t *r, const uint64_t *numerator, const uint64_t *a, const uint64_t *m, size_t n,
                    unsigned bits);

#endif
