#include "group.h"

#include <string.h>

#include "each_group.h"

/* G is the group's projective type, with which the names of its functions begin. */
#define DEFINE_GROUP(curve, name, G)                                                                        \
    static thimble_status decode_##G(void *out, size_t *first_bad, size_t n, const uint8_t *in, size_t len, \
                                     const thimble_mpi_files *files, const thimble_exec *exec)              \
    {                                                                                                       \
        if (files->check == THIMBLE_MPI_CHECK_SEEDED)                                                       \
            return G##_decode_array_seeded(out, first_bad, n, in, len, files->point_form, files->seed,      \
                                           exec);                                                           \
        if (files->check == THIMBLE_MPI_UNCHECKED)                                                          \
            return G##_decode_array_unchecked(out, first_bad, n, in, len, files->point_form, exec);         \
        return G##_decode_array(out, first_bad, n, in, len, files->point_form, exec);                       \
    }                                                                                                       \
    static thimble_status check_##G(size_t *first_bad, const void *points, size_t n,                        \
                                    const thimble_mpi_files *files, const thimble_exec *exec)               \
    {                                                                                                       \
        if (files->check == THIMBLE_MPI_CHECK_SEEDED)                                                       \
            return G##_check_array_seeded(first_bad, points, n, files->seed, exec);                         \
        return G##_check_array(first_bad, points, n, exec);                                                 \
    }                                                                                                       \
    static bool is_on_curve_##G(const void *point)                                                          \
    {                                                                                                       \
        return G##_is_on_curve(point);                                                                      \
    }                                                                                                       \
    static void add_##G(void *sum, const void *point)                                                       \
    {                                                                                                       \
        G p;                                                                                                \
        G##_from_affine(&p, sum);                                                                           \
        G##_add_affine(&p, &p, point);                                                                      \
        G##_to_affine(sum, &p);                                                                             \
    }                                                                                                       \
    static thimble_status stream_new_##G(void **out, size_t memory_bytes)                                   \
    {                                                                                                       \
        G##_stream *stream;                                                                                 \
        const thimble_status status = G##_stream_new(&stream, memory_bytes);                                \
        *out = stream;                                                                                      \
        return status;                                                                                      \
    }                                                                                                       \
    static void stream_free_##G(void *stream)                                                               \
    {                                                                                                       \
        G##_stream_free(stream);                                                                            \
    }                                                                                                       \
    static thimble_status stream_feed_##G(void *stream, const void *points, const void *scalars,            \
                                          thimble_scalar_form form, size_t n, const thimble_exec *exec)     \
    {                                                                                                       \
        return G##_stream_feed_strided_vartime(stream, points, sizeof(G##_affine), scalars,                 \
                                               sizeof(thimble_##curve##_fr), form, n, exec);                \
    }                                                                                                       \
    static thimble_status stream_finish_##G(void *out, void *stream, const thimble_exec *exec)              \
    {                                                                                                       \
        G sum;                                                                                              \
        const thimble_status status = G##_stream_finish_vartime(&sum, stream, exec);                        \
        G##_to_affine(out, &sum);                                                                           \
        return status;                                                                                      \
    }                                                                                                       \
    static const point_group group_##G = {                                                                  \
        #curve,         #name,           sizeof(G##_affine), sizeof(thimble_##curve##_fr),                  \
        decode_##G,     check_##G,       is_on_curve_##G,    add_##G,                                       \
        stream_new_##G, stream_free_##G, stream_feed_##G,    stream_finish_##G};

#define LIST_GROUP(curve, name, G) &group_##G,

EACH_GROUP(DEFINE_GROUP)

const point_group *group_find(const char *curve, const char *name)
{
    static const point_group *const groups[] = {EACH_GROUP(LIST_GROUP) NULL};
    const point_group *const *group = groups;

    while (*group && (strcmp(curve, (*group)->curve) != 0 || strcmp(name, (*group)->name) != 0))
        group++;
    return *group;
}
