/* The byte formats of points. All are x, or x and then y, with flags in the top bits of the last byte of a
 * little-endian string or the first of a big-endian one. */
#ifndef THIMBLE_EC_FORMAT_H
#define THIMBLE_EC_FORMAT_H

#include "core/words.h"

/* What a curve's THIMBLE_COMPRESSED and THIMBLE_UNCOMPRESSED are. */
typedef enum {
    FORMATS_ZCASH,  /* three flag bits, which arkworks also uses on that curve */
    FORMATS_FLAGS3, /* gnark-crypto's copy of those */
    FORMATS_FLAGS2  /* gnark-crypto's where only two bits are spare */
} format_family;

typedef struct {
    uint8_t coordinates; /* 1 or 2 */
    uint8_t order;       /* a byte_order */
    uint8_t flag_bits;
    uint8_t identity, smallest_y, largest_y; /* the flags of each kind of point */
} point_format;

/* NULL for an unknown encoding. */
const point_format *thimble_point_format(format_family family, thimble_encoding encoding);

static inline size_t format_flag_byte(const point_format *format, size_t len)
{
    return format->order == LITTLE_ENDIAN_BYTES ? len - 1 : 0;
}

#endif
