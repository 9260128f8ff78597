/* BLS keys and signatures from bytes. The subject's group holds the keys of one variant, and the signatures
 * of the other. A signature is unique, so the only one that may verify is the one that signing gives. */
#include <thimble/bls.h>

#include "group.h"

#ifdef IS_g1
#define AS_KEY(name) thimble_bls_min_pk_##name
#define AS_SIGNATURE(name) thimble_bls_min_sig_##name
#else
#define AS_KEY(name) thimble_bls_min_sig_##name
#define AS_SIGNATURE(name) thimble_bls_min_pk_##name
#endif

static const uint8_t MESSAGE[] = "message";
static AS_SIGNATURE(key) signer;
static AS_SIGNATURE(signature) honest;
static affine samples[SAMPLES];

static void prepare(void)
{
    thimble_bls_secret_key secret;

    SUCCEEDS(thimble_bls_secret_key_generate(&secret, allocate(32), 32, NULL, 0));
    SUCCEEDS(AS_SIGNATURE(key_from_secret)(&signer, &secret));
    SUCCEEDS(AS_SIGNATURE(sign)(&honest, &secret, MESSAGE, sizeof MESSAGE, THIMBLE_BLS_POP, NULL, 0));
    make_samples(samples);
    samples[1] = honest.point;
    for (uint8_t encoding = 0; encoding <= THIMBLE_UNCOMPRESSED; encoding++) {
        for (size_t i = 0; i < SAMPLES; i++) {
            APPEND_BYTES(encoding, 1);
            append_encoded(&samples[i], encoding);
            sow();
        }
    }
}

static thimble_status trial(input *in)
{
    const thimble_encoding encoding = take_encoding(in);
    const bool checks = take_byte(in) & 1;
    const uint8_t *bytes = in->next;
    const size_t len = in->left;
    uint8_t *again = allocate(len);
    AS_SIGNATURE(signature) signature;
    AS_KEY(key) key;
    affine a;

    const thimble_status status = (checks ? SELF(decode) : SELF(decode_unchecked))(&a, bytes, len, encoding);
    const thimble_status as_key = SAME_BYTES(a, samples[0]) ? THIMBLE_ERR_ARGUMENT : status;

    EXPECT((checks ? AS_KEY(key_decode) : AS_KEY(key_decode_unchecked))(&key, bytes, len, encoding) ==
           as_key);
    EXPECT(as_key == THIMBLE_OK ? SAME_BYTES(key.point, a) : IS_INVALID(key));
    EXPECT((AS_KEY(key_encode)(again, len, &key, encoding) == THIMBLE_OK) == (as_key == THIMBLE_OK));
    EXPECT(as_key == THIMBLE_OK ? memcmp(again, bytes, len) == 0 : is_filled(again, len, 0));

    EXPECT((checks ? AS_SIGNATURE(signature_decode)
                   : AS_SIGNATURE(signature_decode_unchecked))(&signature, bytes, len, encoding) == status);
    EXPECT(SAME_BYTES(signature.point, a));
    if (status == THIMBLE_OK) {
        SUCCEEDS(AS_SIGNATURE(signature_encode)(again, len, &signature, encoding));
        EXPECT(memcmp(again, bytes, len) == 0);
    }

    const thimble_status verdict =
        AS_SIGNATURE(verify)(&signature, &signer, MESSAGE, sizeof MESSAGE, THIMBLE_BLS_POP, NULL, 0);
    if (status != THIMBLE_OK)
        EXPECT(verdict == THIMBLE_ERR_ARGUMENT);
    else if (checks)
        EXPECT(verdict == (SAME_BYTES(signature, honest) ? THIMBLE_OK : THIMBLE_ERR_VERIFY));
    return status == THIMBLE_OK ? verdict : status;
}
