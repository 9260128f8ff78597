/* The functions of thimble for a group that is chosen at run time. Points are affine. */
#ifndef THIMBLE_MPI_GROUP_H
#define THIMBLE_MPI_GROUP_H

#include <thimble/mpi.h>

typedef struct {
    const char *curve, *name;
    size_t point_bytes, scalar_bytes;

    /* _decode_array and _check_array, as files->check says; but the second is never unchecked. */
    thimble_status (*decode)(void *out, size_t *first_bad, size_t n, const uint8_t *in, size_t len,
                             const thimble_mpi_files *files, const thimble_exec *exec);
    thimble_status (*check)(size_t *first_bad, const void *points, size_t n, const thimble_mpi_files *files,
                            const thimble_exec *exec);
    bool (*is_on_curve)(const void *point);
    void (*add)(void *sum, const void *point);

    thimble_status (*stream_new)(void **out, size_t memory_bytes);
    void (*stream_free)(void *stream);
    thimble_status (*stream_feed)(void *stream, const void *points, const void *scalars,
                                  thimble_scalar_form form, size_t n, const thimble_exec *exec);
    thimble_status (*stream_finish)(void *out, void *stream, const thimble_exec *exec);
} point_group;

/* NULL if this build lacks it. */
const point_group *group_find(const char *curve, const char *name);

#endif
