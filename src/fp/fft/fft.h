/* What the parts of the FFT share. docs/architecture.md describes the method.
 *
 * Needs: fp.h, bound to the scalar field, and FP_TWO_ADICITY.
 */
#ifndef THIMBLE_FP_FFT_FFT_H
#define THIMBLE_FP_FFT_FFT_H

#include "core/job.h"
#include "fp/lanes/engine.h"

enum { FFT_MAX_LOG = MIN(FP_TWO_ADICITY, 8 * sizeof(size_t)) };

/* One direction of the transform over the points g w^i. For the inverse, w and g are inverted. The elements
 * have entered the engine. */
typedef struct {
    lanes_engine engine;
    unsigned log_n;
    bool inverse;
    bool shifted;           /* g is not 1 */
    fp roots[FFT_MAX_LOG];  /* the power of w that has order 2^(i + 1) */
    fp shifts[FFT_MAX_LOG]; /* g^(2^i) */
    fp scale;               /* 1/n */
} fft_constants;

/* A transform counts n units of progress for each level, and n for the permutation. */
static inline size_t fft_units(unsigned log_n, thimble_order order)
{
    return (size_t)(log_n + (order == THIMBLE_NATURAL_ORDER)) << log_n;
}

/* Enter each value; and the whole transform, as a step of a job. */
typedef void fft_enter_function(fp *values, size_t n);
typedef void fft_step_function(fp *values, const fft_constants *constants, thimble_order order, job *j);

LANES_DECLARE(NEARBY fft_enter_function, FP_NAME, fft_enter);
LANES_DECLARE(fft_step_function, FP_NAME, fft_step);

/* Swap each element with the one whose index has the same bits in reverse. */
void FP_NAME(bit_reverse_step)(fp *values, unsigned log_n, job *j);

#endif
