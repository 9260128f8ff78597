/* The steps of SUBJECT, a curve with one group. */

static API(point_affine) OWN(affine);
static API(point) OWN(point), OWN(product);
static API(fr) OWN(scalar);

thimble_status STEP(load_point)(void)
{
    const thimble_status status = API(point_decode)(&OWN(affine), input.bytes, input.len, THIMBLE_COMPRESSED);

    API(point_from_affine)(&OWN(point), &OWN(affine));
    return status;
}

thimble_status STEP(load_scalar)(void)
{
    return API(fr_from_bytes)(&OWN(scalar), input.bytes, input.len);
}

thimble_status STEP(mul)(void)
{
    API(point_mul)(&OWN(product), &OWN(point), &OWN(scalar));
    return THIMBLE_OK;
}

thimble_status STEP(mul_blinded)(void)
{
    API(point_mul_blinded)(&OWN(product), &OWN(point), &OWN(scalar), seed);
    return THIMBLE_OK;
}

thimble_status STEP(save_point)(void)
{
    output.len = sizeof OWN(affine) / 2;
    API(point_to_affine)(&OWN(affine), &OWN(product));
    return API(point_encode)(output.bytes, output.len, &OWN(affine), THIMBLE_COMPRESSED);
}

#undef SUBJECT
