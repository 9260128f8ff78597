/* Each loop that can run long passes a YIELD, itself or in the group law that it calls. Its place is the
 * start of a function that calls others, so that a small hook adds nothing to the deepest stack. */
#ifndef THIMBLE_CORE_YIELD_H
#define THIMBLE_CORE_YIELD_H

#include "core/config.h"

#if HOSTED
#define YIELD() ((void)0)
#else
#include <thimble/hooks.h>
#define YIELD() thimble_hook_yield()
#endif

#endif
