/* SHA-256 (FIPS 180-4) under short names. <thimble/hash.h> has its functions. */
#ifndef THIMBLE_CORE_SHA256_H
#define THIMBLE_CORE_SHA256_H

#include <thimble/hash.h>

enum { SHA256_BYTES = THIMBLE_SHA256_BYTES, SHA256_BLOCK_BYTES = 64 };

typedef thimble_sha256 sha256;

#endif
