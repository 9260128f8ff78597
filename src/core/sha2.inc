/* What the SHA-2 functions share (FIPS 180-4): rounds, blocks and padding, on words of either size.
 *
 * Needs: the type word; round_constants; and the amounts SUM_0, SUM_1, SIGMA_0 and SIGMA_1 of section 4.1.
 */
#include "core/yield.h"

enum { WORD_BYTES = sizeof(word), BLOCK_BYTES = 16 * WORD_BYTES };

typedef struct {
    word state[8];
    uint64_t length;
    uint8_t block[BLOCK_BYTES];
} sha2;

/* compress_portable, or something faster. */
static void compress(word state[8], const uint8_t *blocks, size_t count);

static word rotate(word x, unsigned bits)
{
    return x >> bits | x << (8 * WORD_BYTES - bits);
}

static ALWAYS_INLINE word sum(word x, const uint8_t by[3])
{
    return rotate(x, by[0]) ^ rotate(x, by[1]) ^ rotate(x, by[2]);
}

static ALWAYS_INLINE word sigma(word x, const uint8_t by[3])
{
    return rotate(x, by[0]) ^ rotate(x, by[1]) ^ x >> by[2];
}

static word read_word(const uint8_t *bytes)
{
    word x = 0;

    UNROLL
    for (size_t i = 0; i < WORD_BYTES; i++)
        x = x << 8 | bytes[i];
    return x;
}

/* Word i of w is used, and its place goes to the word that comes sixteen later. */
static ALWAYS_INLINE void take_round(word v[8], word w[16], size_t i, word constant)
{
    const word t1 = v[7] + sum(v[4], SUM_1) + ((v[4] & v[5]) ^ (~v[4] & v[6])) + constant + w[i];
    const word t2 = sum(v[0], SUM_0) + ((v[0] & v[1]) | ((v[0] | v[1]) & v[2]));

    v[7] = v[6];
    v[6] = v[5];
    v[5] = v[4];
    v[4] = v[3] + t1;
    v[3] = v[2];
    v[2] = v[1];
    v[1] = v[0];
    v[0] = t1 + t2;
    w[i] += sigma(w[(i + 1) % 16], SIGMA_0) + w[(i + 9) % 16] + sigma(w[(i + 14) % 16], SIGMA_1);
}

static void compress_portable(word state[8], const uint8_t *blocks, size_t count)
{
    word w[16], v[8];

    for (; count > 0; count--, blocks += BLOCK_BYTES) {
        YIELD();
        for (size_t i = 0; i < 16; i++)
            w[i] = read_word(blocks + i * WORD_BYTES);
        memcpy(v, state, sizeof v);
        for (size_t first = 0; first < COUNT_OF(round_constants); first += 16) {
            UNROLL
            for (size_t i = 0; i < 16; i++)
                take_round(v, w, i, round_constants[first + i]);
        }
        for (size_t i = 0; i < 8; i++)
            state[i] += v[i];
    }
    WIPE(w);
}

static void sha2_begin(sha2 *hash, const word start[8])
{
    memcpy(hash->state, start, sizeof hash->state);
    hash->length = 0;
}

/* Whole blocks are compressed where they lie. */
static void sha2_feed(sha2 *hash, const uint8_t *bytes, size_t len)
{
    while (len > 0) {
        const size_t used = hash->length % BLOCK_BYTES;
        size_t piece = MIN(len, BLOCK_BYTES - used);

        if (piece == BLOCK_BYTES) {
            piece = len - len % BLOCK_BYTES;
            compress(hash->state, bytes, piece / BLOCK_BYTES);
        } else {
            memcpy(hash->block + used, bytes, piece);
            if (used + piece == BLOCK_BYTES)
                compress(hash->state, hash->block, 1);
        }
        hash->length += piece;
        bytes += piece;
        len -= piece;
    }
}

/* The padding ends with the length in bits, in two words. */
static void sha2_end(uint8_t *digest, size_t len, sha2 *hash)
{
    const size_t used = hash->length % BLOCK_BYTES;

    memset(hash->block + used, 0, BLOCK_BYTES - used);
    hash->block[used] = 0x80;
    if (used >= BLOCK_BYTES - 2 * WORD_BYTES) {
        compress(hash->state, hash->block, 1);
        memset(hash->block, 0, BLOCK_BYTES);
    }
    for (size_t i = 0; i < 8; i++)
        hash->block[BLOCK_BYTES - 1 - i] = (uint8_t)(hash->length << 3 >> 8 * i);
    if (WORD_BYTES == 8)
        hash->block[BLOCK_BYTES - 9] = (uint8_t)(hash->length >> 61);
    compress(hash->state, hash->block, 1);
    for (size_t i = 0; i < len; i++)
        digest[i] = (uint8_t)(hash->state[i / WORD_BYTES] >> 8 * (WORD_BYTES - 1 - i % WORD_BYTES));
}
