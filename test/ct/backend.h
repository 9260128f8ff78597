/* Valgrind runs ADX but hides it from CPUID, so thimble_backend_select would refuse the assembly. */
#ifndef THIMBLE_TEST_CT_BACKEND_H
#define THIMBLE_TEST_CT_BACKEND_H

#include <stdbool.h>

/* `lanes` puts bulk work on the plain C twin of the vector engine. */
void force_backend(bool assembly, bool lanes);

/* Whether the products since then went where they were sent. */
bool backend_was_obeyed(bool assembly);

#endif
