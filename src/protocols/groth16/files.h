/* Keys in files: snarkjs's .zkey, and our own format. docs/groth16.md specifies both. */
#ifndef THIMBLE_PROTOCOLS_GROTH16_FILES_H
#define THIMBLE_PROTOCOLS_GROTH16_FILES_H

#include "protocols/circom/sections.h"
#include "protocols/groth16/key.h"

/* A file whose framing is right. */
typedef struct {
    key_shape shape;
    reader whole;
    const uint8_t *points[PARTS];

    const uint8_t *domain; /* the root and the shift; NULL for a .zkey, which leaves them unsaid */
    reader system;
    uint32_t constraints, coefficients, terms; /* a .zkey tells only the last */
    bool has_c;
} key_file;

/* Check a file's framing. They fail as <thimble/groth16.h> says. */
thimble_status thimble_groth16_zkey_open(key_file *out, const key_curve *curve, const uint8_t *in,
                                         size_t len);
thimble_status thimble_groth16_file_open(key_file *out, const key_curve *curve, const uint8_t *in,
                                         size_t len);

/* Allocate contents that are all zero, and fill in all but the points, as a step of a job. They advance it by
 * the file's length at most. */
void thimble_groth16_zkey_read(key_contents *key, const key_file *file, job *j);
void thimble_groth16_file_read(key_contents *key, const key_file *file, job *j);

/* _key_encoded_size and _key_encode. The key may be NULL. */
size_t thimble_groth16_file_size(const key_contents *key);
thimble_status thimble_groth16_file_write(uint8_t *out, size_t len, const key_contents *key,
                                          const thimble_exec *exec);

#endif
