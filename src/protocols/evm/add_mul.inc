/* Adding two points, and multiplying one, from bytes whose length has been checked.
 *
 * Needs: coordinates.h.
 */

enum { TERM_BYTES = POINT_BYTES + EVM_WORD_BYTES };

static thimble_status read_curve_point(ec_affine *p, const uint8_t in[POINT_BYTES])
{
    const thimble_status status = read_coordinates(p, FE_DEGREE, in);

    return status == THIMBLE_OK && !EC_NAME(is_on_curve)(p) ? THIMBLE_ERR_NOT_ON_CURVE : status;
}

/* Reducing it changes no product, since the term's point must have order r. */
static void read_scalar(fr *k, const uint8_t term[TERM_BYTES])
{
    FR_NAME(from_bytes_reduce)(k, term + POINT_BYTES, EVM_WORD_BYTES);
}

static thimble_status add_vartime(uint8_t out[POINT_BYTES], const uint8_t in[2 * POINT_BYTES])
{
    ec_affine a, b;
    ec_point sum;

    thimble_status status = read_curve_point(&a, in);
    if (status == THIMBLE_OK)
        status = read_curve_point(&b, in + POINT_BYTES);
    if (status != THIMBLE_OK)
        return refuse(out, POINT_BYTES, status);

    ec_from_affine(&sum, &a);
    ec_add_affine_vartime(&sum, &sum, &b, false);
    write_point(out, &sum);
    return THIMBLE_OK;
}

static thimble_status mul_vartime(uint8_t out[POINT_BYTES], const uint8_t term[TERM_BYTES])
{
    ec_affine p;
    ec_point product;
    fr k;

    thimble_status status = read_curve_point(&p, term);
    if (status == THIMBLE_OK && EC_HAS_COFACTOR && !EC_NAME(in_subgroup)(&p))
        status = THIMBLE_ERR_NOT_IN_SUBGROUP;
    if (status != THIMBLE_OK)
        return refuse(out, POINT_BYTES, status);

    read_scalar(&k, term);
    ec_sum_of_few_vartime(&product, &p, &k, 1);
    write_point(out, &product);
    return THIMBLE_OK;
}
