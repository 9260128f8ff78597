#include "piece.h"

#include <stdlib.h>

void piece_new(piece *p, outcome *o, const task *k, uint64_t wanted, size_t bytes)
{
    const size_t point_bytes = k->group->point_bytes, scalar_bytes = k->group->scalar_bytes;
    const size_t encoded_bytes = k->files.point_form == THIMBLE_MPI_POINTS_AFFINE ? 0 : k->points.item_bytes;
    const size_t term_bytes = point_bytes + scalar_bytes + encoded_bytes;
    const size_t capacity = (size_t)MIN(wanted, bytes / term_bytes);

    *p = (piece){.capacity = capacity > 0 ? capacity : 1};
    p->points = malloc(p->capacity * term_bytes + scalar_bytes);
    if (!p->points) {
        outcome_note(o, THIMBLE_ERR_MEMORY);
        return;
    }
    p->scalars = p->points + p->capacity * point_bytes;
    p->encodings = p->scalars + p->capacity * scalar_bytes;
    p->modulus = p->encodings + p->capacity * encoded_bytes;
    p->form = k->files.scalar_form == THIMBLE_SCALARS_MONTGOMERY ? THIMBLE_SCALARS_MONTGOMERY
                                                                 : THIMBLE_SCALARS_LITTLE_ENDIAN;
    outcome_note(o, thimble_curve_modulus(p->modulus, scalar_bytes, k->group->curve, "fr"));
}

void piece_free(piece *p)
{
    free(p->points);
}

/* ---- Scalars. A stream does not say which one is too large, and takes residues on trust. ---- */

static void reverse(uint8_t *bytes, size_t len)
{
    for (size_t low = 0, high = len - 1; low < high; low++, high--) {
        const uint8_t byte = bytes[low];

        bytes[low] = bytes[high];
        bytes[high] = byte;
    }
}

/* Byte i of a scalar, counted from the lowest. */
static uint8_t byte_of(const void *scalar, thimble_scalar_form form, size_t i)
{
    if (form == THIMBLE_SCALARS_MONTGOMERY)
        return (uint8_t)(((const uint64_t *)scalar)[i / 8] >> i % 8 * 8);
    return ((const uint8_t *)scalar)[i];
}

static bool is_reduced_vartime(const piece *p, const uint8_t *scalar, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        const uint8_t byte = byte_of(scalar, p->form, len - 1 - i);

        if (byte != p->modulus[i])
            return byte < p->modulus[i];
    }
    return false;
}

static void load_scalars(const piece *p, outcome *o, const task *k, uint64_t first, size_t n)
{
    const size_t len = k->group->scalar_bytes;

    column_read(&k->scalars, o, p->scalars, first, n);
    for (size_t i = 0; i < n && is_ok(o); i++) {
        uint8_t *scalar = p->scalars + i * len;

        if (k->files.scalar_form == THIMBLE_MPI_SCALARS_BIG_ENDIAN)
            reverse(scalar, len);
        if (!is_reduced_vartime(p, scalar, len))
            column_fail_at(&k->scalars, o, THIMBLE_ERR_ENCODING, first + i);
    }
}

/* ---- Points ---- */

static thimble_status check_affine(const piece *p, size_t *first_bad, const task *k, size_t n,
                                   const thimble_exec *exec)
{
    const point_group *group = k->group;
    thimble_status status;

    if (k->files.check == THIMBLE_MPI_UNCHECKED) {
        const uint8_t *point = p->points;

        for (*first_bad = 0; *first_bad < n && group->is_on_curve(point); ++*first_bad)
            point += group->point_bytes;
        status = *first_bad < n ? group->check(NULL, point, 1, &k->files, NULL) : THIMBLE_OK;
    } else {
        status = group->check(first_bad, p->points, n, &k->files, exec);
    }

    /* Limbs that are not reduced are an invalid argument in memory, but a bad encoding in a file. */
    return status == THIMBLE_ERR_ARGUMENT && *first_bad < n ? THIMBLE_ERR_ENCODING : status;
}

static void load_points(const piece *p, outcome *o, const task *k, uint64_t first, size_t n,
                        const thimble_exec *exec)
{
    const bool is_affine = k->files.point_form == THIMBLE_MPI_POINTS_AFFINE;
    size_t first_bad = n;

    column_read(&k->points, o, is_affine ? p->points : p->encodings, first, n);
    if (!is_ok(o))
        return;

    const thimble_status status = is_affine ? check_affine(p, &first_bad, k, n, exec)
                                            : k->group->decode(p->points, &first_bad, n, p->encodings,
                                                               n * k->points.item_bytes, &k->files, exec);
    if (first_bad < n)
        column_fail_at(&k->points, o, status, first + first_bad);
    else
        outcome_note(o, status);
}

void piece_load(const piece *p, outcome *o, const task *k, uint64_t first, size_t n, const thimble_exec *exec)
{
    load_scalars(p, o, k, first, n);
    load_points(p, o, k, first, n, exec);
}
