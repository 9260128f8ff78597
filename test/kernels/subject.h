/* What is under test: the kernels of one shape, in one implementation. CMake binds each .inc file here
 * to every shape, and lists the results. */
#ifndef THIMBLE_TEST_KERNELS_SUBJECT_H
#define THIMBLE_TEST_KERNELS_SUBJECT_H

#include <stddef.h>
#include <stdint.h>

#include "kernels.h"

typedef struct {
    const char *implementation;
    size_t limbs;
    unsigned spare_bits;
    unsigned kernels; /* it has those whose kernel_id is below this */
    /* Returns NULL, or which rule of the calling convention the kernel broke. */
    const char *(*run)(kernel_id id, uint64_t *const arguments[MAX_ARGUMENTS]);
} subject;

/* Ends with NULL. */
extern const subject *const subjects[];

#define COUNT_KERNEL(...) +1

#endif
