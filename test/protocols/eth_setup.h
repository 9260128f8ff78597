/* The text of a setup for Ethereum's KZG, whose secret is known. */
#ifndef THIMBLE_TEST_PROTOCOLS_ETH_SETUP_H
#define THIMBLE_TEST_PROTOCOLS_ETH_SETUP_H

#include <thimble/bls12_381.h>
#include <thimble/eth_kzg.h>

#define BLS(name) thimble_bls12_381_##name
#define KZG(name) thimble_eth_kzg_##name

typedef BLS(fr) fr;

enum { N = 4096, G2_POWERS = 65, BLOB = 32 * N, CELL = 2048, CELLS = 128, POINT = 48, MIB = 1 << 20 };

static const thimble_exec alone = {.size = sizeof alone, .threads = 1, .memory_limit = 2 * MIB};

extern fr tau;
extern uint8_t lagrange[N][POINT], powers[N][POINT], g2_powers[G2_POWERS][2 * POINT];
extern char text[MIB];

/* Up to N multiples of the generator of G1, compressed. */
void encode_multiples(uint8_t out[][POINT], const fr *scalars, size_t n);

/* The points for tau = 1 / inverse. If wrong < N, that power in G1 is another, and the Lagrange points
 * follow. */
void make_points(uint64_t inverse, size_t wrong);

/* Spell those points in `text`, and return its length. */
size_t write_text(bool untidy);

#endif
