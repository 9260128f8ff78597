/* BLAKE2b. */
#include <thimble/hash.h>

#include "core/ct.h"

typedef uint64_t word;
enum { ROUNDS = 12 };
static const uint8_t ROTATIONS[] = {32, 24, 16, 63};

/* That of SHA-512. */
static const word initial_state[8] = {
    0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
    0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
};

#include "core/blake2.inc"

typedef char state_fits[sizeof(blake2) <= sizeof(thimble_blake2b) ? 1 : -1];

void thimble_blake2b_begin(thimble_blake2b *hash, size_t digest_len, const void *personal,
                           size_t personal_len)
{
    blake2_begin((blake2 *)hash, digest_len, personal, personal_len);
}

void thimble_blake2b_feed(thimble_blake2b *hash, const void *bytes, size_t len)
{
    blake2_feed((blake2 *)hash, bytes, len);
}

thimble_status thimble_blake2b_end(uint8_t *digest, size_t len, thimble_blake2b *hash)
{
    const thimble_status status = blake2_end(digest, len, (blake2 *)hash);

    WIPE(*hash);
    return status;
}
