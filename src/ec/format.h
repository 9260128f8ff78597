/* The byte formats of points. All are one coordinate, or x and then y, with any flags in the top bits of the
 * last byte of a little-endian string or the first of a big-endian one. Flags that find no room take a byte
 * of their own. */
#ifndef THIMBLE_EC_FORMAT_H
#define THIMBLE_EC_FORMAT_H

#include "core/words.h"

/* What a curve's THIMBLE_COMPRESSED and THIMBLE_UNCOMPRESSED are. */
typedef enum {
    FORMATS_ZCASH,  /* three flag bits, which arkworks also uses on that curve */
    FORMATS_FLAGS3, /* gnark-crypto's copy of those */
    FORMATS_FLAGS2, /* gnark-crypto's where only two bits are spare */
    FORMATS_SEC1,
    FORMATS_PASTA,  /* Zcash's for Pallas and Vesta */
    FORMATS_JUBJUB, /* Zcash's for a twisted Edwards curve */
    FORMATS_EDWARDS /* gnark-crypto's for one */
} format_family;

enum {
    FORMAT_TRIMS = 1,         /* a coefficient leaves out the zero bytes at its top */
    FORMAT_PARITY = 2,        /* negative means odd, and not the larger of the two */
    FORMAT_SHORT_IDENTITY = 4 /* the identity is the single byte 0 */
};

typedef struct {
    uint8_t coordinates; /* 1 or 2 */
    uint8_t order;       /* a byte_order */
    uint8_t traits;
    uint8_t flag_count;
    uint8_t identity, positive,
        negative; /* the flags of each kind of point; the first for Weierstrass curves */
} point_format;

/* NULL for an unknown encoding. */
const point_format *thimble_point_format(format_family family, thimble_encoding encoding);

static inline uint8_t format_flag_bits(const point_format *format)
{
    return (uint8_t)(0xFF00 >> format->flag_count);
}

static inline size_t format_flag_byte(const point_format *format, size_t len)
{
    return format->order == LITTLE_ENDIAN_BYTES ? len - 1 : 0;
}

#endif
