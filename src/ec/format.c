#include "ec/format.h"

const point_format *thimble_point_format(format_family family, thimble_encoding encoding)
{
    static const point_format flags3[2] = {{1, BIG_ENDIAN_BYTES, 0xE0, 0xC0, 0x80, 0xA0},
                                           {2, BIG_ENDIAN_BYTES, 0xE0, 0x40, 0x00, 0x00}};
    static const point_format flags2[2] = {{1, BIG_ENDIAN_BYTES, 0xC0, 0x40, 0x80, 0xC0},
                                           {2, BIG_ENDIAN_BYTES, 0xC0, 0x00, 0x00, 0x00}};
    static const point_format arkworks[2] = {{1, LITTLE_ENDIAN_BYTES, 0xC0, 0x40, 0x00, 0x80},
                                             {2, LITTLE_ENDIAN_BYTES, 0xC0, 0x40, 0x00, 0x80}};

    switch (encoding) {
    case THIMBLE_COMPRESSED:
    case THIMBLE_UNCOMPRESSED:
        return &(family == FORMATS_FLAGS2 ? flags2 : flags3)[encoding == THIMBLE_UNCOMPRESSED];
    case THIMBLE_ARK_COMPRESSED:
    case THIMBLE_ARK_UNCOMPRESSED:
        return &(family == FORMATS_ZCASH ? flags3 : arkworks)[encoding == THIMBLE_ARK_UNCOMPRESSED];
    default:
        return NULL;
    }
}
