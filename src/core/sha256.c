#include "core/sha256.h"

#include "core/ct.h"

/* The fractional parts of the square roots and the cube roots of the first primes. */
static const uint32_t initial_state[8] = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};
static const uint32_t round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static uint32_t rotate(uint32_t x, unsigned bits)
{
    return x >> bits | x << (32 - bits);
}

static void compress(sha256 *hash)
{
    uint32_t w[16], v[8];

    for (size_t i = 0; i < 16; i++) {
        const uint8_t *b = hash->block + 4 * i;

        w[i] = (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
    }
    memcpy(v, hash->state, sizeof v);
    for (size_t i = 0; i < 64; i++) {
        const uint32_t a = v[0], e = v[4], early = w[(i + 1) % 16], late = w[(i + 14) % 16];
        const uint32_t t1 = v[7] + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) +
                            ((e & v[5]) ^ (~e & v[6])) + round_constants[i] + w[i % 16];
        const uint32_t t2 =
            (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & v[1]) | ((a | v[1]) & v[2]));

        UNROLL
        for (size_t j = 7; j > 0; j--)
            v[j] = v[j - 1];
        v[4] += t1;
        v[0] = t1 + t2;

        /* Word i has been used, and its place goes to word i + 16. */
        w[i % 16] += (rotate(early, 7) ^ rotate(early, 18) ^ early >> 3) + w[(i + 9) % 16] +
                     (rotate(late, 17) ^ rotate(late, 19) ^ late >> 10);
    }
    for (size_t i = 0; i < 8; i++)
        hash->state[i] += v[i];
    WIPE(w);
}

void thimble_sha256_begin(sha256 *hash)
{
    memcpy(hash->state, initial_state, sizeof initial_state);
    hash->length = 0;
}

void thimble_sha256_feed(sha256 *hash, const void *bytes, size_t len)
{
    for (const uint8_t *next = bytes; len > 0;) {
        const size_t used = hash->length % SHA256_BLOCK_BYTES, piece = MIN(len, SHA256_BLOCK_BYTES - used);

        memcpy(hash->block + used, next, piece);
        hash->length += piece;
        next += piece;
        len -= piece;
        if (used + piece == SHA256_BLOCK_BYTES)
            compress(hash);
    }
}

void thimble_sha256_end(uint8_t digest[SHA256_BYTES], sha256 *hash)
{
    uint8_t tail[SHA256_BLOCK_BYTES + 8] = {0x80};
    const size_t padding = 1 + (SHA256_BLOCK_BYTES - 9 - hash->length) % SHA256_BLOCK_BYTES;

    for (size_t i = 0; i < 8; i++)
        tail[padding + i] = (uint8_t)(hash->length << 3 >> (56 - 8 * i));
    thimble_sha256_feed(hash, tail, padding + 8);
    for (size_t i = 0; i < SHA256_BYTES; i++)
        digest[i] = (uint8_t)(hash->state[i / 4] >> (24 - 8 * (i % 4)));
    WIPE(*hash);
}
