/* The kernels in radix 2^52 of one length, in one implementation. */
#ifndef THIMBLE_TEST_KERNELS_MONT52_SUBJECT_H
#define THIMBLE_TEST_KERNELS_MONT52_SUBJECT_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *implementation;
    size_t limbs;
    void (*sqr)(void *r, const void *a, const uint64_t *m);
    void (*mul)(void *r, const void *a, const void *b, const uint64_t *m);
    void (*mul_sum)(void *r, const void *a, const void *b, const void *c, const void *d, const uint64_t *m);
    void (*sqr_half)(void *r, const void *a, const uint64_t *m);
    void (*mul_half)(void *r, const void *a, const void *b, const uint64_t *m);
} mont52_subject;

/* Ends with NULL. */
extern const mont52_subject *const mont52_subjects[];

#endif
