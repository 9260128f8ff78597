/* The precompiles of EIP-2537 in G1. */
#include "curves/bls12_381/g1.h"

#include "protocols/evm/bls12_group.inc"

thimble_status thimble_evm_bls12_g1add(uint8_t out[128], const uint8_t *in, size_t in_len)
{
    return add_precompile(out, in, in_len);
}

thimble_status thimble_evm_bls12_g1msm(uint8_t out[128], const uint8_t *in, size_t in_len)
{
    return msm_precompile_vartime(out, in, in_len);
}

thimble_status thimble_evm_bls12_map_fp_to_g1(uint8_t out[128], const uint8_t *in, size_t in_len)
{
    return map_precompile(out, in, in_len);
}
