/* The proofs of all cells at once: Feist and Khovratovich, "Fast amortized KZG proofs".
 *
 * A cell's proof commits to f divided by X^64 - c, rounded down, which is the sum of c^(d - 1) floor(f /
 * X^(64 d)) over 0 < d < 64. The c are the 128th roots of unity, so the proofs are an FFT of the commitments
 * T(d) to those *tails* of f.
 *
 * Without tables, each tail is an MSM. With them, write an exponent as o + 64 m. Then T(d) sums, over the
 * offsets o, the correlations of the coefficients f(o + 64 m) with the powers [tau^(o + 64 m)]. A transform
 * of size 128 turns each into products, and *column* k holds entry k of the transformed powers of every
 * offset. That leaves one MSM of 64 points for each column, and an inverse FFT.
 */
#include "protocols/eth_kzg/eth_kzg.h"

enum { TAILS = BLOB_ELEMENTS / CELL_ELEMENTS };

static void find_inverse_root(fr *r, job *j)
{
    job_fail(j, FR_NAME(root_of_unity)(r, LOG_CELLS));
    FR_NAME(inv)(r, r);
}

typedef struct {
    const thimble_eth_kzg *kzg;
    ec_affine (*columns)[CELL_ELEMENTS];
    fr inverse_root;
    uint32_t workers;
    job *job;
} column_making;

/* A correlation takes the transform of one side by the inverse root. */
static void offset_task_vartime(void *context, size_t offset, uint32_t worker)
{
    const column_making *c = context;
    const thimble_exec alone = thimble_job_delegate(c->job, worker, c->workers);
    ec_affine row[CELLS];

    memset(row, 0, sizeof row);
    for (size_t m = 0; m < TAILS; m++)
        row[m] = c->kzg->powers[offset + m * CELL_ELEMENTS];
    job_fail(c->job, EC_NAME(fft_vartime)(row, LOG_CELLS, &c->inverse_root, &alone));
    for (size_t k = 0; k < CELLS; k++)
        c->columns[k][offset] = row[k];
    thimble_job_advance(c->job, 1);
}

void thimble_eth_kzg_make_columns_vartime(eth_tables *tables, const thimble_eth_kzg *kzg, job *j)
{
    column_making c = {.kzg = kzg, .workers = thimble_job_threads(j, CELL_ELEMENTS), .job = j};
    const job_block block = thimble_job_take(j, CELLS * sizeof *c.columns);

    c.columns = (void *)block.bytes;
    find_inverse_root(&c.inverse_root, j);
    thimble_job_run(j, offset_task_vartime, &c, CELL_ELEMENTS, c.workers);
    for (size_t k = 0; k < CELLS && c.columns; k++)
        DELEGATE(j, EC_NAME(bases_new), &tables->columns[k], c.columns[k], CELL_ELEMENTS,
                 THIMBLE_BASES_DEFAULT);
    thimble_job_release(j, &block);
}

typedef struct {
    const thimble_eth_kzg *kzg;
    const fr *coefficients;
    uint32_t workers;
    job *job;

    ec_point sums[CELLS];
    ec_affine points[CELLS];
    fr scalars[CELLS][CELL_ELEMENTS]; /* by column */
} proving;

static void tail_task_vartime(void *context, size_t index, uint32_t worker)
{
    proving *p = context;
    const thimble_exec alone = thimble_job_delegate(p->job, worker, p->workers);
    const size_t first = (index + 1) * CELL_ELEMENTS;

    job_fail(p->job, EC_NAME(msm_vartime)(&p->sums[index + 1], p->kzg->powers, p->coefficients + first,
                                          BLOB_ELEMENTS - first, &alone));
    thimble_job_advance(p->job, 2);
}

/* These two leave T(d) in points[d]. */
static void tails_by_msms_vartime(proving *p)
{
    thimble_job_run(p->job, tail_task_vartime, p, TAILS - 1, p->workers);
    if (job_ok(p->job))
        ec_to_affine_array(p->points + 1, p->sums + 1, TAILS - 1);
}

static void column_task_vartime(void *context, size_t k, uint32_t worker)
{
    proving *p = context;
    const thimble_exec alone = thimble_job_delegate(p->job, worker, p->workers);

    job_fail(p->job, EC_NAME(bases_msm_vartime)(&p->sums[k], p->kzg->tables.columns[k], p->scalars[k],
                                                CELL_ELEMENTS, &alone));
    thimble_job_advance(p->job, 1);
}

/* The inverse FFT's factor of 1/128 is cheapest on the scalars. */
static void tails_by_columns_vartime(proving *p)
{
    job *j = p->job;
    fr row[CELLS], factor;

    FR_NAME(from_u64)(&factor, CELLS);
    FR_NAME(inv)(&factor, &factor);
    for (size_t offset = 0; offset < CELL_ELEMENTS; offset++) {
        memset(row, 0, sizeof row);
        for (size_t m = 0; m < TAILS; m++)
            FR_NAME(mul)(&row[m], &p->coefficients[offset + m * CELL_ELEMENTS], &factor);
        DELEGATE(j, FR_NAME(fft), row, LOG_CELLS);
        for (size_t k = 0; k < CELLS; k++)
            p->scalars[k][offset] = row[k];
    }
    thimble_job_run(j, column_task_vartime, p, CELLS, p->workers);
    if (job_ok(j))
        ec_to_affine_array(p->points, p->sums, CELLS);
    find_inverse_root(&factor, j);
    DELEGATE(j, EC_NAME(fft_vartime), p->points, LOG_CELLS, &factor);
}

void thimble_eth_kzg_prove_cells_vartime(uint8_t *proofs, const thimble_eth_kzg *kzg, const fr *coefficients,
                                         job *j)
{
    const job_block block = thimble_job_take(j, sizeof(proving));
    proving *p = (void *)block.bytes;

    if (!p)
        return;
    p->kzg = kzg;
    p->coefficients = coefficients;
    p->workers = thimble_job_threads(j, TAILS - 1);
    p->job = j;
    (kzg->tables.columns[0] ? tails_by_columns_vartime : tails_by_msms_vartime)(p);

    memmove(p->points, p->points + 1, (TAILS - 1) * sizeof *p->points);
    memset(p->points + TAILS - 1, 0, (CELLS - TAILS + 1) * sizeof *p->points);
    DELEGATE(j, EC_NAME(fft_vartime), p->points, LOG_CELLS, NULL);
    for (size_t k = 0; k < CELLS && job_ok(j); k++)
        job_fail(j, EC_NAME(encode)(proofs + k * POINT_BYTES, POINT_BYTES,
                                    &p->points[bits_reversed(k, LOG_CELLS)], THIMBLE_COMPRESSED));
    thimble_job_release(j, &block);
}
