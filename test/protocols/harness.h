/* Runs a program's tests on each back end, and watches the library's heap. */
#ifndef THIMBLE_TEST_PROTOCOLS_HARNESS_H
#define THIMBLE_TEST_PROTOCOLS_HARNESS_H

#include <string.h>

#include <thimble/thimble.h>

void run_tests(void);

#define EXPECT(claim) expect(claim, #claim, __LINE__)
#define SUCCEEDS(status) EXPECT((status) == THIMBLE_OK)
void expect(bool holds, const char *claim, int line);

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define SAME_BYTES(a, b) (memcmp(&(a), &(b), sizeof(a)) == 0)
bool is_filled(const void *object, size_t size, uint8_t byte);
bool is_hex(const uint8_t *bytes, const char *hex);

/* Requests so far, the number of the one to refuse, and blocks not yet freed. */
extern size_t allocations, refused_allocation, live_blocks;

#endif
