/* BLS signatures with keys in G1: the functions that take a thimble_exec. */
#include "curves/bls12_381/g2.h"
#include "protocols/bls/min_pk.h"

#include "protocols/bls/weighted_sum.inc"
#include "protocols/bls/threshold.inc"
#include "protocols/bls/verify_many.inc"
