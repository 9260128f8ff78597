/* Refusing the library's requests, for memory and for threads, one after another. */
#ifndef THIMBLE_TEST_ROBUSTNESS_FAULTS_H
#define THIMBLE_TEST_ROBUSTNESS_FAULTS_H

#include "digest.h"
#include "protocols/expect.h"

/* While faults are on, only one thread may call the library. Returns how many requests have been refused. */
size_t set_faults(bool on);

typedef struct {
    const char *file;
    int line;
    bool is_slow;
    void *out;
    size_t size, unit;
    uint8_t *before, *right; /* copies of *out */
    size_t runs, requests, live_blocks;
    thimble_status status;
} attempts;

bool next_attempt(attempts *a);
void begin_call(const attempts *a);
bool end_call(attempts *a, thimble_status status);

/* Runs its statement, which has one SURVIVES(call). With faults on it runs it again for each request that the
 * call made, refusing that one, and then refusing all. Each run starts from the same `object`, and must leak
 * nothing. The call either gives the object its first value again, or fails for want of memory. Where a call
 * takes about a second, a few of its requests stand for all, unless THIMBLE_TEST_EFFORT is raised. */
#define EACH_FAULT(object) FAULTS_OF(object, false)
#define SOME_FAULTS(object) FAULTS_OF(object, true)
#define FAULTS_OF(object, slow)                                                                           \
    for (attempts tries = {__FILE__, __LINE__, slow, &(object), sizeof(object), .unit = UNIT_OF(object)}; \
         next_attempt(&tries);)
#define SURVIVES(call) (begin_call(&tries), end_call(&tries, call))
#define IS_UNTOUCHED (memcmp(tries.out, tries.before, tries.size) == 0)

/* A request outside SURVIVES fails the test, unless its call is set aside as one that is attempted elsewhere.
 */
void set_aside(bool aside);
#define ASIDE(call) (set_aside(true), SUCCEEDS(call), set_aside(false))

#endif
