/* The cryptography of a hardware wallet: it derives a key, signs, verifies, and agrees on shared secrets.
 * A device would take its seed from secure storage and the rest from its host; here they are known answers.
 */
#include <thimble/bandersnatch.h>
#include <thimble/bls.h>
#include <thimble/hooks.h>
#include <thimble/jubjub.h>
#include <thimble/pallas.h>

#include "answers.h"
#include "board.h"

enum { KEY_BYTES = THIMBLE_BLS_MIN_PK_KEY_BYTES, SIGNATURE_BYTES = THIMBLE_BLS_MIN_PK_SIGNATURE_BYTES };
enum { POINT_BYTES = 32, SCALAR_BYTES = 32 };

/* Stands for the reload register of a watchdog, which differs from chip to chip. */
static volatile uint32_t watchdog_feeds;

/* This replaces the library's own, which does nothing. Long operations call it at bounded intervals. */
void thimble_hook_yield(void)
{
    watchdog_feeds++;
}

static thimble_status derive(thimble_bls_secret_key *secret, const uint8_t *seed, size_t len, uint32_t index)
{
    const thimble_status status = thimble_bls_secret_key_generate(secret, seed, len, NULL, 0);

    return status != THIMBLE_OK ? status : thimble_bls_secret_key_derive(secret, secret, index);
}

static thimble_status public_key(uint8_t out[KEY_BYTES], const thimble_bls_secret_key *secret)
{
    thimble_bls_min_pk_key key;
    thimble_status status = thimble_bls_min_pk_key_from_secret(&key, secret);

    if (status == THIMBLE_OK)
        status = thimble_bls_min_pk_key_encode(out, KEY_BYTES, &key, THIMBLE_COMPRESSED);
    return status;
}

static thimble_status sign(uint8_t out[SIGNATURE_BYTES], const thimble_bls_secret_key *secret,
                           const uint8_t *msg, size_t len)
{
    thimble_bls_min_pk_signature signature;
    thimble_status status = thimble_bls_min_pk_sign(&signature, secret, msg, len, THIMBLE_BLS_POP, NULL, 0);

    if (status == THIMBLE_OK)
        status = thimble_bls_min_pk_signature_encode(out, SIGNATURE_BYTES, &signature, THIMBLE_COMPRESSED);
    return status;
}

static thimble_status verify(const uint8_t signature_bytes[SIGNATURE_BYTES],
                             const uint8_t key_bytes[KEY_BYTES], const uint8_t *msg, size_t len)
{
    thimble_bls_min_pk_key key;
    thimble_bls_min_pk_signature signature;
    thimble_status status = thimble_bls_min_pk_key_decode(&key, key_bytes, KEY_BYTES, THIMBLE_COMPRESSED);

    if (status == THIMBLE_OK)
        status = thimble_bls_min_pk_signature_decode(&signature, signature_bytes, SIGNATURE_BYTES,
                                                     THIMBLE_COMPRESSED);
    if (status == THIMBLE_OK)
        status = thimble_bls_min_pk_verify(&signature, &key, msg, len, THIMBLE_BLS_POP, NULL, 0);
    return status;
}

/* Multiply an untrusted point by a secret scalar, as Diffie-Hellman does. The curves differ only in name. */
#define DEFINE_MULTIPLY(curve)                                                                         \
    static thimble_status multiply_on_##curve(uint8_t out[POINT_BYTES], const uint8_t in[POINT_BYTES], \
                                              const uint8_t secret[SCALAR_BYTES])                      \
    {                                                                                                  \
        thimble_##curve##_point_affine affine;                                                         \
        thimble_##curve##_point point;                                                                 \
        thimble_##curve##_fr scalar;                                                                   \
        thimble_status status =                                                                        \
            thimble_##curve##_point_decode(&affine, in, POINT_BYTES, THIMBLE_COMPRESSED);              \
                                                                                                       \
        if (status == THIMBLE_OK)                                                                      \
            status = thimble_##curve##_fr_from_bytes(&scalar, secret, SCALAR_BYTES);                   \
        if (status == THIMBLE_OK) {                                                                    \
            thimble_##curve##_point_from_affine(&point, &affine);                                      \
            thimble_##curve##_point_mul(&point, &point, &scalar);                                      \
            thimble_##curve##_point_to_affine(&affine, &point);                                        \
            status = thimble_##curve##_point_encode(out, POINT_BYTES, &affine, THIMBLE_COMPRESSED);    \
        }                                                                                              \
        thimble_wipe(&scalar, sizeof scalar);                                                          \
        thimble_wipe(&point, sizeof point);                                                            \
        thimble_wipe(&affine, sizeof affine);                                                          \
        return status;                                                                                 \
    }

DEFINE_MULTIPLY(jubjub)
DEFINE_MULTIPLY(pallas)
DEFINE_MULTIPLY(bandersnatch)

/* ---- One run, checked against the known answers ---- */

static void expect(const char *what, bool holds)
{
    board_print(holds ? "ok      " : "FAILED  ");
    board_print(what);
    board_print("\n");
    if (!holds)
        board_exit(false);
}

static void expect_bytes(const char *what, thimble_status status, const uint8_t *got, const uint8_t *answer,
                         size_t len)
{
    bool same = true;

    for (size_t i = 0; i < len && status == THIMBLE_OK; i++)
        same &= got[i] == answer[i];
    expect(what, status == THIMBLE_OK && same);
}

int main(void)
{
    static const uint8_t PAYMENT[] = "send 1 coin to Alice", FORGERY[] = "send 9 coins to Eve!";
    const size_t len = sizeof PAYMENT - 1;
    thimble_bls_secret_key secret;
    uint8_t key[KEY_BYTES], signature[SIGNATURE_BYTES], shared[POINT_BYTES];

    expect("derive a key", derive(&secret, SEED, sizeof SEED, CHILD_INDEX) == THIMBLE_OK);
    expect_bytes("public key", public_key(key, &secret), key, PUBLIC_KEY, sizeof key);
    expect_bytes("sign", sign(signature, &secret, PAYMENT, len), signature, SIGNATURE, sizeof signature);
    thimble_wipe(&secret, sizeof secret);

    expect("verify", verify(signature, key, PAYMENT, len) == THIMBLE_OK);
    expect("refuse a wrong signature", verify(signature, key, FORGERY, len) == THIMBLE_ERR_VERIFY);

    expect_bytes("multiply on jubjub", multiply_on_jubjub(shared, JUBJUB_POINT, JUBJUB_SCALAR), shared,
                 JUBJUB_PRODUCT, sizeof shared);
    expect_bytes("multiply on pallas", multiply_on_pallas(shared, PALLAS_POINT, PALLAS_SCALAR), shared,
                 PALLAS_PRODUCT, sizeof shared);
    expect_bytes("multiply on bandersnatch",
                 multiply_on_bandersnatch(shared, BANDERSNATCH_POINT, BANDERSNATCH_SCALAR), shared,
                 BANDERSNATCH_PRODUCT, sizeof shared);
    thimble_wipe(shared, sizeof shared);

    expect("feed the watchdog", watchdog_feeds > 0);
    return 0;
}
