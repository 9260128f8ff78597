/* BLS secret keys to and from bytes. */
#include "protocols/bls/secret_key.h"

NOINLINE bool thimble_bls_is_valid_secret(const thimble_bls_secret_key *secret)
{
    ct_mask valid = fr_is_reduced(&secret->scalar) & ~words_is_zero(secret->scalar.limb, FR_WORDS);

    DECLASSIFY(valid); /* the status tells it */
    return ct_to_bool(valid);
}

thimble_status thimble_bls_secret_key_from_bytes(thimble_bls_secret_key *out, const uint8_t *in, size_t len)
{
    if (!in && len > 0)
        return refuse(out, sizeof *out, THIMBLE_ERR_ARGUMENT);
    if (len != THIMBLE_BLS_SECRET_KEY_BYTES)
        return refuse(out, sizeof *out, THIMBLE_ERR_LENGTH);

    /* r or more is read as zero, so one test refuses both. */
    const thimble_status status = FR_NAME(from_bytes)(&out->scalar, in, len);
    const bool is_valid = thimble_bls_is_valid_secret(out);
    WIPE_STACK();
    return is_valid ? status : refuse(out, sizeof *out, THIMBLE_ERR_ENCODING);
}

thimble_status thimble_bls_secret_key_to_bytes(uint8_t out[THIMBLE_BLS_SECRET_KEY_BYTES],
                                               const thimble_bls_secret_key *secret)
{
    if (!thimble_bls_is_valid_secret(secret)) {
        memset(out, 0, THIMBLE_BLS_SECRET_KEY_BYTES);
        return THIMBLE_ERR_ARGUMENT;
    }
    FR_NAME(to_bytes)(out, &secret->scalar);
    WIPE_STACK();
    return THIMBLE_OK;
}
