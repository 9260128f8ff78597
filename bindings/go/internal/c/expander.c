/* A hash function written in Go, as the callbacks of an expander. */
#include "_cgo_export.h"

static thimble_status hash_begin(void *context)
{
    return thimbleGoHashBegin((uintptr_t)context);
}

static thimble_status hash_feed(void *context, const uint8_t *bytes, size_t len)
{
    return thimbleGoHashFeed((uintptr_t)context, (uint8_t *)bytes, len);
}

static thimble_status hash_read(void *context, uint8_t *out, size_t len)
{
    return thimbleGoHashRead((uintptr_t)context, out, len);
}

void thimble_go_begin_custom(thimble_expander *expander, uintptr_t handle, uint16_t digest_bytes,
                             uint16_t block_bytes, const uint8_t *dst, size_t dst_len)
{
    const thimble_hash_function hash = {
        .size = sizeof hash,
        .digest_bytes = digest_bytes,
        .block_bytes = block_bytes,
        .begin = hash_begin,
        .feed = hash_feed,
        .read = hash_read,
        .context = (void *)handle,
    };

    thimble_expander_begin_custom(expander, &hash, dst, dst_len);
}
