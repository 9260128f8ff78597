/* The precompiles of EIP-196 and EIP-197. */
#include "curves/bn254/g1.h"

enum { PADDING_BYTES = 0, HIGHEST_FIRST = 1 };

#include "protocols/evm/coordinates.h"

#include "protocols/evm/add_mul.inc"
#include "protocols/evm/pairing.inc"

/* EIP-196 reads its input as if endless zeros followed it. */
static thimble_status read_padded(uint8_t *padded, size_t len, const uint8_t *in, size_t in_len)
{
    memset(padded, 0, len);
    if (in)
        memcpy(padded, in, MIN(in_len, len));
    return check_input(in, in_len, true);
}

thimble_status thimble_evm_bn254_add(uint8_t out[64], const uint8_t *in, size_t in_len)
{
    uint8_t points[2 * POINT_BYTES];
    const thimble_status status = read_padded(points, sizeof points, in, in_len);

    return status == THIMBLE_OK ? add_vartime(out, points) : refuse(out, POINT_BYTES, status);
}

thimble_status thimble_evm_bn254_mul(uint8_t out[64], const uint8_t *in, size_t in_len)
{
    uint8_t term[TERM_BYTES];
    const thimble_status status = read_padded(term, sizeof term, in, in_len);

    return status == THIMBLE_OK ? mul_vartime(out, term) : refuse(out, POINT_BYTES, status);
}

thimble_status thimble_evm_bn254_pairing(uint8_t out[32], const uint8_t *in, size_t in_len)
{
    return pairing_precompile_vartime(out, in, in_len, true);
}
