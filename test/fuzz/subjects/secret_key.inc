/* A BLS secret key from its bytes, and from a seed and its info. */
#include <thimble/bls.h>

static void prepare(void)
{
    uint8_t r[THIMBLE_BLS_SECRET_KEY_BYTES];

    SUCCEEDS(thimble_curve_modulus(r, sizeof r, CURVE_STRING, "fr"));
    r[sizeof r - 1]--;
    APPEND_BYTES(sizeof r);
    append(r, sizeof r);
    sow();
}

static thimble_status trial(input *in)
{
    const size_t wanted = take_byte(in), seed_len = wanted < in->left ? wanted : in->left;
    uint8_t again[THIMBLE_BLS_SECRET_KEY_BYTES];
    thimble_bls_secret_key secret;
    SELF_TYPE k;

    const thimble_status made = thimble_bls_secret_key_generate(&secret, in->next, seed_len,
                                                                in->next + seed_len, in->left - seed_len);
    EXPECT(made == (seed_len < 32 ? THIMBLE_ERR_LENGTH : THIMBLE_OK));
    EXPECT(thimble_bls_secret_key_to_bytes(again, &secret) ==
           (seed_len < 32 ? THIMBLE_ERR_ARGUMENT : THIMBLE_OK));

    const thimble_status as_scalar = SELF(from_bytes)(&k, in->next, in->left);
    const thimble_status status = thimble_bls_secret_key_from_bytes(&secret, in->next, in->left);
    EXPECT(status == (as_scalar == THIMBLE_OK && IS_ZERO(k) ? THIMBLE_ERR_ENCODING : as_scalar));
    if (thimble_bls_secret_key_to_bytes(again, &secret) == THIMBLE_OK)
        EXPECT(status == THIMBLE_OK && SAME_BYTES(secret.scalar, k) &&
               memcmp(again, in->next, in->left) == 0);
    else
        EXPECT(status != THIMBLE_OK && IS_INVALID(secret) && IS_ZERO(again));
    return status;
}
