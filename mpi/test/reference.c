#include "reference.h"

#include <string.h>

#include "each_group.h"

enum { BLOCK = 64, TRIES = 20 };

static const thimble_exec one_thread = {.size = sizeof one_thread, .threads = 1};

/* With k = 1/7, the points are [k + i k^2]G, and the scalars follow s -> s^2 + k. */
#define DEFINE_REFERENCE(curve, name, G)                                                                     \
    static void make_##G(void *points, void *scalars, size_t n)                                              \
    {                                                                                                        \
        thimble_##curve##_fr k, s;                                                                           \
        G point, step, block[BLOCK];                                                                         \
        thimble_##curve##_fr_from_u64(&k, 7);                                                                \
        thimble_##curve##_fr_inv(&k, &k);                                                                    \
        G##_mul_generator(&point, &k);                                                                       \
        G##_mul_vartime(&step, &point, &k);                                                                  \
        s = k;                                                                                               \
        for (size_t i = 0; i < n; i++) {                                                                     \
            thimble_##curve##_fr_sqr(&s, &s);                                                                \
            thimble_##curve##_fr_add(&s, &s, &k);                                                            \
            ((thimble_##curve##_fr *)scalars)[i] = s;                                                        \
            block[i % BLOCK] = point;                                                                        \
            G##_add(&point, &point, &step);                                                                  \
            if ((i + 1) % BLOCK == 0 || i + 1 == n)                                                          \
                G##_to_affine_array((G##_affine *)points + (i - i % BLOCK), block, i % BLOCK + 1);           \
        }                                                                                                    \
    }                                                                                                        \
    static bool make_outsider_##G(void *point)                                                               \
    {                                                                                                        \
        G##_affine *affine = point;                                                                          \
        G image;                                                                                             \
        G##_generator(affine);                                                                               \
        for (int i = 0; i < TRIES && G##_in_subgroup(affine); i++) {                                         \
            G##_map_to_curve(&image, &affine->x);                                                            \
            G##_to_affine(affine, &image);                                                                   \
        }                                                                                                    \
        return !G##_in_subgroup(affine);                                                                     \
    }                                                                                                        \
    static thimble_status msm_##G(void *out, const void *points, const void *scalars, size_t n)              \
    {                                                                                                        \
        G sum;                                                                                               \
        const thimble_status status = G##_msm_vartime(&sum, points, scalars, n, &one_thread);                \
        G##_to_affine(out, &sum);                                                                            \
        return status;                                                                                       \
    }                                                                                                        \
    static thimble_status encode_##G(uint8_t *out, size_t len, const void *point, thimble_encoding encoding) \
    {                                                                                                        \
        return G##_encode(out, len, point, encoding);                                                        \
    }                                                                                                        \
    static void write_scalar_##G(uint8_t *out, const void *scalar, bool is_big_endian)                       \
    {                                                                                                        \
        (is_big_endian ? thimble_##curve##_fr_to_bytes : thimble_##curve##_fr_to_bytes_le)(out, scalar);     \
    }

#define LIST_REFERENCE(curve, name, G)                                                                   \
    {#curve,  #name,      sizeof(G##_affine), sizeof(thimble_##curve##_fr), make_##G, make_outsider_##G, \
     msm_##G, encode_##G, write_scalar_##G},

EACH_GROUP(DEFINE_REFERENCE)

const reference *reference_find(const char *curve, const char *name)
{
    static const reference references[] = {EACH_GROUP(LIST_REFERENCE)};

    for (size_t i = 0; i < sizeof references / sizeof *references; i++) {
        if (strcmp(curve, references[i].curve) == 0 && strcmp(name, references[i].name) == 0)
            return &references[i];
    }
    return NULL;
}
