/* SHA-2, BLAKE2 and the expanders, on secret messages and tags. */
#include <thimble/hash.h>

#include "secrets.h"
#include "subject.h"

/* Longer than two blocks, and than a tag that is used as it is. */
static uint8_t secret[300];

static void digests(void)
{
    uint8_t digest[THIMBLE_SHA512_BYTES];
    thimble_sha256 sha256;
    thimble_sha384 sha384;
    thimble_sha512 sha512;
    thimble_blake2b blake2b;
    thimble_blake2s blake2s;

    thimble_sha256_begin(&sha256);
    thimble_sha256_feed(&sha256, secret, sizeof secret);
    thimble_sha256_end(digest, &sha256);
    thimble_sha384_begin(&sha384);
    thimble_sha384_feed(&sha384, secret, sizeof secret);
    thimble_sha384_end(digest, &sha384);
    thimble_sha512_begin(&sha512);
    thimble_sha512_feed(&sha512, secret, sizeof secret);
    thimble_sha512_end(digest, &sha512);
    thimble_blake2b_begin(&blake2b, 32, secret, 8);
    thimble_blake2b_feed(&blake2b, secret, sizeof secret);
    SUCCEEDS(thimble_blake2b_end(digest, 32, &blake2b));
    thimble_blake2s_begin(&blake2s, 32, secret, 8);
    thimble_blake2s_feed(&blake2s, secret, sizeof secret);
    SUCCEEDS(thimble_blake2s_end(digest, 32, &blake2s));
}

static thimble_status ignore_begin(void *context)
{
    (void)context;
    return THIMBLE_OK;
}

static thimble_status ignore_feed(void *context, const uint8_t *bytes, size_t len)
{
    (void)context, (void)bytes, (void)len;
    return THIMBLE_OK;
}

static thimble_status read_secret(void *context, uint8_t *out, size_t len)
{
    (void)context;
    draw_secret(out, len);
    return THIMBLE_OK;
}

static void expand(thimble_expander *expander)
{
    uint8_t out[150];

    thimble_expander_feed(expander, secret, sizeof secret);
    SUCCEEDS(thimble_expander_end(out, sizeof out, expander));
}

static void expanders(size_t dst_len)
{
    const thimble_hash_function extendable = {sizeof extendable, 32,          0,   ignore_begin,
                                              ignore_feed,       read_secret, NULL};
    thimble_expander expander;

    thimble_expander_begin_sha256(&expander, secret, dst_len);
    expand(&expander);
    thimble_expander_begin_sha384(&expander, secret, dst_len);
    expand(&expander);
    thimble_expander_begin_sha512(&expander, secret, dst_len);
    expand(&expander);
    thimble_expander_begin_blake2b(&expander, secret, dst_len);
    expand(&expander);
    thimble_expander_begin_custom(&expander, &extendable, secret, dst_len);
    expand(&expander);
}

subject exercise_hashes;
void exercise_hashes(void)
{
    draw_secret(secret, sizeof secret);
    digests();
    expanders(20);
    expanders(sizeof secret);
}
