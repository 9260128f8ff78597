/* A setup of known tau, and a blob with all that belongs to it. */
#ifndef THIMBLE_TEST_FUZZ_HONEST_BLOB_H
#define THIMBLE_TEST_FUZZ_HONEST_BLOB_H

#include "fuzz.h"
#include "protocols/eth_setup.h"

extern thimble_eth_kzg *kzg;

/* The blob is the first half of the cells. Its degree is below 128, so every cell has the same proof. */
extern uint8_t cells[CELLS][CELL], commitment[POINT], blob_proof[POINT], cell_proof[POINT];

/* Only the first call does anything. */
void make_honest_blob(void);

/* Sets of statuses. An input with several faults may earn the status of any. */
typedef unsigned faults;
#define FAULT(status) (1U << (status) & ~(1U << THIMBLE_OK))

/* What is wrong with the bytes, which should be n scalars or n points. */
faults faults_of_scalars(const uint8_t *bytes, size_t len, size_t n);
faults faults_of_points(const uint8_t *bytes, size_t len, size_t n);

static inline void expect_verdict(thimble_status status, faults found, bool is_true)
{
    EXPECT(found ? found & FAULT(status) : status == (is_true ? THIMBLE_OK : THIMBLE_ERR_VERIFY));
}

#endif
