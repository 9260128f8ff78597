/* The points or the scalars in a file: items of one size, end to end from an offset. */
#ifndef THIMBLE_MPI_COLUMN_H
#define THIMBLE_MPI_COLUMN_H

#include <thimble/hash.h>

#include "outcome.h"

typedef struct {
    const char *path;
    uint64_t offset;
    size_t item_bytes;
    bool holds_points;

    /* Set by column_open. */
    bool is_open;
    int descriptor;
    uint64_t bytes; /* after the offset */
} column;

void column_open(column *c, outcome *o);
void column_close(column *c);

static inline uint64_t column_count(const column *c)
{
    return c->bytes / c->item_bytes;
}

/* Fail unless it holds n items or more; or, if is_exact, just those. */
void column_require(const column *c, outcome *o, uint64_t n, bool is_exact);

/* Read n items, which it held when it was opened. */
void column_read(const column *c, outcome *o, void *out, uint64_t first, size_t n);

/* Ask the system to fetch them in the background. */
void column_read_ahead(const column *c, uint64_t first, size_t n);

/* A digest of its length and of a sample of its first n items, by which ranks compare their files. */
void column_fingerprint(const column *c, outcome *o, uint8_t out[THIMBLE_SHA256_BYTES], uint64_t n);

/* Record a fault in the file as a whole, or in one item. */
bool column_fail(const column *c, outcome *o, thimble_status status, const char *reason);
void column_fail_at(const column *c, outcome *o, thimble_status status, uint64_t index);

#endif
