/* Claims, for the tests in C. Each program has its own `expect`. */
#ifndef THIMBLE_TEST_PROTOCOLS_EXPECT_H
#define THIMBLE_TEST_PROTOCOLS_EXPECT_H

#include <string.h>

#include <thimble/thimble.h>

#define EXPECT(claim) expect(claim, #claim, __FILE__, __LINE__)
#define SUCCEEDS(status) EXPECT((status) == THIMBLE_OK)
void expect(bool holds, const char *claim, const char *file, int line);

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define SAME_BYTES(a, b) (memcmp(&(a), &(b), sizeof(a)) == 0)

static inline bool is_filled(const void *object, size_t size, uint8_t byte)
{
    const uint8_t *bytes = object;

    return size == 0 || (bytes[0] == byte && memcmp(bytes, bytes + 1, size - 1) == 0);
}

#define IS_INVALID(point) is_filled(&(point), sizeof(point), 0xFF)
#define IS_ZERO(object) is_filled(&(object), sizeof(object), 0)

#endif
