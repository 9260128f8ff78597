/* Expanders, against section 5.3 of RFC 9380 on whole strings: the library's hashes, and a caller's of any
 * description, whose callbacks may fail. */
#include "sized.h"

enum { SHA256, SHA384, SHA512, BLAKE2B, CUSTOM, HASHES };

static const struct {
    void (*begin)(thimble_expander *expander, const uint8_t *dst, size_t dst_len);
    uint16_t digest_bytes, block_bytes;
} own[] = {{thimble_expander_begin_sha256, 32, 64},
           {thimble_expander_begin_sha384, 48, 128},
           {thimble_expander_begin_sha512, 64, 128},
           {thimble_expander_begin_blake2b, 64, 128}};

/* Any of the hashes behind the caller's interface. CUSTOM is BLAKE2b, stretched by hashing its digest again.
 */
typedef struct {
    size_t which, calls_left, bytes_read;
    uint8_t digest[64];
    thimble_sha256 sha256;
    thimble_sha384 sha384;
    thimble_sha512 sha512;
    thimble_blake2b blake2b;
} state;

static thimble_status count_call(state *s)
{
    EXPECT(s->calls_left > 0);
    return --s->calls_left > 0 ? THIMBLE_OK : THIMBLE_ERR_CANCELLED;
}

static thimble_status begin_hash(void *context)
{
    state *s = context;

    s->bytes_read = 0;
    thimble_sha256_begin(&s->sha256);
    thimble_sha384_begin(&s->sha384);
    thimble_sha512_begin(&s->sha512);
    thimble_blake2b_begin(&s->blake2b, 64, NULL, 0);
    return count_call(s);
}

static thimble_status feed_hash(void *context, const uint8_t *bytes, size_t len)
{
    state *s = context;

    if (s->which == SHA256)
        thimble_sha256_feed(&s->sha256, bytes, len);
    else if (s->which == SHA384)
        thimble_sha384_feed(&s->sha384, bytes, len);
    else if (s->which == SHA512)
        thimble_sha512_feed(&s->sha512, bytes, len);
    else
        thimble_blake2b_feed(&s->blake2b, bytes, len);
    return count_call(s);
}

static thimble_status read_hash(void *context, uint8_t *out, size_t len)
{
    state *s = context;

    if (s->which == SHA256)
        thimble_sha256_end(out, &s->sha256);
    else if (s->which == SHA384)
        thimble_sha384_end(out, &s->sha384);
    else if (s->which == SHA512)
        thimble_sha512_end(out, &s->sha512);
    for (size_t i = 0; i < len && s->which >= BLAKE2B; i++, s->bytes_read++) {
        if (s->bytes_read % 64 == 0) {
            SUCCEEDS(thimble_blake2b_end(s->digest, 64, &s->blake2b));
            thimble_blake2b_begin(&s->blake2b, 64, NULL, 0);
            thimble_blake2b_feed(&s->blake2b, s->digest, 64);
        }
        out[i] = s->digest[s->bytes_read % 64];
    }
    return count_call(s);
}

static void prepare(void)
{
    for (uint8_t which = 0; which < 2 * HASHES; which++) {
        APPEND_BYTES(which, 100, which, 0, which < HASHES ? 7 : 0, which >= HASHES, 9);
        if (which % HASHES == CUSTOM) {
            APPEND_BYTES(0, 32, 0, which < HASHES ? 136 : 0, 0);
            APPEND_SIZE(sizeof(thimble_hash_function));
        }
        append_noise(which < HASHES ? 40 : 300);
        sow();
    }
}

/* The hash of the parts, end to end. */
#define HASH(out, len, ...) hash_parts(out, len, which, (input[]){__VA_ARGS__, {NULL, 0}})
static void hash_parts(uint8_t *out, size_t len, size_t which, const input *parts)
{
    state s = {which, SIZE_MAX, .bytes_read = 0};

    (void)begin_hash(&s);
    for (; parts->next; parts++)
        (void)feed_hash(&s, parts->next, parts->left);
    (void)read_hash(&s, out, len);
}

