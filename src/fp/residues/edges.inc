/* Between the stored form and residues.
 *
 * Needs: residues.h, and RESIDUES_EXIT: what each lane of the second base, and then k, is worth in a wide
 * value.
 */
#include "fp/digit.h"

void residues_enter(residues *r, const fp *a, size_t n)
{
    uint64_t digits[CEIL_DIV(64 * FP_WORDS, DIGIT_BITS)];

    for (size_t i = 0; i < n; i++) {
        UNROLL
        for (size_t j = 0; j < COUNT_OF(digits); j++)
            digits[j] = words_bits(a[i].limb, FP_WORDS, j * DIGIT_BITS, DIGIT_BITS);
        KERNEL(enter)(&r[i], digits, NULL, NULL);
    }
}

/* The factors total less than 2^56, so the sum takes one word more than p, and is well below pR. */
void residues_leave(fp *r, const residues *a, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        const uint64_t *lanes = a[i].base[1];
        const uint64_t k = residues_correction(lanes, RESIDUES_TABLE[ROW_CORRECTION].base[1], RESIDUES_SIZE);
        fp_wide sum = {{0}};

        for (size_t j = 0; j <= RESIDUES_SIZE; j++)
            words_mul_add(sum.word, FP_WORDS + 1, RESIDUES_EXIT[j], FP_WORDS,
                          j < RESIDUES_SIZE ? &lanes[j] : &k, 1);
        fp_reduce(&r[i], &sum);
    }
}
