/* One call of one kernel, checked against the model. */
#ifndef THIMBLE_TEST_KERNELS_TRIAL_H
#define THIMBLE_TEST_KERNELS_TRIAL_H

#include "guard.h"
#include "model.h"
#include "subject.h"

/* Operand i lives in the memory of operand owner[i] <= i. */
typedef struct {
    size_t owner[MAX_OPERANDS];
} aliasing;

/* The ways to partition MAX_OPERANDS things. */
enum { MAX_ALIASINGS = 52 };

/* Lists every way in which the contract lets the kernel's operands share memory, and returns how many. */
size_t allowed_aliasings(aliasing out[MAX_ALIASINGS], const kernel *k);

typedef struct {
    const subject *subject;
    kernel_id id;
    const modulus *modulus;
    aliasing aliasing;
    guard_side guard;
    bool largest; /* every input at the top of its range, in place of drawn ones */
} trial;

/* Describes a failure on stderr. */
bool trial_passes(const trial *t);

#endif
