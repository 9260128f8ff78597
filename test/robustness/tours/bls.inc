/* The variant of <thimble/bls.h> whose keys lie in the subject's group. */
#include <thimble/bls.h>

#include "scalars.h"

#ifdef IS_g1
#define BLS(name) thimble_bls_min_pk_##name
#else
#define BLS(name) thimble_bls_min_sig_##name
#endif

/* Enough signers for threads, and for buckets. */
enum { CALLERS = 4, SIGNERS = 40, SCHEME = THIMBLE_BLS_BASIC };

typedef struct {
    thimble_bls_secret_key secret;
    BLS(key) key;
    BLS(signature) signature;
    uint8_t bytes[96];
} state;

static BLS(key) keys[SIGNERS];
static BLS(signature) signatures[SIGNERS];
static OF_CURVE(fr) ids[SIGNERS];
static uint8_t texts[SIGNERS][sizeof *ids];
static const uint8_t *messages[SIGNERS];
static size_t lengths[SIGNERS];

static void prepare(void)
{
    make_scalars(ids, SIGNERS);
    for (size_t i = 0; i < SIGNERS; i++) {
        const thimble_bls_secret_key secret = {ids[i]};

        OF_CURVE(fr_to_bytes)(texts[i], &ids[i]);
        messages[i] = texts[i];
        lengths[i] = sizeof ids[i];
        SUCCEEDS(BLS(key_from_secret)(&keys[i], &secret));
        SUCCEEDS(BLS(sign)(&signatures[i], &secret, messages[i], lengths[i], SCHEME, NULL, 0));
    }
}

static void tour_encodings(state *s)
{
    const size_t key_len = sizeof s->key / 2, signature_len = sizeof s->signature / 2;

    WORKS(s->bytes, thimble_bls_secret_key_to_bytes(s->bytes, &s->secret));
    WORKS(s->secret, thimble_bls_secret_key_from_bytes(&s->secret, s->bytes, THIMBLE_BLS_SECRET_KEY_BYTES));
    WORKS(s->bytes, BLS(key_encode)(s->bytes, key_len, &s->key, THIMBLE_COMPRESSED));
    WORKS(s->key, BLS(key_decode)(&s->key, s->bytes, key_len, THIMBLE_COMPRESSED));
    WORKS(s->key, BLS(key_decode_unchecked)(&s->key, s->bytes, key_len, THIMBLE_COMPRESSED));
    WORKS(s->bytes, BLS(signature_encode)(s->bytes, signature_len, &s->signature, THIMBLE_COMPRESSED));
    WORKS(s->signature, BLS(signature_decode)(&s->signature, s->bytes, signature_len, THIMBLE_COMPRESSED));
    WORKS(s->signature,
          BLS(signature_decode_unchecked)(&s->signature, s->bytes, signature_len, THIMBLE_COMPRESSED));
}

static void tour_one_signer(state *s)
{
    WORKS(s->secret, thimble_bls_secret_key_generate(&s->secret, SEED, sizeof SEED, TAG, sizeof TAG));
    WORKS(s->secret, thimble_bls_secret_key_derive(&s->secret, &s->secret, 1));
    WORKS(s->key, BLS(key_from_secret)(&s->key, &s->secret));
    WORKS(s->signature, BLS(prove_possession)(&s->signature, &s->secret, NULL, 0));
    SUCCEEDS(BLS(verify_possession)(&s->signature, &s->key, NULL, 0));
    WORKS(s->signature, BLS(sign)(&s->signature, &s->secret, TAG, sizeof TAG, THIMBLE_BLS_POP, NULL, 0));
    SUCCEEDS(BLS(verify)(&s->signature, &s->key, TAG, sizeof TAG, THIMBLE_BLS_POP, NULL, 0));
    SUCCEEDS(BLS(fast_aggregate_verify)(&s->signature, &s->key, 1, TAG, sizeof TAG, NULL, 0));
    WORKS(s->key, BLS(key_from_secret_blinded)(&s->key, &s->secret, SEED));
    WORKS(s->signature, BLS(prove_possession_blinded)(&s->signature, &s->secret, NULL, 0, SEED));
    WORKS(s->signature, BLS(sign_blinded)(&s->signature, &s->secret, TAG, sizeof TAG, SCHEME, NULL, 0, SEED));
    tour_encodings(s);
}

static void tour(void *memory)
{
    state *s = memory;

    tour_one_signer(s);
    WORKS(s->key, BLS(key_aggregate)(&s->key, keys, SIGNERS));
    WORKS(s->signature, BLS(signature_aggregate)(&s->signature, signatures, SIGNERS));
    ATTEMPT(s->signature,
            BLS(aggregate_verify)(&s->signature, keys, messages, lengths, SIGNERS, SCHEME, NULL, 0, &TEAM),
            true);
    ATTEMPT(s->signature,
            BLS(batch_verify)(signatures, keys, messages, lengths, SIGNERS, SCHEME, NULL, 0, SEED, &TEAM),
            true);
    ATTEMPT(s->signature, BLS(signature_recover)(&s->signature, signatures, ids, SIGNERS, &TEAM),
            IS_INVALID(s->signature));
}
