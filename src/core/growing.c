#include "core/growing.h"

#include "core/bytes.h"
#include "core/compiler.h"
#include "core/os.h"

thimble_status thimble_growing_reserve(growing *array, size_t more, size_t size)
{
    const size_t most = MIN((size_t)UINT32_MAX - 1, PTRDIFF_MAX / size);

    if (more > most - array->count)
        return THIMBLE_ERR_LENGTH;
    if (array->count + more <= array->capacity)
        return THIMBLE_OK;

    const size_t doubled = array->capacity < most / 2 ? 2 * array->capacity : most;
    const size_t capacity = MAX(array->count + more, doubled);
    void *items = thimble_os_allocate(capacity * size);

    if (!items)
        return THIMBLE_ERR_MEMORY;
    if (array->count > 0)
        memcpy(items, array->items, array->count * size);
    thimble_os_free(array->items);
    array->items = items;
    array->capacity = capacity;
    return THIMBLE_OK;
}

thimble_status thimble_growing_append(growing *array, const void *items, size_t count, size_t size)
{
    const thimble_status status = thimble_growing_reserve(array, count, size);

    if (status == THIMBLE_OK && count > 0) {
        memcpy((uint8_t *)array->items + array->count * size, items, count * size);
        array->count += count;
    }
    return status;
}

void thimble_growing_free(growing *array)
{
    thimble_os_free(array->items);
    *array = (growing){0};
}
