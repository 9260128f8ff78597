/* snarkjs's .ptau files, in the container of circom/sections.h.
 *
 *   kind 1     the modulus p, k (4 bytes), and the k of the whole ceremony (4)
 *   kind 2, 3  2^(k + 1) - 1 powers of tau in G1, and 2^k in G2
 */
#ifndef THIMBLE_PROTOCOLS_PTAU_H
#define THIMBLE_PROTOCOLS_PTAU_H

#include <thimble/thimble.h>

typedef struct {
    size_t modulus_words, g1_bytes, g2_bytes;
} ptau_curve;

/* Where the points start. There are at least two in each group. */
typedef struct {
    const uint8_t *g1, *g2;
    size_t g1_count;
} ptau_powers;

/* Check all of the framing, and read no point. The statuses are those of _kzg_load_ptau. */
thimble_status thimble_ptau_find_powers(ptau_powers *out, const uint8_t *file, size_t len, const uint64_t *p,
                                        const ptau_curve *curve);

#endif
