/* <thimble/thimble.h> and <thimble/hash.h>. */
#include <thimble/hash.h>

enum { CALLERS = 16 };

typedef struct {
    uint8_t bytes[THIMBLE_SHA512_BYTES];
    thimble_expander expander;
    thimble_sha256 sha256;
    thimble_sha384 sha384;
    thimble_sha512 sha512;
    thimble_blake2b blake2b;
    thimble_blake2s blake2s;
} state;

static uint8_t message[1000];

static void prepare(void)
{
    memset(message, 'm', sizeof message);
}

static thimble_status begin_hash(void *hash)
{
    thimble_sha256_begin(hash);
    return THIMBLE_OK;
}

static thimble_status feed_hash(void *hash, const uint8_t *bytes, size_t len)
{
    thimble_sha256_feed(hash, bytes, len);
    return THIMBLE_OK;
}

static thimble_status read_hash(void *hash, uint8_t *out, size_t len)
{
    (void)len;
    thimble_sha256_end(out, hash);
    return THIMBLE_OK;
}

static void expand(state *s)
{
    thimble_expander_feed(&s->expander, message, sizeof message);
    WORKS(s->bytes, thimble_expander_end(s->bytes, sizeof s->bytes, &s->expander));
}

static void tour_hashes(state *s)
{
    const thimble_hash_function own = {sizeof own, 32, 64, begin_hash, feed_hash, read_hash, &s->sha256};

    thimble_sha384_begin(&s->sha384);
    thimble_sha384_feed(&s->sha384, message, sizeof message);
    DOES(s->bytes, thimble_sha384_end(s->bytes, &s->sha384));
    thimble_sha512_begin(&s->sha512);
    thimble_sha512_feed(&s->sha512, message, sizeof message);
    DOES(s->bytes, thimble_sha512_end(s->bytes, &s->sha512));
    thimble_blake2b_begin(&s->blake2b, 64, TAG, sizeof TAG);
    thimble_blake2b_feed(&s->blake2b, message, sizeof message);
    WORKS(s->bytes, thimble_blake2b_end(s->bytes, 64, &s->blake2b));
    thimble_blake2s_begin(&s->blake2s, 32, TAG, sizeof TAG);
    thimble_blake2s_feed(&s->blake2s, message, sizeof message);
    WORKS(s->bytes, thimble_blake2s_end(s->bytes, 32, &s->blake2s));

    thimble_expander_begin_sha256(&s->expander, message, sizeof message);
    expand(s);
    thimble_expander_begin_sha384(&s->expander, TAG, sizeof TAG);
    expand(s);
    thimble_expander_begin_sha512(&s->expander, TAG, sizeof TAG);
    expand(s);
    thimble_expander_begin_blake2b(&s->expander, TAG, sizeof TAG);
    expand(s);
    thimble_expander_begin_custom(&s->expander, &own, TAG, sizeof TAG);
    expand(s);
}

static void tour(void *memory)
{
    state *s = memory;

    ANSWERS(strlen(thimble_version()));
    ANSWERS(strlen(thimble_status_message(THIMBLE_ERR_MEMORY)));
    SUCCEEDS(thimble_backend_select(thimble_backend()));
    SUCCEEDS(thimble_random(s->bytes));
    DOES(s->bytes, thimble_wipe(s->bytes, sizeof s->bytes));

    ANSWERS(thimble_curve_name(0) != NULL);
    ANSWERS(strlen(thimble_curve_type(CURVE_STRING, 0)));
    ANSWERS(
        thimble_curve_encoded_size(CURVE_STRING, thimble_curve_group(CURVE_STRING, 0), THIMBLE_COMPRESSED));
    WORKS(s->bytes,
          thimble_curve_modulus(s->bytes, thimble_curve_type_size(CURVE_STRING, "fr"), CURVE_STRING, "fr"));
    tour_hashes(s);
}
