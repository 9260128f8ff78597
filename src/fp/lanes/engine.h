/* The engines behind lanes.h, as their callers see them.
 *
 * A file written on lanes is compiled once for each engine of the build, and names its linkable functions
 * with LANES_NAME. Callers declare all three with LANES_DECLARE and choose one with LANES_PICK:
 *
 *     typedef void scale_function(fr *values, size_t n);
 *     LANES_DECLARE(scale_function, FR_NAME, scale);
 *     LANES_PICK(thimble_lanes_engine(), FR_NAME, scale)(values, n);
 */
#ifndef THIMBLE_FP_LANES_ENGINE_H
#define THIMBLE_FP_LANES_ENGINE_H

#include "core/backend.h"

/* No engine has more lanes, or needs more alignment. */
enum { MAX_LANES = 8, LANES_ALIGNMENT = 64 };

#define LANES_DECLARE(type, NAME, name) type NAME(name##_scalar), NAME(name##_ifma), NAME(name##_twin)

#ifdef THIMBLE_HAS_IFMA
#define LANES_IFMA_OR(engine, function) (engine) == ENGINE_IFMA ? function:
#else
#define LANES_IFMA_OR(engine, function)
#endif

#ifdef THIMBLE_HAS_TWIN
#define LANES_TWIN_OR(engine, function) (engine) == ENGINE_TWIN ? function:
#else
#define LANES_TWIN_OR(engine, function)
#endif

#define LANES_PICK(engine, NAME, name) \
    ((void)(engine),                   \
     LANES_IFMA_OR(engine, NAME(name##_ifma)) LANES_TWIN_OR(engine, NAME(name##_twin)) NAME(name##_scalar))

#endif
