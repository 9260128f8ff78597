/* Threads with little stack. faults.c starts them, and counts them. */
#ifndef THIMBLE_TEST_ROBUSTNESS_SMALL_STACK_H
#define THIMBLE_TEST_ROBUSTNESS_SMALL_STACK_H

#include <pthread.h>

/* Every thread, the library's included, has this much stack, as under musl, and a wide guard below it. */
enum { STACK_BYTES = 128 << 10 };
int start_on_small_stack(pthread_t *thread, void *(*start)(void *), void *argument);

#endif
