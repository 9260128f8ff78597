/* What a secret key does. A product's projective coordinates tell of the secret, so they are wiped too.
 *
 * Needs: variant.h.
 */

/* The functions that take this are inlined, so that firmware links the blinding only if it asks for it. */
typedef struct {
    bool is_blinded;
    const uint8_t *seed;
} blinding;

#define PLAIN ((blinding){false, NULL})
#define BLINDED(seed) ((blinding){true, seed})

static ALWAYS_INLINE bool are_usable(const thimble_bls_secret_key *secret, blinding b)
{
    return thimble_bls_is_valid_secret(secret) && (b.seed || !b.is_blinded);
}

static ALWAYS_INLINE thimble_status find_key(bls_key *out, const thimble_bls_secret_key *secret, blinding b)
{
    key_point product;

    if (!are_usable(secret, b))
        return refuse(out, sizeof *out, THIMBLE_ERR_ARGUMENT);
    if (b.is_blinded) {
        KEY_GROUP(from_affine)(&product, &KEY_GROUP(generator_point));
        KEY_GROUP(mul_blinded)(&product, &product, &secret->scalar, b.seed);
    } else {
        KEY_GROUP(mul_generator)(&product, &secret->scalar);
    }
    KEY_GROUP(to_affine)(&out->point, &product);
    DECLASSIFY(*out); /* it is the public key */
    WIPE(product);
    WIPE_STACK();
    return THIMBLE_OK;
}

NOINLINE thimble_status BLS_NAME(key_from_secret)(bls_key *out, const thimble_bls_secret_key *secret)
{
    return find_key(out, secret, PLAIN);
}

NOINLINE thimble_status BLS_NAME(key_from_secret_blinded)(bls_key *out, const thimble_bls_secret_key *secret,
                                                          const uint8_t seed[THIMBLE_SEED_BYTES])
{
    return find_key(out, secret, BLINDED(seed));
}

/* The key that a suite prefixes comes from the secret, so that a caller cannot pair it with another. */
static ALWAYS_INLINE thimble_status sign_under(bls_signature *out, const thimble_bls_secret_key *secret,
                                               const uint8_t *msg, size_t msg_len, suite s, blinding b)
{
    thimble_status status = are_usable(secret, b) ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
    signature_point product;
    bls_key key;

    if (s.prefixes_key)
        status = b.is_blinded ? BLS_NAME(key_from_secret_blinded)(&key, secret, b.seed)
                              : BLS_NAME(key_from_secret)(&key, secret);
    if (status == THIMBLE_OK)
        status = hash_message(&product, &s, &key, msg, msg_len);
    if (status == THIMBLE_OK) {
        if (b.is_blinded)
            SIGNATURE_GROUP(mul_blinded)(&product, &product, &secret->scalar, b.seed);
        else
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
    return sign_under(out, secret, msg, msg_len, signing_suite(scheme, dst, dst_len), PLAIN);
}

thimble_status BLS_NAME(sign_blinded)(bls_signature *out, const thimble_bls_secret_key *secret,
                                      const uint8_t *msg, size_t msg_len, thimble_bls_scheme scheme,
                                      const uint8_t *dst, size_t dst_len,
                                      const uint8_t seed[THIMBLE_SEED_BYTES])
{
    return sign_under(out, secret, msg, msg_len, signing_suite(scheme, dst, dst_len), BLINDED(seed));
}

thimble_status BLS_NAME(prove_possession)(bls_signature *out, const thimble_bls_secret_key *secret,
                                          const uint8_t *dst, size_t dst_len)
{
    return sign_under(out, secret, NULL, 0, possession_suite(dst, dst_len), PLAIN);
}

thimble_status BLS_NAME(prove_possession_blinded)(bls_signature *out, const thimble_bls_secret_key *secret,
                                                  const uint8_t *dst, size_t dst_len,
                                                  const uint8_t seed[THIMBLE_SEED_BYTES])
{
    return sign_under(out, secret, NULL, 0, possession_suite(dst, dst_len), BLINDED(seed));
}
