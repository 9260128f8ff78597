/* Terms, and their sum in one process, for a group that is chosen at run time. Points are affine. */
#ifndef THIMBLE_MPI_TEST_REFERENCE_H
#define THIMBLE_MPI_TEST_REFERENCE_H

#include <thimble/thimble.h>

typedef struct {
    const char *curve, *name;
    size_t point_bytes, scalar_bytes;

    /* The same n terms on every rank, none of them special. */
    void (*make)(void *points, void *scalars, size_t n);
    /* A point of the curve; false if it could find none outside the subgroup. */
    bool (*make_outsider)(void *point);
    thimble_status (*msm)(void *out, const void *points, const void *scalars, size_t n);
    thimble_status (*encode)(uint8_t *out, size_t len, const void *point, thimble_encoding encoding);
    void (*write_scalar)(uint8_t *out, const void *scalar, bool is_big_endian);
} reference;

/* NULL if there is none. */
const reference *reference_find(const char *curve, const char *name);

#endif
