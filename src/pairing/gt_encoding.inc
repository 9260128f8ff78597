/* Elements of GT to and from bytes.
 *
 * Needs: gt.inc.
 */

enum { FE3_BYTES = 3 * FE_BYTES };

static void fe3_write(uint8_t *out, const fe3 *a)
{
    for (size_t i = 0; i < 3; i++)
        fe_write(out + i * FE_BYTES, &a->c[2 - i], BIG_ENDIAN_BYTES);
}

static ct_mask fe3_read(fe3 *r, const uint8_t *in)
{
    ct_mask reduced = CT_TRUE;

    for (size_t i = 0; i < 3; i++)
        reduced &= fe_read(&r->c[2 - i], in + i * FE_BYTES, BIG_ENDIAN_BYTES);
    return reduced;
}

size_t CURVE_NAME(gt_encoded_size)(thimble_encoding encoding)
{
    return encoding == THIMBLE_COMPRESSED ? FE3_BYTES : encoding == THIMBLE_UNCOMPRESSED ? 2 * FE3_BYTES : 0;
}

static thimble_status check_buffer(const uint8_t *bytes, size_t len, thimble_encoding encoding)
{
    const size_t size = CURVE_NAME(gt_encoded_size)(encoding);

    if (encoding == THIMBLE_ARK_COMPRESSED || encoding == THIMBLE_ARK_UNCOMPRESSED)
        return THIMBLE_ERR_UNSUPPORTED;
    if (size == 0)
        return THIMBLE_ERR_ARGUMENT;
    return len != size ? THIMBLE_ERR_LENGTH : bytes ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

thimble_status CURVE_NAME(gt_encode)(uint8_t *out, size_t len, const gt *a, thimble_encoding encoding)
{
    thimble_status status = check_buffer(out, len, encoding);
    fe6 m = *CONST_VALUE(a);

    if (status == THIMBLE_OK && encoding == THIMBLE_UNCOMPRESSED) {
        fe3_write(out, &m.c[1]);
        fe3_write(out + FE3_BYTES, &m.c[0]);
    } else if (status == THIMBLE_OK) {
        /* In GT only 1 has m1 = 0, and 1/0 = 0 gives it the zeros that it should have. */
        fe one;

        status = ct_require(status, ~fe6_is_zero(&m), THIMBLE_ERR_ARGUMENT);
        fe_set_one(&one);
        fe_add(&m.c[0].c[0], &m.c[0].c[0], &one);
        fe3_inv(&m.c[1], &m.c[1]);
        fe3_mul(&m.c[0], &m.c[0], &m.c[1]);
        fe3_write(out, &m.c[0]);
    }
    ct_keep_bytes(out, out ? len : 0, ct_is_zero((uint64_t)status));
    WIPE(m);
    WIPE_STACK();
    return status;
}

/* From the torus form g: (g + w)/(g - w), or 1 for g = 0. */
static void torus_expand_vartime(fe6 *m)
{
    fe6 denominator;

    if (fe6_is_zero(m)) {
        fe6_set_one(m);
        return;
    }
    fe_set_one(&m->c[1].c[0]);
    fe6_conjugate(&denominator, m);
    fe6_inv(&denominator, &denominator);
    fe6_mul(m, m, &denominator);
}

static thimble_status parse_vartime(fe6 *m, const uint8_t *in, thimble_encoding encoding)
{
    memset(m, 0, sizeof *m);
    if (encoding == THIMBLE_UNCOMPRESSED) {
        if (!fe3_read(&m->c[1], in) || !fe3_read(&m->c[0], in + FE3_BYTES))
            return THIMBLE_ERR_ENCODING;
    } else {
        if (!fe3_read(&m->c[0], in))
            return THIMBLE_ERR_ENCODING;
        torus_expand_vartime(m);
    }
    return is_in_gt_vartime(m) ? THIMBLE_OK : THIMBLE_ERR_NOT_IN_SUBGROUP;
}

thimble_status CURVE_NAME(gt_decode)(gt *out, const uint8_t *in, size_t len, thimble_encoding encoding)
{
    thimble_status status = check_buffer(in, len, encoding);
    fe6 m;

    if (status == THIMBLE_OK)
        status = parse_vartime(&m, in, encoding);
    if (status == THIMBLE_OK)
        *VALUE(out) = m;
    else
        memset(out, 0, sizeof *out);
    return status;
}
