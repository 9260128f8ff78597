/* Stands for a device's SHA-256. Its engine is a renamed copy of the library's, but it keeps its state
 * inverted, so that the answers go wrong if anything but these hooks reads or writes that. */
#include <thimble/hooks.h>

void engine_thimble_hook_sha256_begin(thimble_sha256 *hash);
void engine_thimble_hook_sha256_feed(thimble_sha256 *hash, const void *bytes, size_t len);
void engine_thimble_hook_sha256_end(uint8_t digest[THIMBLE_SHA256_BYTES], thimble_sha256 *hash);

static void invert(thimble_sha256 *hash)
{
    for (size_t i = 0; i < sizeof hash->opaque / sizeof *hash->opaque; i++)
        hash->opaque[i] = ~hash->opaque[i];
}

void thimble_hook_sha256_begin(thimble_sha256 *hash)
{
    engine_thimble_hook_sha256_begin(hash);
    invert(hash);
}

void thimble_hook_sha256_feed(thimble_sha256 *hash, const void *bytes, size_t len)
{
    invert(hash);
    engine_thimble_hook_sha256_feed(hash, bytes, len);
    invert(hash);
}

void thimble_hook_sha256_end(uint8_t digest[THIMBLE_SHA256_BYTES], thimble_sha256 *hash)
{
    invert(hash);
    engine_thimble_hook_sha256_end(digest, hash);
}
