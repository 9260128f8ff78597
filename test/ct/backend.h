/* Valgrind runs ADX but hides it from CPUID, so thimble_backend_select would refuse the assembly. */
#ifndef THIMBLE_TEST_CT_BACKEND_H
#define THIMBLE_TEST_CT_BACKEND_H

#include <stdbool.h>

void force_backend(bool assembly);

/* Whether the products since then went where they were sent. */
bool backend_was_obeyed(bool assembly);

#endif
