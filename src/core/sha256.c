#include "core/sha256.h"

#include "core/backend.h"
#include "core/ct.h"
#include "core/yield.h"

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

typedef uint32_t word;
static const uint8_t SUM_0[] = {2, 13, 22}, SUM_1[] = {6, 11, 25};
static const uint8_t SIGMA_0[] = {7, 18, 3}, SIGMA_1[] = {17, 19, 10};

#include "core/sha2.inc"

#if defined(THIMBLE_ASSEMBLY) && defined(__x86_64__)
#include "core/sha256_x86_64.inc"
#elif defined(THIMBLE_ASSEMBLY) && defined(__aarch64__)
#include "core/sha256_aarch64.inc"
#else
#define compress_natively compress_portable
#endif

static void compress(word state[8], const uint8_t *blocks, size_t count)
{
    if (thimble_backend_has_sha256())
        compress_natively(state, blocks, count);
    else
        compress_portable(state, blocks, count);
}

#if HOSTED
#define HOOK static
#else
#define HOOK REPLACEABLE
#endif

HOOK void thimble_hook_sha256_begin(thimble_sha256 *hash)
{
    sha2_begin((sha2 *)hash, initial_state);
}

HOOK void thimble_hook_sha256_feed(thimble_sha256 *hash, const void *bytes, size_t len)
{
    sha2_feed((sha2 *)hash, bytes, len);
}

HOOK void thimble_hook_sha256_end(uint8_t digest[THIMBLE_SHA256_BYTES], thimble_sha256 *hash)
{
    sha2_end(digest, THIMBLE_SHA256_BYTES, (sha2 *)hash);
}

void thimble_sha256_begin(thimble_sha256 *hash)
{
    YIELD();
    thimble_hook_sha256_begin(hash);
}

void thimble_sha256_feed(thimble_sha256 *hash, const void *bytes, size_t len)
{
    enum { PIECE = 4 * SHA256_BLOCK_BYTES };
    const uint8_t *next = bytes;

    /* A device's own hash does not yield. */
    for (; !HOSTED && len > PIECE; len -= PIECE, next += PIECE) {
        thimble_hook_sha256_feed(hash, next, PIECE);
        YIELD();
    }
    thimble_hook_sha256_feed(hash, next, len);
}

void thimble_sha256_end(uint8_t digest[THIMBLE_SHA256_BYTES], thimble_sha256 *hash)
{
    thimble_hook_sha256_end(digest, hash);
    WIPE(*hash);
}
