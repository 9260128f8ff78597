/* BLS keys and signing, with secret seeds, keys and messages. */
#include <thimble/bls.h>

#include "subject.h"

#define CURVE(name) thimble_bls12_381_##name
#include "scalar.inc"

#define EXERCISE_VARIANT(variant, secret, bytes)                                                            \
    do {                                                                                                    \
        thimble_bls_##variant##_key key;                                                                    \
        thimble_bls_##variant##_signature signature;                                                        \
        uint8_t encoded[sizeof signature];                                                                  \
                                                                                                            \
        SUCCEEDS(thimble_bls_##variant##_key_from_secret(&key, secret));                                    \
        SUCCEEDS(thimble_bls_##variant##_prove_possession(&signature, secret, NULL, 0));                    \
        SUCCEEDS(                                                                                           \
            thimble_bls_##variant##_sign(&signature, secret, bytes, 32, THIMBLE_BLS_AUGMENTED, NULL, 0));   \
        SUCCEEDS(thimble_bls_##variant##_sign(&signature, secret, bytes, 32, THIMBLE_BLS_POP, bytes, 20));  \
        SUCCEEDS(thimble_bls_##variant##_key_from_secret_blinded(&key, secret, bytes));                     \
        SUCCEEDS(thimble_bls_##variant##_prove_possession_blinded(&signature, secret, NULL, 0, bytes));     \
        SUCCEEDS(thimble_bls_##variant##_sign_blinded(&signature, secret, bytes, 32, THIMBLE_BLS_POP, NULL, \
                                                      0, bytes));                                           \
        SUCCEEDS(thimble_bls_##variant##_signature_encode(encoded, sizeof encoded / 2, &signature,          \
                                                          THIMBLE_COMPRESSED));                             \
    } while (0)

/* Zero is refused, with a branch that the status tells of anyway, so one takes its place. */
static void draw_key_bytes(uint8_t bytes[THIMBLE_BLS_SECRET_KEY_BYTES])
{
    CURVE(fr) k = secret_scalar(), one;

    CURVE(fr_from_u64)(&one, 1);
    CURVE(fr_select)(&k, &k, &one, CURVE(fr_is_zero)(&k));
    CURVE(fr_to_bytes)(bytes, &k);
}

subject exercise_bls;
void exercise_bls(void)
{
    thimble_bls_secret_key secret;
    uint8_t bytes[64];

    draw_secret(bytes, sizeof bytes);
    SUCCEEDS(thimble_bls_secret_key_generate(&secret, bytes, 40, bytes + 40, 24));
    SECRET(secret);
    SUCCEEDS(thimble_bls_secret_key_derive(&secret, &secret, bytes[0]));
    SECRET(secret);
    SUCCEEDS(thimble_bls_secret_key_to_bytes(bytes, &secret));
    draw_key_bytes(bytes);
    SECRET(bytes);
    SUCCEEDS(thimble_bls_secret_key_from_bytes(&secret, bytes, THIMBLE_BLS_SECRET_KEY_BYTES));
    SECRET(secret);
    EXERCISE_VARIANT(min_pk, &secret, bytes);
    EXERCISE_VARIANT(min_sig, &secret, bytes);
}
