/* Writes a Groth16 key of any curve as a .zkey. The points that thimble does not read are the identity. */
#ifndef THIMBLE_TEST_PROTOCOLS_ZKEY_WRITER_H
#define THIMBLE_TEST_PROTOCOLS_ZKEY_WRITER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ZKEY_ODD,
    ZKEY_PROTOCOL,
    ZKEY_HEADER,
    ZKEY_INPUTS,
    ZKEY_TERMS,
    ZKEY_A,
    ZKEY_B_IN_G1,
    ZKEY_B,
    ZKEY_SECRETS,
    ZKEY_H,
    ZKEY_KINDS
};

/* Sections of these kinds, as digits. ZKEY_ODD is skipped by a reader, and misaligns what follows it. Returns
 * the length, and tells where the contents of each kind start. If out is NULL, it only measures. */
size_t write_zkey(uint8_t *out, size_t start[ZKEY_KINDS], const void *key, const char *kinds);

#ifdef __cplusplus
}
#endif

#endif
