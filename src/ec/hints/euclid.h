/* An integer modulo r as a ratio of two that are half as long. */
#ifndef THIMBLE_EC_HINTS_EUCLID_H
#define THIMBLE_EC_HINTS_EUCLID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* u = v s modulo r, or u = -v s if this returns true, with u in [0, root] and v in [1, root].
 * s is in [0, r), and root = floor(sqrt r). All are n words long, and none overlaps another. */
bool thimble_half_euclid_vartime(uint64_t *u, uint64_t *v, const uint64_t *s, const uint64_t *r,
                                 const uint64_t *root, size_t n);

#endif
