/* The text of a trusted setup, as bytes. */
#ifndef THIMBLE_PROTOCOLS_ETH_KZG_SETUP_TEXT_H
#define THIMBLE_PROTOCOLS_ETH_KZG_SETUP_TEXT_H

#include "protocols/eth_kzg/challenges.h"

enum { G2_POWERS = CELL_ELEMENTS + 1 };

typedef struct {
    uint8_t lagrange[BLOB_ELEMENTS * POINT_BYTES]; /* in natural order */
    uint8_t g2_powers[G2_POWERS * 2 * POINT_BYTES];
    uint8_t powers[BLOB_ELEMENTS * POINT_BYTES];
} setup_bytes;

/* Returns THIMBLE_ERR_LENGTH or THIMBLE_ERR_ENCODING, as thimble_eth_kzg_load describes. */
thimble_status thimble_eth_kzg_parse_vartime(setup_bytes *out, const char *text, size_t len);

#endif
