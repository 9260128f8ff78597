/* What each engine provides for arrays of a prime field. The public header has the contracts.
 *
 * Needs: fp.h.
 */
#ifndef THIMBLE_FP_ARRAYS_ARRAYS_H
#define THIMBLE_FP_ARRAYS_ARRAYS_H

#include "fp/lanes/engine.h"

typedef void array_unary(fp *out, const fp *a, size_t n);
typedef void array_binary(fp *out, const fp *a, const fp *b, size_t n);
typedef void array_horner(fp *quotient, fp *running, const fp *f, size_t n, const fp *z);

LANES_DECLARE(array_unary, FP_NAME, inv_array);

/* The rest are for the scalar field only. fr.h has the contract of the last. */
LANES_DECLARE(array_binary, FP_NAME, add_array);
LANES_DECLARE(array_binary, FP_NAME, sub_array);
LANES_DECLARE(array_binary, FP_NAME, mul_array);
LANES_DECLARE(array_binary, FP_NAME, scale_array);
LANES_DECLARE(array_binary, FP_NAME, inner_product);
LANES_DECLARE(array_horner, FP_NAME, horner);

/* One of those, on the engine in use. */
#define ON_LANES(name) LANES_PICK(thimble_lanes_engine(), FP_NAME, name)

#endif
