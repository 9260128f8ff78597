/* What the parts of Ethereum's KZG share: the setup's layout, and steps of a job that read and write bytes.
 */
#ifndef THIMBLE_PROTOCOLS_ETH_KZG_ETH_KZG_H
#define THIMBLE_PROTOCOLS_ETH_KZG_ETH_KZG_H

#include <thimble/kzg.h>

#include "core/job.h"
#include "curves/bls12_381/g1.h"
#include "protocols/eth_kzg/challenges.h"

typedef CURVE_NAME(kzg) kzg_setup;
typedef FR_NAME(domain) fr_domain;

/* What _precompute adds. Any of it may be missing. */
typedef struct {
    ec_bases *lagrange;
    ec_bases *columns[CELLS]; /* cell_proofs.c */
    size_t bytes;
} eth_tables;

/* Values are listed in bit-reversed order throughout. Cell k is then the coset of the 64th roots of unity by
 * a shift h(k), where X^64 has the one value h(k)^64. */
struct thimble_eth_kzg {
    ec_affine lagrange[BLOB_ELEMENTS], powers[BLOB_ELEMENTS];
    kzg_setup *for_points, *for_cells; /* verifiers, whose secrets are tau and tau^64 */

    fr_domain *blob, *extended, *shifted, *cell;   /* the third is the second, times RECOVERY_SHIFT */
    fr pair_inverses[BLOB_ELEMENTS / 2];           /* 1/x for the points x and -x at 2i and 2i + 1 */
    fr inverse_shifts[CELLS], shift_powers[CELLS]; /* 1/h(k) and h(k)^64 */

    eth_tables tables;
};

enum { RECOVERY_SHIFT = 7 }; /* no root of unity */

/* The proof of each cell of the polynomial with these BLOB_ELEMENTS coefficients. Advances the job by CELLS.
 */
void thimble_eth_kzg_prove_cells_vartime(uint8_t *proofs, const thimble_eth_kzg *kzg, const fr *coefficients,
                                         job *j);

/* Fill the columns, with no tables yet. Advances the job by CELL_ELEMENTS. */
void thimble_eth_kzg_make_columns_vartime(eth_tables *tables, const thimble_eth_kzg *kzg, job *j);

void thimble_eth_kzg_free_tables(eth_tables *tables);

static inline size_t bits_reversed(size_t index, unsigned bits)
{
    size_t reversed = 0;

    for (; bits > 0; bits--, index /= 2)
        reversed = 2 * reversed + index % 2;
    return reversed;
}

/* ---- Steps, each of which does nothing once the job has failed ---- */

/* Call a public function, whose last argument is an exec, with what is left of the job's resources. */
#define DELEGATE(j, function, ...)                                    \
    do {                                                              \
        const thimble_exec delegated = thimble_job_delegate(j, 0, 1); \
                                                                      \
        if (job_ok(j))                                                \
            job_fail(j, (function)(__VA_ARGS__, &delegated));         \
    } while (0)

/* Exactly count items of this size. */
static inline void require_bytes(job *j, const void *bytes, size_t len, size_t count, size_t size)
{
    job_require(j, len % size == 0 && len / size == count, THIMBLE_ERR_LENGTH);
    job_require(j, bytes || len == 0, THIMBLE_ERR_ARGUMENT);
}

static inline void read_scalars(job *j, fr *out, const uint8_t *bytes, size_t count)
{
    if (job_ok(j))
        job_fail(j, FR_NAME(from_bytes_array)(out, count, bytes, count * SCALAR_BYTES));
}

static inline void write_point(uint8_t *out, const ec_point *p, job *j)
{
    ec_affine affine;

    if (!job_ok(j))
        return;
    ec_to_affine(&affine, p);
    job_fail(j, EC_NAME(encode)(out, POINT_BYTES, &affine, THIMBLE_COMPRESSED));
}

/* The check of many points hashes them all, so its seed need not be secret. */
static inline void read_points(job *j, ec_affine *out, const uint8_t *bytes, size_t count)
{
    static const uint8_t seed[THIMBLE_SEED_BYTES];

    DELEGATE(j, EC_NAME(decode_array_seeded), out, NULL, count, bytes, count * POINT_BYTES,
             THIMBLE_COMPRESSED, seed);
}

/* An output, which may be NULL, is zero after a failure. */
static inline void clear_if_failed(uint8_t *out, size_t len, thimble_status status)
{
    if (out && status != THIMBLE_OK)
        memset(out, 0, len);
}

#endif
