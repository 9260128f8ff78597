/* Points to and from bytes.
 *
 * Needs: subgroup.inc, the group law's squares_of_missing_coordinates, and EC_FORMATS, a format_family.
 */
#include "ec/format.h"

static size_t coefficient_bytes(const point_format *format)
{
    return format->traits & FORMAT_TRIMS ? CEIL_DIV(FP_BITS, 8) : FP_BYTES;
}

/* 1 if the flags find no room in a coefficient, and take a byte of their own. */
static size_t extra_bytes(const point_format *format)
{
    return 8 * coefficient_bytes(format) - FP_BITS < format->flag_count;
}

static size_t format_bytes(const point_format *format)
{
    return (size_t)format->coordinates * FE_DEGREE * coefficient_bytes(format) + extra_bytes(format);
}

/* Where coefficient i starts, counting through the coordinates in the order of their bytes: in the encoding,
 * and where each has all its FP_BYTES. */
static size_t coefficient_start(const point_format *format, size_t i)
{
    return i * coefficient_bytes(format) + (format->order == BIG_ENDIAN_BYTES ? extra_bytes(format) : 0);
}

static size_t untrimmed_start(const point_format *format, size_t i)
{
    return i * FP_BYTES + (format->order == BIG_ENDIAN_BYTES ? FP_BYTES - coefficient_bytes(format) : 0);
}

/* The identity of an Edwards curve is a point like any other. */
static ct_mask is_at_infinity(const ec_affine *p)
{
    return EC_IS_EDWARDS ? 0 : ec_affine_is_identity(p);
}

static uint8_t flags_of(const point_format *format, const ec_affine *p)
{
    const ct_mask negative = format->traits & FORMAT_PARITY
                                 ? ct_from_bit(FP_NAME(is_odd)((const fp *)&p->SIGNED))
                                 : fe_is_largest(&p->SIGNED);

    return (uint8_t)ct_select(ct_select(format->positive, format->negative, negative), format->identity,
                              is_at_infinity(p));
}

size_t EC_NAME(encoded_size)(const ec_affine *p, thimble_encoding encoding)
{
    const point_format *format = thimble_point_format(EC_FORMATS, encoding);

    if (format && format->traits & FORMAT_SHORT_IDENTITY && p)
        return (size_t)ct_select(format_bytes(format), 1, is_at_infinity(p));
    return format ? format_bytes(format) : 0;
}

static bool is_short_identity(const point_format *format, size_t len)
{
    return format->traits & FORMAT_SHORT_IDENTITY && len == 1;
}

