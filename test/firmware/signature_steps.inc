/* The steps of SUBJECT, a variant of BLS signatures. A compressed point is half as long as an affine one. */

static API(key) OWN(key);
static API(signature) OWN(signature);

thimble_status STEP(key)(void)
{
    return API(key_from_secret)(&OWN(key), &secret);
}

thimble_status STEP(key_blinded)(void)
{
    return API(key_from_secret_blinded)(&OWN(key), &secret, seed);
}

thimble_status STEP(encode_key)(void)
{
    output.len = sizeof OWN(key) / 2;
    return API(key_encode)(output.bytes, output.len, &OWN(key), THIMBLE_COMPRESSED);
}

thimble_status STEP(decode_key)(void)
{
    return API(key_decode)(&OWN(key), input.bytes, input.len, THIMBLE_COMPRESSED);
}

thimble_status STEP(sign)(void)
{
    return API(sign)(&OWN(signature), &secret, input.bytes, input.len, THIMBLE_BLS_POP, NULL, 0);
}

thimble_status STEP(sign_blinded)(void)
{
    return API(sign_blinded)(&OWN(signature), &secret, input.bytes, input.len, THIMBLE_BLS_POP, NULL, 0,
                             seed);
}

thimble_status STEP(encode_signature)(void)
{
    output.len = sizeof OWN(signature) / 2;
    return API(signature_encode)(output.bytes, output.len, &OWN(signature), THIMBLE_COMPRESSED);
}

thimble_status STEP(decode_signature)(void)
{
    return API(signature_decode)(&OWN(signature), input.bytes, input.len, THIMBLE_COMPRESSED);
}

thimble_status STEP(verify)(void)
{
    return API(verify)(&OWN(signature), &OWN(key), input.bytes, input.len, THIMBLE_BLS_POP, NULL, 0);
}

#undef SUBJECT
