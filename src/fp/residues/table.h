/* The rows that begin a curve's table of constants. Each has the shape of an element: lanes in the first
 * base, then lanes in the second. docs/residues.md derives them. */
#ifndef THIMBLE_FP_RESIDUES_TABLE_H
#define THIMBLE_FP_RESIDUES_TABLE_H

#include "core/words.h"

enum { MODULUS_BITS = 50, VECTOR_LANES = 8 };

enum {
    ROW_MODULI,
    ROW_INVERSES,        /* -1/m modulo 2^52 */
    ROW_EXCESSES,        /* 2^50 - m */
    ROW_LOW_BITS,        /* 2^50 - 1 */
    ROW_BIAS,            /* 2^52 - 1 */
    ROW_CORRECTION,      /* D, then f */
    ROW_HIGH_CORRECTION, /* D' */
    ROW_SPREAD           /* B_i then A_i, for each i. After them comes the element 1. */
};

/* k: how many times N exceeds the integer, in the sum of its second base's lanes times their weights. */
static inline uint64_t residues_correction(const uint64_t *lanes, const uint64_t *fractions, size_t size)
{
    uint64_t sum[2] = {UINT64_C(1) << 63, 0};

    for (size_t i = 0; i < size; i++)
        words_mul_add(sum, 2, &lanes[i], 1, &fractions[i], 1);
    return sum[1];
}

#endif