/* Whether some point has an encoding of this length. */
static thimble_status check_buffer(const uint8_t *bytes, size_t len, const point_format *format)
{
    if (!format)
        return THIMBLE_ERR_ARGUMENT;
    if (len != format_bytes(format) && !is_short_identity(format, len))
        return THIMBLE_ERR_LENGTH;
    return bytes ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

static void write_point(uint8_t *out, size_t len, const ec_affine *p, const point_format *format)
{
    uint8_t whole[2 * FE_BYTES];

    memset(out, 0, len);
    if (is_short_identity(format, len))
        return;
    fe_write(whole, format->coordinates == 1 && EC_IS_EDWARDS ? &p->y : &p->x, format->order);
    fe_write(whole + FE_BYTES, &p->y, format->order);
    for (size_t i = 0; i < (size_t)format->coordinates * FE_DEGREE; i++)
        memcpy(out + coefficient_start(format, i), whole + untrimmed_start(format, i),
               coefficient_bytes(format));
    WIPE(whole);
    out[format_flag_byte(format, len)] |= flags_of(format, p);
}

thimble_status EC_NAME(encode)(uint8_t *out, size_t len, const ec_affine *p, thimble_encoding encoding)
{
    const point_format *format = thimble_point_format(EC_FORMATS, encoding);
    thimble_status status = check_buffer(out, len, format);
    ec_affine point = *p;

    if (status == THIMBLE_OK)
        write_point(out, len, &point, format);
    status =
        ct_require(status, ct_is_zero(len ^ EC_NAME(encoded_size)(&point, encoding)), THIMBLE_ERR_LENGTH);
    status = ct_require(status, ec_affine_is_valid(&point), THIMBLE_ERR_ARGUMENT);
    status = ct_require(status, is_on_curve(&point), THIMBLE_ERR_NOT_ON_CURVE);
    ct_keep_bytes(out, out ? len : 0, ct_is_zero((uint64_t)status));
    WIPE(point);
    return status;
}

static uint8_t flags_in(const uint8_t *in, const point_format *format)
{
    return in[format_flag_byte(format, format_bytes(format))] & format_flag_bits(format);
}

static bool is_flagged_infinity_vartime(const ec_affine *p, uint8_t flags, const point_format *format)
{
    return flags == format->identity && !(format->traits & FORMAT_SHORT_IDENTITY) && is_at_infinity(p);
}

/* Parsing has two halves, so that arrays can take the square roots between them together. The first reads the
 * coordinates that are there, and leaves the other zero. It returns whether they and the flags are in range.
 */
static OWN_FRAME bool read_coordinates_vartime(ec_affine *p, const uint8_t *in, const point_format *format)
{
    const size_t len = format_bytes(format);
    const uint8_t flags = flags_in(in, format);
    uint8_t bytes[2 * FE_BYTES + 1], whole[2 * FE_BYTES] = {0};

    memcpy(bytes, in, len);
    bytes[format_flag_byte(format, len)] ^= flags;
    for (size_t i = 0; i < (size_t)format->coordinates * FE_DEGREE; i++)
        memcpy(whole + untrimmed_start(format, i), bytes + coefficient_start(format, i),
               coefficient_bytes(format));
    fe_set_zero(&p->SIGNED);
    if ((extra_bytes(format) > 0 && bytes[format_flag_byte(format, len)] != 0) ||
        !fe_read(format->coordinates == 1 && EC_IS_EDWARDS ? &p->y : &p->x, whole, format->order) ||
        (format->coordinates == 2 && !fe_read(&p->y, whole + FE_BYTES, format->order)))
        return false;
    return flags == format->positive || flags == format->negative ||
           is_flagged_infinity_vartime(p, flags, format);
}

/* The second makes the checks up to the curve's equation. `root` is a root of the missing coordinate's
 * square, or NULL if there is none; only a compressed format looks at it. */
static thimble_status complete_point_vartime(ec_affine *p, const fe *root, uint8_t flags,
                                             const point_format *format)
{
    if (is_flagged_infinity_vartime(p, flags, format))
        return THIMBLE_OK;
    if (format->coordinates == 1) {
        if (!root)
            return THIMBLE_ERR_NOT_ON_CURVE;
        p->SIGNED = *root;
        if (fe_is_zero(root) && !is_on_curve(p))
            return THIMBLE_ERR_NOT_ON_CURVE; /* an Edwards curve's point at infinity */
        if (flags_of(format, p) == flags)
            return THIMBLE_OK;
        fe_neg(&p->SIGNED, &p->SIGNED);
        return fe_is_zero(root) ? THIMBLE_ERR_ENCODING : THIMBLE_OK; /* zero has only one sign */
    }
    if (is_at_infinity(p))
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
    if (format->coordinates == 1 && !is_flagged_infinity_vartime(p, flags, format)) {
        squares_of_missing_coordinates(&root, p, 1);
        has_root = ct_to_bool(fe_sqrt(&root, &root));
    }
    return complete_point_vartime(p, has_root ? &root : NULL, flags, format);
}

thimble_status EC_NAME(decode_unchecked)(ec_affine *out, const uint8_t *in, size_t len,
                                         thimble_encoding encoding)
{
    const point_format *format = thimble_point_format(EC_FORMATS, encoding);
    thimble_status status = check_buffer(in, len, format);

    if (status == THIMBLE_OK && is_short_identity(format, len)) {
        status = in[0] == 0 ? THIMBLE_OK : THIMBLE_ERR_ENCODING;
        memset(out, 0, sizeof *out);
    } else if (status == THIMBLE_OK) {
        status = parse_vartime(out, in, format);
    }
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
