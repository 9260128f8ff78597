#include "faults.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "small_stack.h"

/* test/binary/check_library.py proves that the library has no other way to get memory or threads. */
void *__real_malloc(size_t size);
void __real_free(void *block);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                          void *argument);
int __real_pthread_join(pthread_t thread, void **value);

enum { GUARD_BYTES = 4 << 20 };
static const size_t NONE = SIZE_MAX, ALL = SIZE_MAX - 1;

static bool faults_are_on, is_expecting;
static size_t to_refuse;
static atomic_size_t requests, refusals, refused_allocations, live_blocks, live_threads;

size_t set_faults(bool on)
{
    faults_are_on = on;
    return refusals;
}

static bool is_refused(void)
{
    if (!faults_are_on)
        return false;
    EXPECT(is_expecting);

    const bool refused = requests++ == to_refuse || to_refuse == ALL;
    refusals += refused;
    return refused;
}

void *__wrap_malloc(size_t size)
{
    if (is_refused()) {
        refused_allocations++;
        return NULL;
    }
    live_blocks++;
    return memset(__real_malloc(size), 0xA5, size < 4096 ? size : 4096); /* so that nothing counts on zeros */
}

void __wrap_free(void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}

int start_on_small_stack(pthread_t *thread, void *(*start)(void *), void *argument)
{
    pthread_attr_t attributes;

    EXPECT(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
           pthread_attr_setguardsize(&attributes, GUARD_BYTES) == 0);
    live_threads++;

    const int error = __real_pthread_create(thread, &attributes, start, argument);
    pthread_attr_destroy(&attributes);
    live_threads -= error != 0;
    return error;
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                          void *argument)
{
    EXPECT(attributes == NULL);
    return is_refused() ? EAGAIN : start_on_small_stack(thread, start, argument);
}

int __wrap_pthread_join(pthread_t thread, void **value)
{
    const int error = __real_pthread_join(thread, value);

    live_threads--;
    return error;
}

void set_aside(bool aside)
{
    if (faults_are_on) {
        is_expecting = aside;
        to_refuse = NONE;
    }
}

static void expect_of(const attempts *a, bool holds, const char *claim)
{
    if (!holds)
        printf("run %zu of a call with %zu requests gave status %d\n", a->runs, a->requests, (int)a->status);
    expect(holds, claim, a->file, a->line);
}

static size_t single_refusals(const attempts *a)
{
    const char *effort = getenv("THIMBLE_TEST_EFFORT");
    const size_t few = (effort ? strtoul(effort, NULL, 10) : 100) / 50;

    return a->is_slow && few < a->requests ? few : a->requests;
}

/* One request from each of as many equal stretches as there are runs. */
static size_t request_to_refuse(const attempts *a)
{
    const size_t run = a->runs - 2, runs = single_refusals(a);

    if (a->runs == 1 || run == runs)
        return a->runs == 1 ? NONE : ALL;

    const size_t first = run * a->requests / runs, end = (run + 1) * a->requests / runs;
    return first + (size_t)rand() % (end - first);
}

void begin_call(const attempts *a)
{
    if (faults_are_on) {
        set_aside(true);
        requests = refused_allocations = 0;
        to_refuse = request_to_refuse(a);
    }
}

bool end_call(attempts *a, thimble_status status)
{
    a->status = status;
    if (faults_are_on) {
        if (a->runs == 1)
            a->requests = requests;
        expect_of(a, to_refuse >= ALL || to_refuse < requests, "the request came");
        expect_of(a, live_threads == 1, "only the caller's thread is left");
        set_aside(false);
    }
    expect_of(
        a, status == THIMBLE_OK || (status == THIMBLE_ERR_MEMORY && faults_are_on && refused_allocations > 0),
        "the call fails only for want of memory");
    return status == THIMBLE_OK;
}

static uint8_t *copy_of(const attempts *a)
{
    return memcpy(__real_malloc(a->size), a->out, a->size);
}

bool next_attempt(attempts *a)
{
    if (a->runs == 0) {
        a->before = copy_of(a);
        a->live_blocks = live_blocks;
    } else {
        a->right = a->right ? a->right : copy_of(a);
        expect_of(a, a->status != THIMBLE_OK || memcmp(a->out, a->right, a->size) == 0,
                  "the result is the same");
        expect_of(a, !faults_are_on || live_blocks == a->live_blocks, "nothing leaks");
    }

    const bool goes_on = a->runs++ < (a->requests > 0 ? single_refusals(a) + 2 : 1);
    memcpy(a->out, goes_on ? a->before : a->right, a->size);
    if (!goes_on) {
        note(a->out, a->size, a->unit);
        __real_free(a->before);
        __real_free(a->right);
    }
    return goes_on;
}
