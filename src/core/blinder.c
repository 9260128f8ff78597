#include "core/blinder.h"

#include "core/words.h"

/* Each input fills whole blocks, so that a secret never meets a known value in the message schedule. */
static void feed_blocks(sha256 *hash, const void *bytes, size_t len)
{
    static const uint8_t zeros[SHA256_BLOCK_BYTES] = {0};

    thimble_sha256_feed(hash, bytes, len);
    thimble_sha256_feed(hash, zeros, (0 - len) % SHA256_BLOCK_BYTES);
}

/* The seed goes first, so that the state is unknown by the time it takes the others. It also masks the
 * scalar, whose message schedule would otherwise be the same in every call. */
void thimble_blinder_begin(blinder *b, const uint8_t seed[THIMBLE_SEED_BYTES], const void *scalar,
                           size_t scalar_len, const void *point, size_t point_len)
{
    static const char label[] = "thimble blinding";
    uint8_t masked[8 * MAX_WORDS] = {0};
    sha256 hash;

    for (size_t i = 0; i < scalar_len; i++)
        masked[i] = ((const uint8_t *)scalar)[i] ^ seed[i % THIMBLE_SEED_BYTES];
    thimble_sha256_begin(&hash);
    feed_blocks(&hash, label, sizeof label);
    feed_blocks(&hash, seed, THIMBLE_SEED_BYTES);
    feed_blocks(&hash, masked, scalar_len);
    feed_blocks(&hash, point, point_len);
    thimble_sha256_end(b->key, &hash);
    b->count = 0;
}

void thimble_blinder_draw(uint8_t out[BLINDER_DRAW_BYTES], blinder *b)
{
    sha256 hash;

    for (size_t done = 0; done < BLINDER_DRAW_BYTES; done += SHA256_BYTES, b->count++) {
        thimble_sha256_begin(&hash);
        thimble_sha256_feed(&hash, b->key, sizeof b->key);
        thimble_sha256_feed(&hash, &b->count, sizeof b->count);
        thimble_sha256_end(out + done, &hash);
    }
}
