/* The choice of back end: the library's only global state. */
#ifndef THIMBLE_CORE_BACKEND_H
#define THIMBLE_CORE_BACKEND_H

#include <stdbool.h>
#include <stdint.h>

#include "core/config.h"

/* What bulk work runs on (fp/lanes/lanes.h). */
typedef enum { ENGINE_SCALAR, ENGINE_IFMA, ENGINE_TWIN } lanes_engine;

#if HOSTED
/* Bit 0 is read by every scalar assembly kernel, which jumps to its C twin while that is clear. Both give the
 * same results, so it may change at any moment. The other bits answer the questions below. */
extern uint8_t thimble_backend_flags;

/* A call asks once, and keeps the answer. */
lanes_engine thimble_lanes_engine(void);

/* Whether SHA-256 runs on the CPU's own instructions. */
bool thimble_backend_has_sha256(void);
#else
#define thimble_lanes_engine() ENGINE_SCALAR
#define thimble_backend_has_sha256() false
#endif

#endif
