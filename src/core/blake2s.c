/* BLAKE2s. */
#include <thimble/hash.h>

#include "core/ct.h"

typedef uint32_t word;
enum { ROUNDS = 10 };
static const uint8_t ROTATIONS[] = {16, 12, 8, 7};

/* That of SHA-256. */
static const word initial_state[8] = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};

#include "core/blake2.inc"

typedef char state_fits[sizeof(blake2) <= sizeof(thimble_blake2s) ? 1 : -1];

void thimble_blake2s_begin(thimble_blake2s *hash, size_t digest_len, const void *personal,
                           size_t personal_len)
{
    blake2_begin((blake2 *)hash, digest_len, personal, personal_len);
}

void thimble_blake2s_feed(thimble_blake2s *hash, const void *bytes, size_t len)
{
    blake2_feed((blake2 *)hash, bytes, len);
}

thimble_status thimble_blake2s_end(uint8_t *digest, size_t len, thimble_blake2s *hash)
{
    const thimble_status status = blake2_end(digest, len, (blake2 *)hash);

    WIPE(*hash);
    return status;
}