static const uint8_t *foresee(size_t len, size_t which, const thimble_hash_function *hash, input dst,
                              input msg)
{
    static const uint8_t zeros[UINT16_MAX];
    const size_t b = hash->digest_bytes;
    uint8_t *out = allocate(len + b), short_dst[64], first[64], mixed[64];

    if (dst.left > 255) {
        HASH(short_dst, b, {(const uint8_t *)"H2C-OVERSIZE-DST-", 17}, dst);
        dst = (input){short_dst, b};
    }

    const uint8_t dst_len = (uint8_t)dst.left, lengths[3] = {(uint8_t)(len >> 8), (uint8_t)len, 0};
    if (hash->block_bytes == 0) {
        HASH(out, len, msg, {lengths, 2}, dst, {&dst_len, 1});
        return out;
    }
    HASH(first, b, {zeros, hash->block_bytes}, msg, {lengths, 3}, dst, {&dst_len, 1});
    for (size_t i = 0; i * b < len; i++) {
        const uint8_t number = (uint8_t)(i + 1);

        for (size_t k = 0; k < b; k++)
            mixed[k] = first[k] ^ (i > 0 ? out[(i - 1) * b + k] : 0);
        HASH(out + i * b, b, {mixed, b}, {&number, 1}, dst, {&dst_len, 1});
    }
    return out;
}

/* Returns the struct to pass. One that ends before the context, which the callbacks need, loses one of them.
 */
static const void *take_hash(thimble_status *refusal, thimble_hash_function *hash, state *s, input *in)
{
    const uint8_t calls = take_byte(in);

    s->calls_left = calls > 0 ? calls : SIZE_MAX;
    *hash = (thimble_hash_function){.begin = begin_hash, .feed = feed_hash, .read = read_hash, .context = s};
    hash->digest_bytes = (uint16_t)take_integer(2, in);
    hash->block_bytes = (uint16_t)take_integer(2, in);

    thimble_hash_function *given = take_sized(refusal, hash, sizeof *hash, in);
    if (*refusal == THIMBLE_OK && hash->read && !hash->context)
        given->read = hash->read = NULL;
    if (*refusal == THIMBLE_OK && (!hash->read || hash->digest_bytes < 32 || hash->digest_bytes > 64 ||
                                   (hash->block_bytes > 0 && hash->block_bytes < hash->digest_bytes)))
        *refusal = THIMBLE_ERR_ARGUMENT;
    return given;
}

static thimble_status trial(input *in)
{
    const size_t which = take_byte(in) % HASHES, len = take_integer(3, in) % 70000;
    const size_t dst_len = take_integer(2, in) % 400, piece = take_byte(in) + 1;
    thimble_status refusal = THIMBLE_OK;
    state s = {which, SIZE_MAX, .bytes_read = 0};
    thimble_hash_function hash;
    thimble_expander e;

    const void *given = which == CUSTOM ? take_hash(&refusal, &hash, &s, in) : NULL;
    uint8_t *dst = allocate(dst_len), *out = allocate(len);
    take_bytes(dst, dst_len, in);
    if (which == CUSTOM) {
        thimble_expander_begin_custom(&e, given, dst, dst_len);
    } else {
        hash = (thimble_hash_function){.digest_bytes = own[which].digest_bytes, own[which].block_bytes};
        own[which].begin(&e, dst, dst_len);
    }
    for (size_t at = 0; at < in->left; at += piece)
        thimble_expander_feed(&e, in->next + at, piece < in->left - at ? piece : in->left - at);

    const thimble_status status = thimble_expander_end(out, len, &e);
    const bool is_too_long = len > UINT16_MAX || (hash.block_bytes > 0 && len > 255U * hash.digest_bytes);
    EXPECT(status == (refusal != THIMBLE_OK ? refusal
                      : dst_len == 0        ? THIMBLE_ERR_ARGUMENT
                      : s.calls_left == 0   ? THIMBLE_ERR_CANCELLED
                      : is_too_long         ? THIMBLE_ERR_LENGTH
                                            : THIMBLE_OK));
    EXPECT(IS_ZERO(e));
    if (status == THIMBLE_OK)
        EXPECT(memcmp(out, foresee(len, which, &hash, (input){dst, dst_len}, *in), len) == 0);
    else
        EXPECT(is_filled(out, len, len > UINT16_MAX ? UNTOUCHED : 0));
    return status;
}
