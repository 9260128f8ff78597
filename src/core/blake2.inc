/* What BLAKE2b and BLAKE2s share (RFC 7693), on words of either size.
 *
 * Needs: the type word; initial_state; and ROUNDS and ROTATIONS of section 2.1.
 */
#include "core/yield.h"

enum {
    WORD_BYTES = sizeof(word),
    BLOCK_BYTES = 16 * WORD_BYTES,
    DIGEST_BYTES = 8 * WORD_BYTES,
    PERSONAL_BYTES = 2 * WORD_BYTES
};

typedef struct {
    word state[8];
    uint64_t compressed; /* bytes */
    uint8_t block[BLOCK_BYTES];
    uint8_t used;       /* bytes of the block */
    uint8_t digest_len; /* zero unless it has begun, with good arguments */
} blake2;

static const uint8_t schedule[10][16] = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
    {14, 10, 4, 8, 9, 15, 13, 6, 1, 12, 0, 2, 11, 7, 5, 3},
    {11, 8, 12, 0, 5, 2, 15, 13, 10, 14, 3, 6, 7, 1, 9, 4},
    {7, 9, 3, 1, 13, 12, 11, 14, 2, 6, 5, 10, 4, 0, 15, 8},
    {9, 0, 5, 7, 2, 4, 10, 15, 14, 1, 11, 12, 6, 8, 3, 13},
    {2, 12, 6, 10, 0, 11, 8, 3, 4, 13, 7, 5, 15, 14, 1, 9},
    {12, 5, 1, 15, 14, 13, 4, 10, 0, 7, 6, 3, 9, 2, 8, 11},
    {13, 11, 7, 14, 12, 1, 3, 9, 5, 0, 15, 4, 8, 6, 2, 10},
    {6, 15, 14, 9, 11, 3, 0, 8, 12, 2, 13, 7, 1, 4, 10, 5},
    {10, 2, 8, 4, 7, 6, 1, 5, 15, 11, 9, 14, 3, 12, 13, 0},
};

static word rotate(word x, unsigned bits)
{
    return x >> bits | x << (8 * WORD_BYTES - bits);
}

static word read_word(const uint8_t *bytes)
{
    word x = 0;

    UNROLL
    for (size_t i = 0; i < WORD_BYTES; i++)
        x |= (word)bytes[i] << 8 * i;
    return x;
}

/* G, on a column of v as a 4 by 4 matrix (slope 0), or on the diagonal that starts there (slope 1). */
static ALWAYS_INLINE void mix(word v[16], size_t column, size_t slope, const word m[16],
                              const uint8_t which[2])
{
    word *a = &v[column], *b = &v[4 + (column + slope) % 4];
    word *c = &v[8 + (column + 2 * slope) % 4], *d = &v[12 + (column + 3 * slope) % 4];

    UNROLL
    for (size_t half = 0; half < 2; half++) {
        *a += *b + m[which[half]];
        *d = rotate(*d ^ *a, ROTATIONS[2 * half]);
        *c += *d;
        *b = rotate(*b ^ *c, ROTATIONS[2 * half + 1]);
    }
}

/* F, on a block of which len bytes are the message's. */
static void compress(blake2 *hash, const uint8_t *block, size_t len, bool is_last)
{
    word m[16], v[16];

    YIELD();
    for (size_t i = 0; i < 16; i++)
        m[i] = read_word(block + i * WORD_BYTES);
    memcpy(v, hash->state, sizeof hash->state);
    memcpy(v + 8, initial_state, sizeof initial_state);
    hash->compressed += len;
    v[12] ^= (word)hash->compressed;
    if (WORD_BYTES == 4)
        v[13] ^= (word)(hash->compressed >> 32);
    if (is_last)
        v[14] = ~v[14];
    for (size_t round = 0; round < ROUNDS; round++) {
        const uint8_t *order = schedule[round < 10 ? round : round - 10];

        UNROLL
        for (size_t i = 0; i < 8; i++)
            mix(v, i % 4, i / 4, m, order + 2 * i);
    }
    UNROLL
    for (size_t i = 0; i < 8; i++)
        hash->state[i] ^= v[i] ^ v[8 + i];
    WIPE(m);
}

/* The parameter block has the digest's length, a fan-out and a depth of 1, and the personalisation last. */
static void blake2_begin(blake2 *hash, size_t digest_len, const void *personal, size_t personal_len)
{
    uint8_t parameters[8 * WORD_BYTES] = {(uint8_t)digest_len, 0, 1, 1};

    memset(hash, 0, sizeof *hash);
    if (digest_len > DIGEST_BYTES || personal_len > PERSONAL_BYTES || (!personal && personal_len > 0))
        return;
    if (personal_len > 0)
        memcpy(parameters + sizeof parameters - PERSONAL_BYTES, personal, personal_len);
    for (size_t i = 0; i < 8; i++)
        hash->state[i] = initial_state[i] ^ read_word(parameters + i * WORD_BYTES);
    hash->digest_len = (uint8_t)digest_len;
}

/* A block waits until more follows, since the last is marked. The others are compressed where they lie. */
static void blake2_feed(blake2 *hash, const uint8_t *bytes, size_t len)
{
    while (len > 0) {
        const size_t piece = MIN(len, (size_t)BLOCK_BYTES - hash->used);

        if (piece == 0) {
            compress(hash, hash->block, BLOCK_BYTES, false);
            hash->used = 0;
        } else if (piece == BLOCK_BYTES && len > piece) {
            compress(hash, bytes, BLOCK_BYTES, false);
        } else {
            memcpy(hash->block + hash->used, bytes, piece);
            hash->used += (uint8_t)piece;
        }
        bytes += piece;
        len -= piece;
    }
}

static thimble_status blake2_end(uint8_t *digest, size_t len, blake2 *hash)
{
    const thimble_status status = hash->digest_len == 0     ? THIMBLE_ERR_ARGUMENT
                                  : hash->digest_len != len ? THIMBLE_ERR_LENGTH
                                                            : THIMBLE_OK;

    if (status == THIMBLE_OK) {
        memset(hash->block + hash->used, 0, BLOCK_BYTES - hash->used);
        compress(hash, hash->block, hash->used, true);
    } else {
        memset(hash->state, 0, sizeof hash->state);
    }
    for (size_t i = 0; i < MIN(len, DIGEST_BYTES); i++)
        digest[i] = (uint8_t)(hash->state[i / WORD_BYTES] >> 8 * (i % WORD_BYTES));
    return status;
}
