/* What the library uses of <string.h>. Firmware supplies memcpy and memset, and the rest is here. */
#ifndef THIMBLE_CORE_BYTES_H
#define THIMBLE_CORE_BYTES_H

#include <stddef.h>
#include <stdint.h>

#include "core/config.h"

#if HOSTED
#include <string.h>
#else
void *memcpy(void *restrict out, const void *restrict in, size_t len);
void *memset(void *out, int byte, size_t len);

#define memmove move_bytes
#define memcmp compare_bytes_vartime
#define strlen text_length
#define strcmp compare_texts

static inline void move_bytes(void *out, const void *in, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        const size_t next = (uintptr_t)out < (uintptr_t)in ? i : len - 1 - i;

        ((uint8_t *)out)[next] = ((const uint8_t *)in)[next];
    }
}

static inline int compare_bytes_vartime(const void *a, const void *b, size_t len)
{
    int difference = 0;

    for (size_t i = 0; i < len && difference == 0; i++)
        difference = ((const uint8_t *)a)[i] - ((const uint8_t *)b)[i];
    return difference;
}

static inline size_t text_length(const char *text)
{
    size_t len = 0;

    while (text[len] != '\0')
        len++;
    return len;
}

static inline int compare_texts(const char *a, const char *b)
{
    return compare_bytes_vartime(a, b, text_length(a) + 1);
}
#endif

#endif
