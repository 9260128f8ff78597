/* Field elements and points as the precompiles write them.
 *
 * Needs: ec.h, PADDING_BYTES (the zeros before an element of Fp) and HIGHEST_FIRST (the order of Fp2).
 */
#ifndef THIMBLE_PROTOCOLS_EVM_COORDINATES_H
#define THIMBLE_PROTOCOLS_EVM_COORDINATES_H

#include "protocols/evm/call.h"

enum { PADDED_BYTES = PADDING_BYTES + sizeof(fp), POINT_BYTES = 2 * FE_DEGREE * PADDED_BYTES };

/* Where coefficient i lies among the bytes of an element. */
static inline size_t coefficient_offset(size_t i, size_t degree)
{
    return (HIGHEST_FIRST ? degree - 1 - i : i) * PADDED_BYTES;
}

/* An element of Fp or Fp2. */
static inline thimble_status read_element(void *element, size_t degree, const uint8_t *in)
{
    static const uint8_t zeros[PADDED_BYTES] = {0};
    fp *coefficients = element;

    for (size_t i = 0; i < degree; i++) {
        const uint8_t *padded = in + coefficient_offset(i, degree);

        if (memcmp(padded, zeros, PADDING_BYTES) != 0 ||
            FP_NAME(from_bytes)(&coefficients[i], padded + PADDING_BYTES, sizeof(fp)) != THIMBLE_OK)
            return THIMBLE_ERR_ENCODING;
    }
    return THIMBLE_OK;
}

/* An affine point of either group, which may be off its curve. The identity is (0, 0) in memory too. */
static inline thimble_status read_coordinates(void *point, size_t degree, const uint8_t *in)
{
    fp *x = point, *y = x + degree;
    const thimble_status status = read_element(x, degree, in);

    return status == THIMBLE_OK ? read_element(y, degree, in + degree * PADDED_BYTES) : status;
}

static inline void write_element(uint8_t *out, const fe *element)
{
    const fp *coefficients = (const fp *)element;

    memset(out, 0, FE_DEGREE * PADDED_BYTES);
    for (size_t i = 0; i < FE_DEGREE; i++)
        FP_NAME(to_bytes)(out + coefficient_offset(i, FE_DEGREE) + PADDING_BYTES, &coefficients[i]);
}

static inline void write_point(uint8_t out[POINT_BYTES], const ec_point *p)
{
    ec_affine affine;

    ec_to_affine(&affine, p);
    write_element(out, &affine.x);
    write_element(out + FE_DEGREE * PADDED_BYTES, &affine.y);
}

#endif
