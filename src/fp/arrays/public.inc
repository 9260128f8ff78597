/* The public functions on arrays of the scalar field, which choose an engine.
 *
 * Needs: fp.h, bound to the scalar field.
 */
#include "fp/arrays/arrays.h"

void FP_NAME(add_array)(fp *out, const fp *a, const fp *b, size_t n)
{
    ON_LANES(add_array)(out, a, b, n);
}

void FP_NAME(sub_array)(fp *out, const fp *a, const fp *b, size_t n)
{
    ON_LANES(sub_array)(out, a, b, n);
}

void FP_NAME(mul_array)(fp *out, const fp *a, const fp *b, size_t n)
{
    ON_LANES(mul_array)(out, a, b, n);
}

void FP_NAME(scale_array)(fp *out, const fp *a, const fp *k, size_t n)
{
    ON_LANES(scale_array)(out, a, k, n);
}

void FP_NAME(inner_product)(fp *out, const fp *a, const fp *b, size_t n)
{
    ON_LANES(inner_product)(out, a, b, n);
}

void FP_NAME(horner)(fp *quotient, fp *running, const fp *f, size_t n, const fp *z)
{
    ON_LANES(horner)(quotient, running, f, n, z);
}

void FP_NAME(poly_divide_linear)(fp *quotient, fp *remainder, const fp *f, size_t n, const fp *z)
{
    fp running = n > 0 ? f[n - 1] : FP_ZERO, point = *z;

    if (n > 1)
        FP_NAME(horner)(quotient, &running, f, n - 1, &point);
    *remainder = running;
    WIPE(running);
    WIPE(point);
}

void FP_NAME(poly_evaluate)(fp *out, const fp *f, size_t n, const fp *z)
{
    FP_NAME(poly_divide_linear)(NULL, out, f, n, z);
}
