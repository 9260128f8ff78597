/* Digits of 52 bits, which is what IFMA multiplies. */
#ifndef THIMBLE_FP_DIGIT_H
#define THIMBLE_FP_DIGIT_H

#include "core/words.h"

enum { DIGIT_BITS = 52 };
#define DIGIT_MASK ((UINT64_C(1) << DIGIT_BITS) - 1)

/* What the two IFMA instructions do: add the low and the high 52 bits of a product of 52-bit digits. */
static inline void add_halves(uint64_t columns[2], uint64_t a, uint64_t b)
{
    uint64_t product[2] = {0, 0};

    a &= DIGIT_MASK;
    b &= DIGIT_MASK;
    words_mul_add(product, 2, &a, 1, &b, 1);
    columns[0] += product[0] & DIGIT_MASK;
    columns[1] += product[0] >> DIGIT_BITS | product[1] << (64 - DIGIT_BITS);
}

#endif
