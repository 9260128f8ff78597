/* The layout of EIP-2537.
 *
 * Needs: the header of either group of bls12_381.
 */
#ifndef THIMBLE_PROTOCOLS_EVM_BLS12_H
#define THIMBLE_PROTOCOLS_EVM_BLS12_H

enum { PADDING_BYTES = 16, HIGHEST_FIRST = 0 };

#include "protocols/evm/coordinates.h"

#endif
