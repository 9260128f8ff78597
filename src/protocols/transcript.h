/* Fiat-Shamir challenges, from a SHA-256 of canonical encodings.
 *
 * Needs: fr.h.
 */
#ifndef THIMBLE_PROTOCOLS_TRANSCRIPT_H
#define THIMBLE_PROTOCOLS_TRANSCRIPT_H

#include "core/sha256.h"

/* The label goes in with its final zero, so that none is a prefix of another. */
static inline void transcript_begin(sha256 *t, const char *label)
{
    thimble_sha256_begin(t);
    thimble_sha256_feed(t, label, strlen(label) + 1);
}

static inline void transcript_add_count(sha256 *t, uint64_t count)
{
    uint8_t bytes[8];

    thimble_words_to_bytes(bytes, &count, 1, BIG_ENDIAN_BYTES);
    thimble_sha256_feed(t, bytes, sizeof bytes);
}

static inline void transcript_add_scalar(sha256 *t, const fr *a)
{
    uint8_t bytes[8 * FR_WORDS];

    FR_NAME(to_bytes)(bytes, a);
    thimble_sha256_feed(t, bytes, sizeof bytes);
}

/* Ends the transcript. Two digests are reduced, so that the challenge is close to uniform. */
static inline void transcript_challenge(fr *challenge, sha256 *t)
{
    uint8_t seed[SHA256_BYTES + 1], wide[2][SHA256_BYTES];

    thimble_sha256_end(seed, t);
    for (uint8_t i = 0; i < 2; i++) {
        seed[SHA256_BYTES] = i;
        thimble_sha256_begin(t);
        thimble_sha256_feed(t, seed, sizeof seed);
        thimble_sha256_end(wide[i], t);
    }
    FR_NAME(from_bytes_reduce)(challenge, (const uint8_t *)wide, sizeof wide);
}

/* One of several challenges of a transcript, which goes on. */
static inline void transcript_draw(fr *challenge, const sha256 *t, uint64_t number)
{
    sha256 branch = *t;

    transcript_add_count(&branch, number);
    transcript_challenge(challenge, &branch);
}

#endif
