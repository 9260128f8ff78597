/* expand_message_xmd and expand_message_xof: RFC 9380, section 5.3. Steps do nothing after a failure. */
#include "core/expander.h"

#include "core/ct.h"
#include "core/sized.h"

enum { MIN_DIGEST_BYTES = 32, MAX_DST_BYTES = 255, MAX_DIGESTS = 255 };

typedef struct {
    thimble_hash_function hash; /* all zero unless it has begun */
    union {
        thimble_sha256 sha256;
        thimble_sha384 sha384;
        thimble_sha512 sha512;
        thimble_blake2b blake2b;
    } own_state;
    thimble_status status;
    bool uses_own_state; /* in place of a pointer to it, which a copy would leave behind */
    uint8_t dst_len, dst[MAX_DST_BYTES];
} expander_state;

typedef char expander_fits[sizeof(expander_state) <= sizeof(thimble_expander) ? 1 : -1];

static expander_state *inside(thimble_expander *expander)
{
    return (expander_state *)expander;
}

static void require(expander_state *e, bool holds, thimble_status failure)
{
    if (e->status == THIMBLE_OK && !holds)
        e->status = failure;
}

/* ---- One hash ---- */

static void *context(expander_state *e)
{
    return e->uses_own_state ? &e->own_state : e->hash.context;
}

static void hash_begin(expander_state *e)
{
    if (e->status == THIMBLE_OK)
        e->status = e->hash.begin(context(e));
}

static void hash_feed(expander_state *e, const void *bytes, size_t len)
{
    if (e->status == THIMBLE_OK && len > 0)
        e->status = e->hash.feed(context(e), bytes, len);
}

static void hash_read(expander_state *e, uint8_t *out, size_t len)
{
    if (e->status == THIMBLE_OK && len > 0)
        e->status = e->hash.read(context(e), out, len);
}

static bool is_extendable(const expander_state *e)
{
    return e->hash.block_bytes == 0;
}

/* ---- The message ---- */

static void keep_dst(expander_state *e, const uint8_t *dst, size_t dst_len)
{
    static const char oversize[] = "H2C-OVERSIZE-DST-";

    if (dst_len <= MAX_DST_BYTES) {
        e->dst_len = (uint8_t)dst_len;
        memcpy(e->dst, dst, dst_len);
        return;
    }
    e->dst_len = (uint8_t)e->hash.digest_bytes;
    hash_begin(e);
    hash_feed(e, oversize, sizeof oversize - 1);
    hash_feed(e, dst, dst_len);
    hash_read(e, e->dst, e->dst_len);
}

/* DST_prime */
static void feed_dst(expander_state *e)
{
    hash_feed(e, e->dst, e->dst_len);
    hash_feed(e, &e->dst_len, 1);
}

/* Z_pad */
static void feed_zero_block(expander_state *e)
{
    static const uint8_t zeros[64] = {0};

    for (size_t left = e->hash.block_bytes; left > 0; left -= MIN(left, sizeof zeros))
        hash_feed(e, zeros, MIN(left, sizeof zeros));
}

static bool is_usable(const thimble_hash_function *hash)
{
    return hash->begin && hash->feed && hash->read && hash->digest_bytes >= MIN_DIGEST_BYTES &&
           hash->digest_bytes <= MAX_DIGEST_BYTES &&
           (hash->block_bytes == 0 || hash->block_bytes >= hash->digest_bytes);
}

static void begin(expander_state *e, const thimble_hash_function *hash, bool uses_own_state,
                  const uint8_t *dst, size_t dst_len)
{
    memset(e, 0, sizeof *e);
    if (!is_usable(hash) || !dst || dst_len == 0) {
        e->status = THIMBLE_ERR_ARGUMENT;
        return;
    }
    e->hash = *hash;
    e->uses_own_state = uses_own_state;
    keep_dst(e, dst, dst_len);
    hash_begin(e);
    feed_zero_block(e);
}

void thimble_expander_begin_custom(thimble_expander *expander, const thimble_hash_function *hash,
                                   const uint8_t *dst, size_t dst_len)
{
    thimble_hash_function known = {0};
    const thimble_status status = hash ? read_sized(&known, sizeof known, hash) : THIMBLE_ERR_ARGUMENT;

    begin(inside(expander), &known, false, dst, dst_len);
    if (status != THIMBLE_OK)
        inside(expander)->status = status;
}

