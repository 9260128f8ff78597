/* Buffers that touch an inaccessible page, so that reaching one word too far is a crash. */
#ifndef THIMBLE_TEST_KERNELS_GUARD_H
#define THIMBLE_TEST_KERNELS_GUARD_H

#include <stddef.h>
#include <stdint.h>

#include "kernels.h"

typedef enum { GUARD_BEFORE, GUARD_AFTER } guard_side;

/* Words on page number `page`, of MAX_ARGUMENTS. They hold junk. */
uint64_t *guarded_words(size_t page, size_t count, guard_side side);

#endif
