/* Points to and from bytes.
 *
 * Needs: subgroup.inc and EC_FORMATS, a format_family.
 */
#include "ec/format.h"

/* arkworks leaves out the zero bytes at the top of a coefficient. */
static size_t coefficient_bytes(const point_format *format)
{
    return format->order == LITTLE_ENDIAN_BYTES ? CEIL_DIV(FP_BITS, 8) : FP_BYTES;
}

/* 1 if the flags find no room in a coefficient, and take a byte of their own. */
static size_t extra_bytes(const point_format *format)
{
    return 8 * coefficient_bytes(format) - FP_BITS < 2;
}

static size_t format_bytes(const point_format *format)
{
    return (size_t)format->coordinates * FE_DEGREE * coefficient_bytes(format) + extra_bytes(format);
}

/* Where coefficient i starts, counting through x and then y in the order of their bytes. */
static size_t coefficient_start(const point_format *format, size_t i)
{
    return i * coefficient_bytes(format) + (format->order == BIG_ENDIAN_BYTES ? extra_bytes(format) : 0);
}

static uint8_t flags_of(const point_format *format, const ec_affine *p)
{
    const uint64_t by_sign = ct_select(format->smallest_y, format->largest_y, fe_is_largest(&p->y));

    return (uint8_t)ct_select(by_sign, format->identity, ec_affine_is_identity(p));
}

size_t EC_NAME(encoded_size)(const ec_affine *p, thimble_encoding encoding)
{
    const point_format *format = thimble_point_format(EC_FORMATS, encoding);

    (void)p;
    return format ? format_bytes(format) : 0;
}

static thimble_status check_buffer(const uint8_t *bytes, size_t len, thimble_encoding encoding)
{
    const size_t size = EC_NAME(encoded_size)(NULL, encoding);

    if (size == 0)
        return THIMBLE_ERR_ARGUMENT;
    return len != size ? THIMBLE_ERR_LENGTH : bytes ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

thimble_status EC_NAME(encode)(uint8_t *out, size_t len, const ec_affine *p, thimble_encoding encoding)
{
    const point_format *format = thimble_point_format(EC_FORMATS, encoding);
    thimble_status status = check_buffer(out, len, encoding);
    ec_affine point = *p;

    if (status == THIMBLE_OK) {
        uint8_t whole[2 * FE_BYTES];

        fe_write(whole, &point.x, format->order);
        fe_write(whole + FE_BYTES, &point.y, format->order);
        memset(out, 0, len);
        for (size_t i = 0; i < (size_t)format->coordinates * FE_DEGREE; i++)
            memcpy(out + coefficient_start(format, i), whole + i * FP_BYTES, coefficient_bytes(format));
        WIPE(whole);
        out[format_flag_byte(format, len)] |= flags_of(format, &point);
    }
    status = ct_require(status, ec_affine_is_valid(&point), THIMBLE_ERR_ARGUMENT);
    status = ct_require(status, is_on_curve(&point), THIMBLE_ERR_NOT_ON_CURVE);
    ct_keep_bytes(out, out ? len : 0, ct_is_zero((uint64_t)status));
    WIPE(point);
    return status;
}

static uint8_t flags_in(const uint8_t *in, const point_format *format)
{
    return in[format_flag_byte(format, format_bytes(format))] & format->flag_bits;
}

/* Parsing has two halves, so that arrays can take the square roots between them together. The first reads the
 * coordinates that are there, and leaves the other zero. It returns whether they and the flags are in range.
 */
static bool read_coordinates_vartime(ec_affine *p, const uint8_t *in, const point_format *format)
{
    const size_t len = format_bytes(format);
    const uint8_t flags = flags_in(in, format);
    uint8_t bytes[2 * FE_BYTES + 1], whole[2 * FE_BYTES] = {0};

    memcpy(bytes, in, len);
    bytes[format_flag_byte(format, len)] ^= flags;
    for (size_t i = 0; i < (size_t)format->coordinates * FE_DEGREE; i++)
        memcpy(whole + i * FP_BYTES, bytes + coefficient_start(format, i), coefficient_bytes(format));
    fe_set_zero(&p->y);
    if ((extra_bytes(format) > 0 && bytes[format_flag_byte(format, len)] != 0) ||
        !fe_read(&p->x, whole, format->order) ||
        (format->coordinates == 2 && !fe_read(&p->y, whole + FE_BYTES, format->order)))
        return false;
    return flags == format->smallest_y || flags == format->largest_y ||
           (flags == format->identity && ec_affine_is_identity(p));
}

/* The second makes the checks up to the curve's equation. `root` is a square root of x^3 + b, or NULL if
 * there is none; only a compressed format looks at it. */
static thimble_status complete_point_vartime(ec_affine *p, const fe *root, uint8_t flags,
                                             const point_format *format)
{
    if (flags == format->identity && ec_affine_is_identity(p))
        return THIMBLE_OK;
    if (format->coordinates == 1) {
        if (!root)
            return THIMBLE_ERR_NOT_ON_CURVE;
        p->y = *root;
        if (flags_of(format, p) == flags)
            return THIMBLE_OK;
        fe_neg(&p->y, &p->y);
        return fe_is_zero(root) ? THIMBLE_ERR_ENCODING : THIMBLE_OK; /* zero has only one sign */
    }
    if (ec_affine_is_identity(p))
        return THIMBLE_ERR_NOT_ON_CURVE; /* zero coordinates without the identity's flags */
    if (flags_of(format, p) != flags)
        return THIMBLE_ERR_ENCODING;
    return is_on_curve(p) ? THIMBLE_OK : THIMBLE_ERR_NOT_ON_CURVE;
}

static thimble_status parse_vartime(ec_affine *p, const uint8_t *in, const point_format *format)
{
    const uint8_t flags = flags_in(in, format); /* before p is written, which may be the same memory */
    bool has_root = false;
    fe root;

    if (!read_coordinates_vartime(p, in, format))
        return THIMBLE_ERR_ENCODING;
    if (format->coordinates == 1 && flags != format->identity) {
        curve_equation(&root, &p->x);
        has_root = ct_to_bool(fe_sqrt(&root, &root));
    }
    return complete_point_vartime(p, has_root ? &root : NULL, flags, format);
}

thimble_status EC_NAME(decode_unchecked)(ec_affine *out, const uint8_t *in, size_t len,
                                         thimble_encoding encoding)
{
    thimble_status status = check_buffer(in, len, encoding);

    if (status == THIMBLE_OK)
        status = parse_vartime(out, in, thimble_point_format(EC_FORMATS, encoding));
    if (status != THIMBLE_OK)
        ec_affine_invalidate(out);
    return status;
}

thimble_status EC_NAME(decode)(ec_affine *out, const uint8_t *in, size_t len, thimble_encoding encoding)
{
    const thimble_status status = EC_NAME(decode_unchecked)(out, in, len, encoding);

    if (status != THIMBLE_OK || is_in_subgroup(out))
        return status;
    ec_affine_invalidate(out);
    return THIMBLE_ERR_NOT_IN_SUBGROUP;
}
