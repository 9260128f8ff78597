/* Any messages under one BLS aggregate. The basic scheme must find two that are equal, in any memory. */
#include <thimble/bls.h>

#define BLS(name) thimble_bls_min_sig_##name

enum { MOST = 8 };

static thimble_bls_secret_key secret;
static BLS(key) keys[MOST];

static void prepare(void)
{
    SUCCEEDS(thimble_bls_secret_key_generate(&secret, allocate(32), 32, NULL, 0));
    for (size_t i = 0; i < MOST; i++)
        SUCCEEDS(BLS(key_from_secret)(&keys[i], &secret));
    for (uint8_t scheme = 0; scheme <= THIMBLE_BLS_POP; scheme++) {
        APPEND_BYTES(scheme, 0, 1, 'a', 2, 'a', 'b', 0, 1, scheme ? 'a' : 'b');
        sow();
    }
}

static thimble_status trial(input *in)
{
    const thimble_bls_scheme scheme = take_byte(in) % 3;
    const thimble_exec exec = {.size = sizeof exec, .threads = 1, .memory_limit = take_byte(in)};
    BLS(signature) signatures[MOST], sum;
    const uint8_t *messages[MOST];
    size_t lengths[MOST], n = 0;
    bool has_repeat = false;

    do {
        lengths[n] = take_byte(in);

        uint8_t *message = allocate(lengths[n]);
        take_bytes(message, lengths[n], in);
        for (size_t i = 0; i < n; i++)
            has_repeat |= lengths[i] == lengths[n] && memcmp(messages[i], message, lengths[n]) == 0;
        SUCCEEDS(BLS(sign)(&signatures[n], &secret, message, lengths[n], scheme, NULL, 0));
        messages[n++] = message;
    } while (n < MOST && in->left > 0);
    SUCCEEDS(BLS(signature_aggregate)(&sum, signatures, n));

    const thimble_status status =
        BLS(aggregate_verify)(&sum, keys, messages, lengths, n, scheme, NULL, 0, &exec);
    EXPECT(status == (has_repeat && scheme == THIMBLE_BLS_BASIC ? THIMBLE_ERR_VERIFY : THIMBLE_OK));
    return status;
}
