/* The precompiles of EIP-2537 in G2. */
#include "curves/bls12_381/g2.h"

#include "protocols/evm/bls12_group.inc"

thimble_status thimble_evm_bls12_g2add(uint8_t out[256], const uint8_t *in, size_t in_len)
{
    return add_precompile(out, in, in_len);
}

thimble_status thimble_evm_bls12_g2msm(uint8_t out[256], const uint8_t *in, size_t in_len)
{
    return msm_precompile_vartime(out, in, in_len);
}

thimble_status thimble_evm_bls12_map_fp2_to_g2(uint8_t out[256], const uint8_t *in, size_t in_len)
{
    return map_precompile(out, in, in_len);
}
