/* Runs a program's tests on each back end or on THIMBLE_TEST_BACKEND's, and watches the library's heap. */
#ifndef THIMBLE_TEST_PROTOCOLS_HARNESS_H
#define THIMBLE_TEST_PROTOCOLS_HARNESS_H

#include "expect.h"

void run_tests(void);

bool is_hex(const uint8_t *bytes, const char *hex);

/* Requests so far, the number of the one to refuse, and blocks not yet freed. */
extern size_t allocations, refused_allocation, live_blocks;

#endif
