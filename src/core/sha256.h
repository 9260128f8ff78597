/* SHA-256 (FIPS 180-4), fed in pieces. */
#ifndef THIMBLE_CORE_SHA256_H
#define THIMBLE_CORE_SHA256_H

#include <stddef.h>
#include <stdint.h>

enum { SHA256_BYTES = 32, SHA256_BLOCK_BYTES = 64 };

typedef struct {
    uint32_t state[8];
    uint64_t length;
    uint8_t block[SHA256_BLOCK_BYTES];
} sha256;

void thimble_sha256_begin(sha256 *hash);
void thimble_sha256_feed(sha256 *hash, const void *bytes, size_t len);

/* Also wipes the state. */
void thimble_sha256_end(uint8_t digest[SHA256_BYTES], sha256 *hash);

#endif
