/* What every user of a BLS secret key needs. */
#ifndef THIMBLE_PROTOCOLS_BLS_SECRET_KEY_H
#define THIMBLE_PROTOCOLS_BLS_SECRET_KEY_H

#include <thimble/bls.h>

#include "core/ct.h"
#include "curves/bls12_381/curve.h"

/* Out of line, so that no limb stays in a register that its caller has to save. */
bool thimble_bls_is_valid_secret(const thimble_bls_secret_key *secret);

/* Leave a key or signature of either kind invalid, and pass the failure on. */
static inline thimble_status refuse(void *out, size_t size, thimble_status failure)
{
    memset(out, 0xFF, size);
    return failure;
}

#endif
