/* What a secret key does. A product's projective coordinates tell of the secret, so they are wiped too.
 *
 * Needs: variant.h.
 */

thimble_status BLS_NAME(key_from_secret)(bls_key *out, const thimble_bls_secret_key *secret)
{
    key_point product;

    if (!thimble_bls_is_valid_secret(secret))
        return refuse(out, sizeof *out, THIMBLE_ERR_ARGUMENT);
    KEY_GROUP(mul_generator)(&product, &secret->scalar);
    KEY_GROUP(to_affine)(&out->point, &product);
    DECLASSIFY(*out); /* it is the public key */
    WIPE(product);
    WIPE_STACK();
    return THIMBLE_OK;
}

/* The key that a suite prefixes comes from the secret, so that a caller cannot pair it with another. */
static thimble_status sign_under(bls_signature *out, const thimble_bls_secret_key *secret, const uint8_t *msg,
                                 size_t msg_len, suite s)
{
    thimble_status status = thimble_bls_is_valid_secret(secret) ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
    signature_point product;
    bls_key key;

    if (s.prefixes_key)
        status = BLS_NAME(key_from_secret)(&key, secret);
    if (status == THIMBLE_OK)
        status = hash_message(&product, &s, &key, msg, msg_len);
    if (status == THIMBLE_OK) {
        SIGNATURE_GROUP(mul)(&product, &product, &secret->scalar);
        SIGNATURE_GROUP(to_affine)(&out->point, &product);
    }
    WIPE(product);
    WIPE_STACK();
    return status == THIMBLE_OK ? status : refuse(out, sizeof *out, status);
}

thimble_status BLS_NAME(sign)(bls_signature *out, const thimble_bls_secret_key *secret, const uint8_t *msg,
                              size_t msg_len, thimble_bls_scheme scheme, const uint8_t *dst, size_t dst_len)
{
    return sign_under(out, secret, msg, msg_len, signing_suite(scheme, dst, dst_len));
}

thimble_status BLS_NAME(prove_possession)(bls_signature *out, const thimble_bls_secret_key *secret,
                                          const uint8_t *dst, size_t dst_len)
{
    return sign_under(out, secret, NULL, 0, possession_suite(dst, dst_len));
}
