/* What an assembly kernel owes its caller besides the result: the jump to its twin, and the saved registers.
 */
#ifndef THIMBLE_TEST_KERNELS_CONVENTION_H
#define THIMBLE_TEST_KERNELS_CONVENTION_H

#include <stdint.h>

#include "kernels.h"

/* Any kernel: it ignores the argument registers that it has no use for. */
typedef void assembly_kernel(void *, void *, void *, void *, void *, void *);

/* Records that the twin of a kernel was entered. */
void spy_on_twin(kernel_id id, void *const arguments[MAX_ARGUMENTS]);

/* Calls the kernel. Returns NULL, or what it did wrong. */
const char *run_watched(assembly_kernel *entry, uint64_t *const arguments[MAX_ARGUMENTS]);

/* The same, with each back end selected in turn. */
const char *run_assembly(assembly_kernel *entry, kernel_id id, uint64_t *const arguments[MAX_ARGUMENTS]);

#endif
