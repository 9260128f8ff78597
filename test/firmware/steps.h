/* The steps that the probe can take. Each is a call or two of the library, on objects that are static, so
 * that they outlast it and do not count as its stack. */
#ifndef THIMBLE_TEST_FIRMWARE_STEPS_H
#define THIMBLE_TEST_FIRMWARE_STEPS_H

#include <thimble/thimble.h>

typedef struct {
    size_t len;
    uint8_t bytes[96];
} buffer;

extern buffer input, output;

/* clang-format off */
#define SIGNATURE_STEPS(X, variant) \
    X(variant##_key) X(variant##_encode_key) X(variant##_decode_key) \
    X(variant##_sign) X(variant##_encode_signature) X(variant##_decode_signature) X(variant##_verify) \
    X(variant##_key_blinded) X(variant##_sign_blinded)

#define CURVE_STEPS(X, curve) \
    X(curve##_load_point) X(curve##_load_scalar) X(curve##_mul) X(curve##_mul_blinded) \
    X(curve##_save_point)

#define EACH_STEP(X) \
    X(generate) X(derive) X(load_secret) X(save_secret) X(load_seed) \
    SIGNATURE_STEPS(X, min_pk) SIGNATURE_STEPS(X, min_sig) \
    CURVE_STEPS(X, jubjub) CURVE_STEPS(X, pallas) CURVE_STEPS(X, bandersnatch) \
    X(planted_branch) X(planted_index) X(planted_multiply) X(planted_division) X(planted_copy) \
    X(planted_residue)
/* clang-format on */

#define DECLARE_STEP(name) thimble_status step_##name(void);
EACH_STEP(DECLARE_STEP)

#endif
