/* The kernels that choose between residues, and so are the same for every curve. Each has a C twin with the
 * suffix _twin. All read everything that they could have chosen. */
#ifndef THIMBLE_FP_RESIDUES_CHOICES_H
#define THIMBLE_FP_RESIDUES_CHOICES_H

#include "core/ct.h"

enum { SELECT_WORDS = 16, LOOKUP_WORDS = 48 };

/* r = *mask ? b : a, on blocks >= 1 runs of SELECT_WORDS. */
typedef KERNEL_ABI void select_kernel(void *r, const void *a, const void *b, const ct_mask *mask,
                                      size_t blocks);
select_kernel thimble_residues_select, thimble_residues_select_twin;

/* r = entry *index, or zeros if there is none, of entries >= 1 runs of LOOKUP_WORDS, `stride` bytes apart. */
typedef KERNEL_ABI void lookup_kernel(void *r, const void *table, const uint64_t *index, size_t entries,
                                      size_t stride);
lookup_kernel thimble_residues_lookup, thimble_residues_lookup_twin;

/* Zero the vector registers, which would otherwise keep secrets until a signal puts them on a stack. */
typedef KERNEL_ABI void clear_kernel(void);
clear_kernel thimble_residues_clear_registers, thimble_residues_clear_registers_twin;

#endif