/* Each has an entry of its own, so that a program links only the one that it uses. */
#define DEFINE_BEGIN(sha, digest_size, block_size)                                                    \
    static thimble_status sha##_begin(void *state)                                                    \
    {                                                                                                 \
        thimble_##sha##_begin(state);                                                                 \
        return THIMBLE_OK;                                                                            \
    }                                                                                                 \
                                                                                                      \
    static thimble_status sha##_feed(void *state, const uint8_t *bytes, size_t len)                   \
    {                                                                                                 \
        thimble_##sha##_feed(state, bytes, len);                                                      \
        return THIMBLE_OK;                                                                            \
    }                                                                                                 \
                                                                                                      \
    static thimble_status sha##_read(void *state, uint8_t *out, size_t len)                           \
    {                                                                                                 \
        (void)len;                                                                                    \
        thimble_##sha##_end(out, state);                                                              \
        return THIMBLE_OK;                                                                            \
    }                                                                                                 \
                                                                                                      \
    void thimble_expander_begin_##sha(thimble_expander *expander, const uint8_t *dst, size_t dst_len) \
    {                                                                                                 \
        thimble_hash_function hash = {.digest_bytes = digest_size, .block_bytes = block_size};        \
                                                                                                      \
        hash.begin = sha##_begin;                                                                     \
        hash.feed = sha##_feed;                                                                       \
        hash.read = sha##_read;                                                                       \
        begin(inside(expander), &hash, true, dst, dst_len);                                           \
    }

DEFINE_BEGIN(sha256, THIMBLE_SHA256_BYTES, 64)
DEFINE_BEGIN(sha384, THIMBLE_SHA384_BYTES, 128)
DEFINE_BEGIN(sha512, THIMBLE_SHA512_BYTES, 128)

static thimble_status blake2b_begin(void *state)
{
    thimble_blake2b_begin(state, THIMBLE_BLAKE2B_MAX_BYTES, NULL, 0);
    return THIMBLE_OK;
}

static thimble_status blake2b_feed(void *state, const uint8_t *bytes, size_t len)
{
    thimble_blake2b_feed(state, bytes, len);
    return THIMBLE_OK;
}

static thimble_status blake2b_read(void *state, uint8_t *out, size_t len)
{
    return thimble_blake2b_end(out, len, state);
}

void thimble_expander_begin_blake2b(thimble_expander *expander, const uint8_t *dst, size_t dst_len)
{
    thimble_hash_function hash = {.digest_bytes = THIMBLE_BLAKE2B_MAX_BYTES, .block_bytes = 128};

    hash.begin = blake2b_begin;
    hash.feed = blake2b_feed;
    hash.read = blake2b_read;
    begin(inside(expander), &hash, true, dst, dst_len);
}

void thimble_expander_feed(thimble_expander *expander, const void *bytes, size_t len)
{
    expander_state *e = inside(expander);

    require(e, e->hash.begin && (bytes || len == 0), THIMBLE_ERR_ARGUMENT);
    hash_feed(e, bytes, len);
}

/* ---- The output ---- */

void thimble_expansion_begin(expansion *x, thimble_expander *source, const void *destination, size_t len)
{
    expander_state *e = inside(source);
    const size_t most = is_extendable(e) ? MAX_EXPANDED_BYTES : MAX_DIGESTS * (size_t)e->hash.digest_bytes;
    const uint8_t len_and_zero[3] = {(uint8_t)(len >> 8), (uint8_t)len, 0};

    memset(x, 0, sizeof *x);
    x->source = source;
    require(e, e->hash.begin != NULL, THIMBLE_ERR_ARGUMENT);
    require(e, len <= most, THIMBLE_ERR_LENGTH);
    require(e, destination || len == 0, THIMBLE_ERR_ARGUMENT);
    hash_feed(e, len_and_zero, is_extendable(e) ? 2 : 3);
    feed_dst(e);
    if (!is_extendable(e))
        hash_read(e, x->first, e->hash.digest_bytes);
}

/* b_i = H(b_0 xor b_(i-1), i, DST_prime), where b_1 takes zeros for the one before. */
static void next_digest(expansion *x, expander_state *e)
{
    x->unread = e->hash.digest_bytes;
    x->index++;
    for (size_t i = 0; i < MAX_DIGEST_BYTES; i++)
        x->latest[i] ^= x->first[i];
    hash_begin(e);
    hash_feed(e, x->latest, x->unread);
    hash_feed(e, &x->index, 1);
    feed_dst(e);
    hash_read(e, x->latest, x->unread);
}

bool thimble_expansion_read(expansion *x, uint8_t *out, size_t len)
{
    expander_state *e = inside(x->source);

    if (is_extendable(e))
        hash_read(e, out, len);
    while (!is_extendable(e) && e->status == THIMBLE_OK && len > 0) {
        if (x->unread == 0)
            next_digest(x, e);

        const size_t piece = MIN(len, x->unread);
        memcpy(out, x->latest + e->hash.digest_bytes - x->unread, piece);
        x->unread -= piece;
        out += piece;
        len -= piece;
    }
    return e->status == THIMBLE_OK;
}

thimble_status thimble_expansion_end(expansion *x)
{
    const thimble_status status = inside(x->source)->status;

    WIPE(*x->source);
    WIPE(*x);
    return status;
}

thimble_status thimble_expander_end(uint8_t *out, size_t len, thimble_expander *expander)
{
    expansion x;

    thimble_expansion_begin(&x, expander, out, len);
    if (!thimble_expansion_read(&x, out, len) && out && len <= MAX_EXPANDED_BYTES)
        memset(out, 0, len);
    return thimble_expansion_end(&x);
}
