/* The public structs that start with their size, so that later releases can add members. */
#ifndef THIMBLE_CORE_SIZED_H
#define THIMBLE_CORE_SIZED_H

#include <thimble/thimble.h>

#include "core/bytes.h"
#include "core/compiler.h"

enum { MIN_SIZED_BYTES = 8, MAX_SIZED_BYTES = 4096 };

/* Copy the caller's struct over ours, which has `known` bytes and is all zero. After the first eight bytes,
 * every member has the size of a pointer. */
static inline thimble_status read_sized(void *out, size_t known, const void *in)
{
    const unsigned char *bytes = in;
    uint32_t size;

    memcpy(&size, bytes, sizeof size);
    if (size < MIN_SIZED_BYTES || size > MAX_SIZED_BYTES || (size < known && size % sizeof(void *) != 0))
        return THIMBLE_ERR_ARGUMENT;
    for (size_t i = known; i < size; i++) {
        if (bytes[i] != 0)
            return THIMBLE_ERR_UNSUPPORTED;
    }
    memcpy(out, bytes, MIN(size, known));
    return THIMBLE_OK;
}

#endif
