/* BLS signatures with keys in G2: all that needs neither heap nor threads. */
#include "protocols/bls/min_sig.h"

#include "protocols/bls/points.inc"
#include "protocols/bls/sign.inc"
#include "protocols/bls/verify.inc"
