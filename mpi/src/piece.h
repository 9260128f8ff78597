/* As many terms as a rank holds at a time, from the files to what a stream takes. */
#ifndef THIMBLE_MPI_PIECE_H
#define THIMBLE_MPI_PIECE_H

#include "task.h"

typedef struct {
    size_t capacity;
    uint8_t *points, *scalars;
    thimble_scalar_form form; /* of those scalars */
    uint8_t *encodings;
    uint8_t *modulus; /* r, big-endian */
} piece;

/* Make room for up to `wanted` terms in about `bytes`, and for one at least. Free it whatever the outcome. */
void piece_new(piece *p, outcome *o, const task *k, uint64_t wanted, size_t bytes);
void piece_free(piece *p);

/* Read, decode and check the n terms from `first` on. */
void piece_load(const piece *p, outcome *o, const task *k, uint64_t first, size_t n,
                const thimble_exec *exec);

#endif
