/* SHA-2, BLAKE2, and the first step of hashing to a field or a curve: expand_message of RFC 9380.
 *
 * <thimble/thimble.h> has the rules on aliasing, secrets, failure and threads. Nothing here uses the heap.
 */
#ifndef THIMBLE_HASH_H
#define THIMBLE_HASH_H

#include <thimble/thimble.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- SHA-2 ----
 *
 * _begin, then _feed any number of times, then _end, which also wipes the state. A state may be copied by
 * assignment. Its contents are opaque, and no storage format. */

enum { THIMBLE_SHA256_BYTES = 32, THIMBLE_SHA384_BYTES = 48, THIMBLE_SHA512_BYTES = 64 };

typedef struct thimble_sha256 {
    uint64_t opaque[16];
} thimble_sha256;

typedef struct thimble_sha384 {
    uint64_t opaque[28];
} thimble_sha384;

typedef struct thimble_sha512 {
    uint64_t opaque[28];
} thimble_sha512;

THIMBLE_API void thimble_sha256_begin(thimble_sha256 *hash);
THIMBLE_API void thimble_sha256_feed(thimble_sha256 *hash, const void *bytes, size_t len);
THIMBLE_API void thimble_sha256_end(uint8_t digest[THIMBLE_SHA256_BYTES], thimble_sha256 *hash);

THIMBLE_API void thimble_sha384_begin(thimble_sha384 *hash);
THIMBLE_API void thimble_sha384_feed(thimble_sha384 *hash, const void *bytes, size_t len);
THIMBLE_API void thimble_sha384_end(uint8_t digest[THIMBLE_SHA384_BYTES], thimble_sha384 *hash);

THIMBLE_API void thimble_sha512_begin(thimble_sha512 *hash);
THIMBLE_API void thimble_sha512_feed(thimble_sha512 *hash, const void *bytes, size_t len);
THIMBLE_API void thimble_sha512_end(uint8_t digest[THIMBLE_SHA512_BYTES], thimble_sha512 *hash);

/* ---- BLAKE2 ----
 *
 * RFC 7693 without a key, used like SHA-2. _begin takes the digest's length, from 1 to _MAX_BYTES, and a
 * personalisation of up to _PERSONAL_BYTES, which is padded with zeros. The digest depends on both.
 *
 * _end returns THIMBLE_ERR_ARGUMENT if either was out of range or the state is wiped, or THIMBLE_ERR_LENGTH
 * if len is not the length given to _begin. The digest is then zero, as far as _MAX_BYTES. */

enum { THIMBLE_BLAKE2B_MAX_BYTES = 64, THIMBLE_BLAKE2B_PERSONAL_BYTES = 16 };
enum { THIMBLE_BLAKE2S_MAX_BYTES = 32, THIMBLE_BLAKE2S_PERSONAL_BYTES = 8 };

typedef struct thimble_blake2b {
    uint64_t opaque[28];
} thimble_blake2b;

typedef struct thimble_blake2s {
    uint64_t opaque[16];
} thimble_blake2s;

THIMBLE_API void thimble_blake2b_begin(thimble_blake2b *hash, size_t digest_len, const void *personal,
                                       size_t personal_len);
THIMBLE_API void thimble_blake2b_feed(thimble_blake2b *hash, const void *bytes, size_t len);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_blake2b_end(uint8_t *digest, size_t len,
                                                                thimble_blake2b *hash);

THIMBLE_API void thimble_blake2s_begin(thimble_blake2s *hash, size_t digest_len, const void *personal,
                                       size_t personal_len);
THIMBLE_API void thimble_blake2s_feed(thimble_blake2s *hash, const void *bytes, size_t len);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_blake2s_end(uint8_t *digest, size_t len,
                                                                thimble_blake2s *hash);

/* ---- The caller's own hash ---- */

/** A hash function, such as Keccak-256, SHAKE128 or a secure element's SHA-256. The library computes one hash
 *  at a time with it. A callback that returns a failure is the last to be called, and its status becomes the
 *  expander's. Constant time and the wiping of context are up to the callbacks.
 *
 *      thimble_hash_function hash = {.size = sizeof hash, .digest_bytes = 32, ...};
 */
typedef struct thimble_hash_function {
    /** sizeof(thimble_hash_function) as the caller compiled it, so that later releases can add members. */
    uint32_t size;
    /** From 32 to 64: the size of a digest or, for an extendable output, twice the security level in bytes.
     */
    uint16_t digest_bytes;
    /** The size of an input block (the rate of a sponge), for expand_message_xmd; no less than digest_bytes.
     *  0 marks an extendable output, for expand_message_xof. */
    uint16_t block_bytes;
    /** Start a new hash, whatever came before. */
    thimble_status (*begin)(void *context);
    /** Append len > 0 bytes to its input. */
    thimble_status (*feed)(void *context, const uint8_t *bytes, size_t len);
    /** Write its output: one whole digest or, call after call, the next len > 0 bytes of an extendable one.
     */
    thimble_status (*read)(void *context, uint8_t *out, size_t len);
    void *context;
} thimble_hash_function;

/* ---- Expanders ---- */

/** A message on its way to uniform bytes, field elements or a point. Begin it, feed it the message in any
 *  pieces, and end it with one of thimble_expander_end, _hash_to_field, _hash_to_curve and _encode_to_curve.
 *
 *  The function that ends it reports the first failure of any step, and wipes it. Ending one that is wiped,
 *  or all zero, is THIMBLE_ERR_ARGUMENT. One on the library's own hashes may be copied by assignment, to
 *  share the start of a message. The contents are opaque, and no storage format. */
typedef struct thimble_expander {
    uint64_t opaque[72];
} thimble_expander;

/** Begin expand_message_xmd under a domain separation tag, which is copied, and hashed first if it is longer
 *  than 255 bytes. An empty or NULL tag is THIMBLE_ERR_ARGUMENT. */
THIMBLE_API void thimble_expander_begin_sha256(thimble_expander *expander, const uint8_t *dst,
                                               size_t dst_len);
THIMBLE_API void thimble_expander_begin_sha384(thimble_expander *expander, const uint8_t *dst,
                                               size_t dst_len);
THIMBLE_API void thimble_expander_begin_sha512(thimble_expander *expander, const uint8_t *dst,
                                               size_t dst_len);

/** Likewise on BLAKE2b with a digest of 64 bytes and no personalisation, as the Pasta curves' suites ask. */
THIMBLE_API void thimble_expander_begin_blake2b(thimble_expander *expander, const uint8_t *dst,
                                                size_t dst_len);

/** Likewise on the caller's hash, which is copied; its context is in use until the expander ends.
 *  A NULL hash or callback, or a size out of range, is THIMBLE_ERR_ARGUMENT; a non-zero member that this
 *  release does not know is THIMBLE_ERR_UNSUPPORTED. */
THIMBLE_API void thimble_expander_begin_custom(thimble_expander *expander, const thimble_hash_function *hash,
                                               const uint8_t *dst, size_t dst_len);

/** Append to the message. NULL with a length is THIMBLE_ERR_ARGUMENT. */
THIMBLE_API void thimble_expander_feed(thimble_expander *expander, const void *bytes, size_t len);

/** End with len uniform bytes, which all depend on len. Returns an earlier failure; THIMBLE_ERR_LENGTH for
 *  more than 255 digests or 65535 bytes; or THIMBLE_ERR_ARGUMENT for a NULL out. Then out is zero, unless len
 *  is above 65535: that leaves it untouched. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_expander_end(uint8_t *out, size_t len,
                                                                 thimble_expander *expander);

#ifdef __cplusplus
}
#endif

#endif
