/* Public keys and signatures: their bytes, and their sums.
 *
 * Needs: variant.h.
 */

/* The draft's KeyValidate, once the group has had its say. */
static thimble_status refuse_identity(bls_key *key, thimble_status status)
{
    return status != THIMBLE_OK || key_is_valid(key) ? status
                                                     : refuse(key, sizeof *key, THIMBLE_ERR_ARGUMENT);
}

thimble_status BLS_NAME(key_decode)(bls_key *out, const uint8_t *in, size_t len, thimble_encoding encoding)
{
    return refuse_identity(out, KEY_GROUP(decode)(&out->point, in, len, encoding));
}

thimble_status BLS_NAME(key_decode_unchecked)(bls_key *out, const uint8_t *in, size_t len,
                                              thimble_encoding encoding)
{
    return refuse_identity(out, KEY_GROUP(decode_unchecked)(&out->point, in, len, encoding));
}

thimble_status BLS_NAME(key_encode)(uint8_t *out, size_t len, const bls_key *key, thimble_encoding encoding)
{
    bls_key checked = *key;

    (void)refuse_identity(&checked, THIMBLE_OK);
    return KEY_GROUP(encode)(out, len, &checked.point, encoding);
}

thimble_status BLS_NAME(signature_decode)(bls_signature *out, const uint8_t *in, size_t len,
                                          thimble_encoding encoding)
{
    return SIGNATURE_GROUP(decode)(&out->point, in, len, encoding);
}

thimble_status BLS_NAME(signature_decode_unchecked)(bls_signature *out, const uint8_t *in, size_t len,
                                                    thimble_encoding encoding)
{
    return SIGNATURE_GROUP(decode_unchecked)(&out->point, in, len, encoding);
}

thimble_status BLS_NAME(signature_encode)(uint8_t *out, size_t len, const bls_signature *signature,
                                          thimble_encoding encoding)
{
    return SIGNATURE_GROUP(encode)(out, len, &signature->point, encoding);
}

/* Whether a caller's array can be summed. */
static thimble_status check_terms_vartime(const void *terms, size_t n, size_t term_bytes)
{
    if (n == 0 || n > PTRDIFF_MAX / term_bytes)
        return THIMBLE_ERR_LENGTH;
    return terms ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

thimble_status BLS_NAME(key_aggregate)(bls_key *out, const bls_key *keys, size_t n)
{
    const thimble_status status = check_terms_vartime(keys, n, sizeof *keys);
    key_point sum;

    if (status != THIMBLE_OK)
        return refuse(out, sizeof *out, status);
    KEY_GROUP(identity)(&sum);
    for (size_t i = 0; i < n; i++) {
        if (!key_is_valid(&keys[i]))
            return refuse(out, sizeof *out, THIMBLE_ERR_ARGUMENT);
        KEY_GROUP(add_affine_vartime)(&sum, &sum, &keys[i].point, false);
    }
    KEY_GROUP(to_affine)(&out->point, &sum);
    return refuse_identity(out, THIMBLE_OK);
}

thimble_status BLS_NAME(signature_aggregate)(bls_signature *out, const bls_signature *signatures, size_t n)
{
    const thimble_status status = check_terms_vartime(signatures, n, sizeof *signatures);
    signature_point sum;

    if (status != THIMBLE_OK)
        return refuse(out, sizeof *out, status);
    SIGNATURE_GROUP(identity)(&sum);
    for (size_t i = 0; i < n; i++) {
        if (!signature_is_valid(&signatures[i]))
            return refuse(out, sizeof *out, THIMBLE_ERR_ARGUMENT);
        SIGNATURE_GROUP(add_affine_vartime)(&sum, &sum, &signatures[i].point, false);
    }
    SIGNATURE_GROUP(to_affine)(&out->point, &sum);
    return THIMBLE_OK;
}
