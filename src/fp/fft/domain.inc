/* The roots of unity of a prime field.
 *
 * Needs: fp.h, FP_TWO_ADICITY, and FP_ROOT_OF_UNITY of order 2^FP_TWO_ADICITY.
 */

thimble_status FP_NAME(root_of_unity)(fp *out, unsigned log_n)
{
    *out = log_n <= FP_TWO_ADICITY ? FP_ROOT_OF_UNITY : FP_ZERO;
    for (unsigned order = FP_TWO_ADICITY; order > log_n; order--)
        fp_sqr(out, out);
    return log_n <= FP_TWO_ADICITY ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}
