/* A tour calls some of the library's functions, and notes their results. Together the tours call them all. */
#ifndef THIMBLE_TEST_ROBUSTNESS_ROBUSTNESS_H
#define THIMBLE_TEST_ROBUSTNESS_ROBUSTNESS_H

#include "faults.h"

/* Each template defines `prepare`, `tour`, the type `state` and the constant CALLERS. */
typedef struct {
    const char *name;
    /* Make the inputs and objects that all callers share. */
    void (*prepare)(void);
    /* Large outputs go in the state, which starts as zeros, so that the stack is left to the library. */
    void (*tour)(void *state);
    size_t state_size;
    /* How many threads take the tour at once. */
    size_t callers;
} subject;
#define SUBJECT(name) {name, prepare, tour, sizeof(state), CALLERS}

/* Ends with NULL. */
extern const subject *const subjects[];

/* The digest of what the tour notes. */
uint64_t take_tour(const subject *s);

/* Calls that take no memory or thread: one that returns nothing, a value, or a status. */
#define DOES(out, call) (call, NOTE(out))
#define ANSWERS(call) note(&(uint64_t){(uint64_t)(call)}, sizeof(uint64_t), sizeof(uint64_t))
#define WORKS(out, call) (SUCCEEDS(call), NOTE(out))

/* A call that may, and the claim that must hold if it fails. */
#define ATTEMPT(out, call, after_failure) \
    EACH_FAULT (out)                      \
    EXPECT(SURVIVES(call) || (after_failure))

/* A call that makes an object, which `use` turns into `out`. */
#define ATTEMPT_NEW(object, call, release, out, use) \
    EACH_FAULT (out)                                 \
    (object = (void *)&(out), SURVIVES(call) ? ASIDE(use) : EXPECT(object == NULL), release(object))

static const thimble_exec TEAM = {.size = sizeof TEAM, .threads = 3};
static const uint8_t SEED[THIMBLE_SEED_BYTES] = {1, 2, 3}, TAG[] = "tag";

#endif
