/* The pairing check of EIP-2537. */
#include "curves/bls12_381/g1.h"
#include "protocols/evm/bls12.h"

#include "protocols/evm/pairing.inc"

thimble_status thimble_evm_bls12_pairing(uint8_t out[32], const uint8_t *in, size_t in_len)
{
    return pairing_precompile_vartime(out, in, in_len, false);
}
