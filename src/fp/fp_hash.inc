/* hash_to_field of RFC 9380, section 5.2.
 *
 * Needs: fp_bytes.inc, and its L: FP_HASH_BYTES.
 */
#include "core/expander.h"

thimble_status FP_NAME(hash_to_field)(fp *out, size_t n, thimble_expander *expander)
{
    const bool addressable = n <= MAX_EXPANDED_BYTES / FP_HASH_BYTES;
    uint8_t bytes[FP_HASH_BYTES];
    expansion x;

    thimble_expansion_begin(&x, expander, out, addressable ? n * FP_HASH_BYTES : SIZE_MAX);
    for (size_t i = 0; i < n && thimble_expansion_read(&x, bytes, sizeof bytes); i++)
        read_reducing(&out[i], bytes, sizeof bytes, BIG_ENDIAN_BYTES);
    WIPE(bytes);

    const thimble_status status = thimble_expansion_end(&x);
    if (status != THIMBLE_OK && out && addressable)
        memset(out, 0, n * sizeof *out);
    return status;
}
