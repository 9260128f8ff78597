/* The choice of back end: the library's only global state. */
#ifndef THIMBLE_CORE_BACKEND_H
#define THIMBLE_CORE_BACKEND_H

#include <stdint.h>

/* Read by every assembly kernel, which jumps to its C twin while this is zero. Both give the same results, so
 * it may change at any moment. */
extern uint8_t thimble_use_assembly;

#endif
