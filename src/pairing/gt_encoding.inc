/* Elements of GT to and from bytes.
 *
 * Needs: gt.inc and GT_LOWEST_FIRST, the order of the coefficients.
 */

enum { FE3_BYTES = 3 * FE_BYTES };

/* Which of the coefficients in Fp of the first `halves` halves of an fe6 is at this place in its bytes. */
static fp *coefficient_at(fe6 *a, size_t halves, size_t place)
{
    return (fp *)a + (GT_LOWEST_FIRST ? place : halves * 3 * FE_DEGREE - 1 - place);
}

static void write_halves(uint8_t *out, fe6 *a, size_t halves)
{
    for (size_t i = 0; i < halves * 3 * FE_DEGREE; i++)
        fp_write(out + i * FP_BYTES, coefficient_at(a, halves, i), BIG_ENDIAN_BYTES);
}

static ct_mask read_halves(fe6 *r, const uint8_t *in, size_t halves)
{
    ct_mask reduced = CT_TRUE;

    memset(r, 0, sizeof *r);
    for (size_t i = 0; i < halves * 3 * FE_DEGREE; i++)
        reduced &= fp_read(coefficient_at(r, halves, i), in + i * FP_BYTES, BIG_ENDIAN_BYTES);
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
        write_halves(out, &m, 2);
    } else if (status == THIMBLE_OK) {
        /* In GT only 1 has m1 = 0, and 1/0 = 0 gives it the zeros that it should have. */
        fe one;

        status = ct_require(status, ~fe6_is_zero(&m), THIMBLE_ERR_ARGUMENT);
        fe_set_one(&one);
        fe_add(&m.c[0].c[0], &m.c[0].c[0], &one);
        fe3_inv(&m.c[1], &m.c[1]);
        fe3_mul(&m.c[0], &m.c[0], &m.c[1]);
        write_halves(out, &m, 1);
    }
    ct_keep_bytes(out, out ? len : 0, ct_is_zero((uint64_t)status));
    WIPE(m);
    wipe_power();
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
    if (!read_halves(m, in, encoding == THIMBLE_COMPRESSED ? 1 : 2))
        return THIMBLE_ERR_ENCODING;
    if (encoding == THIMBLE_COMPRESSED)
        torus_expand_vartime(m);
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
