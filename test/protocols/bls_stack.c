/* How much stack the BLS functions use, and that they leave no word of a secret there. */
#include <pthread.h>
#include <stdio.h>

#include <thimble/bls.h>

#include "harness.h"

enum { KIB = 1024, PAINT = 0xA5, BATCH = 2 };

static uint64_t stack[64 * KIB] __attribute__((aligned(65536)));

static const uint8_t SEED[THIMBLE_SEED_BYTES] = "any 32 bytes will do for a seed.";
static const uint8_t *const MESSAGES[BATCH] = {SEED, SEED};
static const size_t LENGTHS[BATCH] = {5, 5};
static thimble_bls_secret_key secret;
static uint8_t bytes[THIMBLE_BLS_SECRET_KEY_BYTES];
static thimble_bls_min_pk_key keys[BATCH];
static thimble_bls_min_pk_signature signatures[BATCH];
static thimble_bls_min_sig_key long_key;
static thimble_bls_min_sig_signature short_signature;

enum {
    NOTHING,
    GENERATE,
    DERIVE,
    TO_BYTES,
    FROM_BYTES,
    KEY,
    LONG_KEY,
    SIGN,
    SIGN_SHORT,
    SIGN_BLINDED,
    VERIFY,
    VERIFY_SHORT,
    VERIFY_BATCH,
    STEPS
};

static thimble_status perform(int step)
{
    switch (step) {
    case GENERATE:
        return thimble_bls_secret_key_generate(&secret, SEED, sizeof SEED, NULL, 0);
    case DERIVE:
        return thimble_bls_secret_key_derive(&secret, &secret, 1);
    case TO_BYTES:
        return thimble_bls_secret_key_to_bytes(bytes, &secret);
    case FROM_BYTES:
        return thimble_bls_secret_key_from_bytes(&secret, bytes, sizeof bytes);
    case KEY:
        return thimble_bls_min_pk_key_from_secret(keys, &secret);
    case LONG_KEY:
        return thimble_bls_min_sig_key_from_secret(&long_key, &secret);
    case SIGN:
        return thimble_bls_min_pk_sign(signatures, &secret, SEED, 5, THIMBLE_BLS_AUGMENTED, NULL, 0);
    case SIGN_SHORT:
        return thimble_bls_min_sig_sign(&short_signature, &secret, SEED, 5, THIMBLE_BLS_AUGMENTED, NULL, 0);
    case SIGN_BLINDED:
        return thimble_bls_min_pk_sign_blinded(signatures, &secret, SEED, 5, THIMBLE_BLS_AUGMENTED, NULL, 0,
                                               SEED);
    case VERIFY:
        return thimble_bls_min_pk_verify(signatures, keys, SEED, 5, THIMBLE_BLS_AUGMENTED, NULL, 0);
    case VERIFY_SHORT:
        return thimble_bls_min_sig_verify(&short_signature, &long_key, SEED, 5, THIMBLE_BLS_AUGMENTED, NULL,
                                          0);
    case VERIFY_BATCH:
        keys[1] = keys[0];
        signatures[1] = signatures[0];
        return thimble_bls_min_pk_batch_verify(signatures, keys, MESSAGES, LENGTHS, BATCH,
                                               THIMBLE_BLS_AUGMENTED, NULL, 0, SEED, NULL);
    default:
        return THIMBLE_OK;
    }
}

static void *start(void *step)
{
    SUCCEEDS(perform(*(int *)step));
    return NULL;
}

/* Perform a step on a freshly painted stack, and return how deep it went. */
static size_t depth_of(int step)
{
    pthread_attr_t attributes;
    pthread_t thread;
    size_t untouched = 0;

    memset(stack, PAINT, sizeof stack);
    EXPECT(pthread_attr_init(&attributes) == 0 &&
           pthread_attr_setstack(&attributes, stack, sizeof stack) == 0);
    EXPECT(pthread_create(&thread, &attributes, start, &step) == 0 && pthread_join(thread, NULL) == 0);
    pthread_attr_destroy(&attributes);
    while (is_filled(&stack[untouched], sizeof *stack, PAINT))
        untouched++;
    return sizeof stack - untouched * sizeof *stack;
}

static bool stack_holds_secret(void)
{
    uint64_t forms[3][4];

    memcpy(forms[0], &secret, sizeof secret);
    thimble_bls12_381_fr_to_bytes((uint8_t *)forms[1], &secret.scalar);
    thimble_bls12_381_fr_to_bytes_le((uint8_t *)forms[2], &secret.scalar);
    for (size_t i = 0; i < COUNT_OF(stack); i++) {
        for (size_t word = 0; word < 12; word++) {
            if (stack[i] == forms[word / 4][word % 4])
                return true;
        }
    }
    return false;
}

void run_tests(void)
{
    const size_t idle = depth_of(NOTHING);

    for (int step = GENERATE; step < STEPS; step++) {
        const size_t depth = depth_of(step) - idle;

        printf("step %d: %zu bytes\n", step, depth);
        EXPECT(depth < (step < KEY ? 12 : 120) * KIB);
        EXPECT(step >= VERIFY || !stack_holds_secret());
    }
}
