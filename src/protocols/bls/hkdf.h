/* HKDF (RFC 5869) on HMAC-SHA-256 (RFC 2104), whose output comes a block at a time. Callers wipe the stack.
 */
#ifndef THIMBLE_PROTOCOLS_BLS_HKDF_H
#define THIMBLE_PROTOCOLS_BLS_HKDF_H

#include "core/ct.h"
#include "core/sha256.h"

/* The message is fed to `inner`. */
typedef struct {
    sha256 inner, outer;
} hmac;

static inline void begin_on_padded_key(sha256 *hash, const uint8_t *key, size_t len, uint8_t pad)
{
    uint8_t block[SHA256_BLOCK_BYTES];

    CHECK(len <= sizeof block);
    memset(block, pad, sizeof block);
    for (size_t i = 0; i < len; i++)
        block[i] ^= key[i];
    thimble_sha256_begin(hash);
    thimble_sha256_feed(hash, block, sizeof block);
    WIPE(block);
}

static inline void hmac_begin(hmac *mac, const uint8_t *key, size_t len)
{
    begin_on_padded_key(&mac->inner, key, len, 0x36);
    begin_on_padded_key(&mac->outer, key, len, 0x5c);
}

static inline void hmac_end(uint8_t tag[SHA256_BYTES], hmac *mac)
{
    thimble_sha256_end(tag, &mac->inner);
    thimble_sha256_feed(&mac->outer, tag, SHA256_BYTES);
    thimble_sha256_end(tag, &mac->outer);
}

/* Bytes in two pieces, since the caller's part has any length and the protocol appends to it. */
typedef struct {
    const uint8_t *head;
    size_t head_len;
    const uint8_t *tail;
    size_t tail_len;
} joined;

static inline void hmac_feed(hmac *mac, const joined *bytes)
{
    thimble_sha256_feed(&mac->inner, bytes->head, bytes->head_len);
    thimble_sha256_feed(&mac->inner, bytes->tail, bytes->tail_len);
}

enum { HKDF_MOST_BLOCKS = 255 };

typedef struct {
    hmac keyed;                  /* with PRK */
    uint8_t block[SHA256_BYTES]; /* T(count) */
    uint8_t count;
} hkdf;

/* PRK = HMAC(salt, material) */
static inline void hkdf_extract(hkdf *h, const uint8_t *salt, size_t salt_len, const joined *material)
{
    hmac_begin(&h->keyed, salt, salt_len);
    hmac_feed(&h->keyed, material);
    hmac_end(h->block, &h->keyed);
    hmac_begin(&h->keyed, h->block, sizeof h->block);
    h->count = 0;
}

/* T(i) = HMAC(PRK, T(i - 1) || info || i), where T(0) is empty. */
static inline void hkdf_next_block(hkdf *h, const joined *info)
{
    hmac mac = h->keyed;

    CHECK(h->count < HKDF_MOST_BLOCKS);
    thimble_sha256_feed(&mac.inner, h->block, h->count > 0 ? sizeof h->block : 0);
    hmac_feed(&mac, info);
    h->count++;
    thimble_sha256_feed(&mac.inner, &h->count, 1);
    hmac_end(h->block, &mac);
}

#endif
