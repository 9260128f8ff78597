/* A struct that starts with its size, as a caller of an older or a newer release would pass it. */
#ifndef THIMBLE_TEST_FUZZ_SIZED_H
#define THIMBLE_TEST_FUZZ_SIZED_H

/* Returns `members` in memory of just the size that it claims, or the least that holds that claim, and gives
 * the status that this earns. The members that it leaves out become zero, as the library should read them. */
static inline void *take_sized(thimble_status *status, void *members, size_t known, input *in)
{
    const uint32_t size = (uint32_t)take_integer(4, in);
    const size_t stray_at = take_integer(2, in), stray = take_byte(in);
    const bool is_in_range = size >= 8 && size <= 4096;
    const size_t len = is_in_range ? size : sizeof size, shared = len < known ? len : known;
    uint8_t *bytes = memset(allocate(len), 0, len);

    memcpy(bytes, members, shared);
    memcpy(bytes, &size, sizeof size);
    memset((uint8_t *)members + shared, 0, known - shared);
    if (len > known)
        bytes[len - 1 - stray_at % (len - known)] = (uint8_t)stray;
    *status = !is_in_range || (size < known && size % sizeof(void *) != 0) ? THIMBLE_ERR_ARGUMENT
              : len > known && stray                                       ? THIMBLE_ERR_UNSUPPORTED
                                                                           : THIMBLE_OK;
    return bytes;
}

#define APPEND_SIZE(size) APPEND_BYTES((size) & 0xFF, (size) >> 8, 0, 0, 0, 0, 0)

#endif
