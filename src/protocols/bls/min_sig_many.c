/* BLS signatures with keys in G2: the functions that take a thimble_exec. */
#include "curves/bls12_381/g1.h"
#include "protocols/bls/min_sig.h"

#include "protocols/bls/weighted_sum.inc"
#include "protocols/bls/threshold.inc"
#include "protocols/bls/verify_many.inc"
