#include "ec/format.h"

enum {
    BIG = BIG_ENDIAN_BYTES,
    LITTLE = LITTLE_ENDIAN_BYTES,
    SEC1 = FORMAT_TRIMS | FORMAT_PARITY | FORMAT_SHORT_IDENTITY
};

/* Each pair is compressed, then uncompressed. */
static const point_format own[][2] = {
    [FORMATS_ZCASH] = {{1, BIG, 0, 3, 0xC0, 0x80, 0xA0}, {2, BIG, 0, 3, 0x40, 0, 0}},
    [FORMATS_FLAGS3] = {{1, BIG, 0, 3, 0xC0, 0x80, 0xA0}, {2, BIG, 0, 3, 0x40, 0, 0}},
    [FORMATS_FLAGS2] = {{1, BIG, 0, 2, 0x40, 0x80, 0xC0}, {2, BIG, 0, 2, 0, 0, 0}},
    [FORMATS_SEC1] = {{1, BIG, SEC1, 8, 0, 2, 3}, {2, BIG, SEC1, 8, 0, 4, 4}},
    [FORMATS_PASTA] = {{1, LITTLE, FORMAT_PARITY, 1, 0, 0, 0x80}, {2, BIG, 0, 0, 0, 0, 0}},
    [FORMATS_JUBJUB] = {{1, LITTLE, FORMAT_PARITY, 1, 0, 0, 0x80}, {2, BIG, 0, 0, 0, 0, 0}},
    [FORMATS_EDWARDS] = {{1, LITTLE, 0, 1, 0, 0, 0x80}, {2, BIG, 0, 0, 0, 0, 0}},
};

static const point_format ark_weierstrass[2] = {{1, LITTLE, FORMAT_TRIMS, 2, 0x40, 0, 0x80},
                                                {2, LITTLE, FORMAT_TRIMS, 2, 0x40, 0, 0x80}};
static const point_format ark_edwards[2] = {{1, LITTLE, FORMAT_TRIMS, 1, 0, 0, 0x80},
                                            {2, LITTLE, FORMAT_TRIMS, 0, 0, 0, 0}};

const point_format *thimble_point_format(format_family family, thimble_encoding encoding)
{
    const point_format *ark = family == FORMATS_ZCASH    ? own[family]
                              : family >= FORMATS_JUBJUB ? ark_edwards
                                                         : ark_weierstrass;

    switch (encoding) {
    case THIMBLE_COMPRESSED:
    case THIMBLE_UNCOMPRESSED:
        return &own[family][encoding == THIMBLE_UNCOMPRESSED];
    case THIMBLE_ARK_COMPRESSED:
    case THIMBLE_ARK_UNCOMPRESSED:
        return &ark[encoding == THIMBLE_ARK_UNCOMPRESSED];
    default:
        return NULL;
    }
}
