/* What a Groth16 key holds, on any curve. docs/groth16.md has the formulas.
 *
 * A *row* is a point of the FFT's domain. The constraints take the first rows, and the rest are empty.
 */
#ifndef THIMBLE_PROTOCOLS_GROTH16_KEY_H
#define THIMBLE_PROTOCOLS_GROTH16_KEY_H

#include "core/job.h"
#include "core/sha256.h"
#include "protocols/r1cs/r1cs.h"

/* So that the rows of A, B and C together are numbered in 32 bits. */
enum { MOST_LOG_ROWS = 30 };

typedef struct {
    any_field fr;
    unsigned two_adicity;
    const uint64_t *p;
    size_t p_words, g1_bytes, g2_bytes;
} key_curve;

typedef struct {
    key_curve curve;
    uint32_t variables, public_count; /* the first counts the 1, and the second does not */
    uint32_t rows;                    /* a power of two, or the sum of two: the head and the tail */
} key_shape;

/* Rounded down, for any number but 0. */
static inline unsigned log_of_power(uint64_t power)
{
    return (unsigned)words_bit_length_vartime(&power, 1) - 1;
}

/* For a shape that has rows. */
static inline size_t head_rows(const key_shape *shape)
{
    return (size_t)1 << log_of_power(shape->rows);
}

/* The rows that a new key gets, if it needs so many. */
uint64_t thimble_groth16_rows_for(const key_curve *curve, uint64_t needed);

/* The points. Those before PART_A are the verifying key. */
typedef enum {
    PART_ALPHA,
    PART_BETA,
    PART_GAMMA,
    PART_DELTA,
    PART_INPUTS,  /* one for the 1, and for each public input */
    PART_A,       /* one for each variable */
    PART_B,       /* likewise */
    PART_SECRETS, /* one for each variable that PART_INPUTS leaves */
    PART_H,       /* one for each row */
    PARTS
} key_part;

static inline bool part_is_in_g2(key_part part)
{
    return part == PART_BETA || part == PART_GAMMA || part == PART_DELTA || part == PART_B;
}

/* Whether the counts agree, the curve has such a domain, and the points fit in memory. */
bool thimble_groth16_shape_is_possible(const key_shape *shape);

/* For a possible shape: the points in a part, their bytes, and the bytes of all the parts. */
size_t thimble_groth16_part_count(const key_shape *shape, key_part part);
size_t thimble_groth16_part_bytes(const key_shape *shape, key_part part);
size_t thimble_groth16_point_bytes(const key_shape *shape);

typedef struct {
    key_shape shape;
    uint64_t root[MAX_WORDS], shift[MAX_WORDS]; /* which place the rows and their coset: see rows.inc */
    void *points[PARTS];                        /* end to end in one block */

    /* Only for evaluating: its rows need not be sorted or merged. */
    thimble_r1cs *system;
    bool has_c; /* or else those rows are empty, and say nothing */
} key_contents;

/* Give contents that are all zero a shape, room for their points, and a system with no constraints. Freeing
 * is safe whatever came of that. */
void thimble_groth16_contents_allocate(key_contents *key, const key_shape *shape, job *j);
void thimble_groth16_contents_free(key_contents *key);

/* Feed a hash with `len` bytes of words, each little-endian. */
void thimble_groth16_hash_words(sha256 *hash, const void *words, size_t len);

#endif
