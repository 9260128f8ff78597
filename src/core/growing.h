/* An array on the heap that grows at its end. All zero is an empty one. */
#ifndef THIMBLE_CORE_GROWING_H
#define THIMBLE_CORE_GROWING_H

#include <thimble/thimble.h>

typedef struct {
    void *items;
    size_t count, capacity;
} growing;

/* Make room for `more` items of `size` bytes past the count, which may move the items. Returns
 * THIMBLE_ERR_LENGTH if they could not be numbered below UINT32_MAX, or THIMBLE_ERR_MEMORY. */
thimble_status thimble_growing_reserve(growing *array, size_t more, size_t size);

/* Likewise, and then copy the items there. */
thimble_status thimble_growing_append(growing *array, const void *items, size_t count, size_t size);

void thimble_growing_free(growing *array);

#endif
