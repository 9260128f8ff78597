/* The random values of one blinded multiplication: SHA-256 in counter mode, under a key that is hashed from
 * the caller's seed and the inputs. Callers wipe the stack. */
#ifndef THIMBLE_CORE_BLINDER_H
#define THIMBLE_CORE_BLINDER_H

#include "core/sha256.h"

enum { BLINDER_DRAW_BYTES = 2 * SHA256_BYTES };

typedef struct {
    uint8_t key[SHA256_BYTES];
    uint8_t count;
} blinder;

void thimble_blinder_begin(blinder *b, const uint8_t seed[THIMBLE_SEED_BYTES], const void *scalar,
                           size_t scalar_len, const void *point, size_t point_len);
void thimble_blinder_draw(uint8_t out[BLINDER_DRAW_BYTES], blinder *b);

#endif
