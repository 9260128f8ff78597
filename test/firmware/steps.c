#include "steps.h"

#include <thimble/bandersnatch.h>
#include <thimble/bls.h>
#include <thimble/jubjub.h>
#include <thimble/pallas.h>

#include "board.h"

buffer input, output;

static thimble_bls_secret_key secret;
static uint8_t seed[THIMBLE_SEED_BYTES]; /* for blinding */

thimble_status step_generate(void)
{
    return thimble_bls_secret_key_generate(&secret, input.bytes, input.len, NULL, 0);
}

thimble_status step_derive(void)
{
    uint32_t index = 0;

    for (size_t i = 0; i < input.len; i++)
        index = index << 8 | input.bytes[i];
    return thimble_bls_secret_key_derive(&secret, &secret, index);
}

thimble_status step_load_secret(void)
{
    return thimble_bls_secret_key_from_bytes(&secret, input.bytes, input.len);
}

thimble_status step_save_secret(void)
{
    output.len = THIMBLE_BLS_SECRET_KEY_BYTES;
    return thimble_bls_secret_key_to_bytes(output.bytes, &secret);
}

thimble_status step_load_seed(void)
{
    memcpy(seed, input.bytes, sizeof seed);
    return THIMBLE_OK;
}

#define JOIN(a, b, c) a##b##_##c
#define NAME(prefix, subject, name) JOIN(prefix, subject, name)
#define STEP(name) NAME(step_, SUBJECT, name)
#define OWN(name) NAME(the_, SUBJECT, name)

#define API(name) NAME(thimble_bls_, SUBJECT, name)
#define SUBJECT min_pk
#include "signature_steps.inc"
#define SUBJECT min_sig
#include "signature_steps.inc"
#undef API

#define API(name) NAME(thimble_, SUBJECT, name)
#define SUBJECT jubjub
#include "curve_steps.inc"
#define SUBJECT pallas
#include "curve_steps.inc"
#define SUBJECT bandersnatch
#include "curve_steps.inc"
