/* How a budget of memory is spent on tables. The columns of the cell proofs gain most, and come first. A
 * quarter of the rest goes to commitments, and all that is left to multiples of the columns. */
#include "protocols/eth_kzg/eth_kzg.h"

enum {
    COLUMNS_BYTES = sizeof(ec_affine) * CELLS * CELL_ELEMENTS,
    LAGRANGE_BYTES = sizeof(ec_affine) * BLOB_ELEMENTS
};

void thimble_eth_kzg_free_tables(eth_tables *tables)
{
    EC_NAME(bases_free)(tables->lagrange);
    for (size_t k = 0; k < CELLS; k++)
        EC_NAME(bases_free)(tables->columns[k]);
}

/* Prepared bases are a copy, which is worth its memory only with a table. */
static void table_lagrange_vartime(eth_tables *tables, const thimble_eth_kzg *kzg, size_t budget, job *j)
{
    if (budget < (size_t)2 * LAGRANGE_BYTES)
        return;
    DELEGATE(j, EC_NAME(bases_new), &tables->lagrange, kzg->lagrange, BLOB_ELEMENTS, THIMBLE_BASES_DEFAULT);
    DELEGATE(j, EC_NAME(bases_precompute), tables->lagrange, budget - LAGRANGE_BYTES);
    tables->bytes += LAGRANGE_BYTES + EC_NAME(bases_table_bytes)(tables->lagrange);
}

typedef struct {
    eth_tables *tables;
    size_t budget; /* for each column */
    uint32_t workers;
    job *job;
} column_tabling;

static void column_task_vartime(void *context, size_t index, uint32_t worker)
{
    const column_tabling *t = context;
    const thimble_exec alone = thimble_job_delegate(t->job, worker, t->workers);

    job_fail(t->job, EC_NAME(bases_precompute)(t->tables->columns[index], t->budget, &alone));
    thimble_job_advance(t->job, 1);
}

static void make_tables_vartime(eth_tables *tables, const thimble_eth_kzg *kzg, size_t budget, job *j)
{
    thimble_eth_kzg_make_columns_vartime(tables, kzg, j);
    tables->bytes = COLUMNS_BYTES;
    table_lagrange_vartime(tables, kzg, (budget - tables->bytes) / 4, j);

    column_tabling t = {tables, (budget - tables->bytes) / CELLS, thimble_job_threads(j, CELLS), j};
    thimble_job_run(j, column_task_vartime, &t, CELLS, t.workers);
    for (size_t k = 0; k < CELLS; k++)
        tables->bytes += EC_NAME(bases_table_bytes)(tables->columns[k]);
}

thimble_status thimble_eth_kzg_precompute(thimble_eth_kzg *kzg, size_t table_bytes, const thimble_exec *exec)
{
    eth_tables tables = {0};
    job j;

    if (!kzg)
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, CELL_ELEMENTS + CELLS);
    if (table_bytes >= COLUMNS_BYTES)
        make_tables_vartime(&tables, kzg, table_bytes, &j);

    const thimble_status status = thimble_job_end(&j);
    thimble_eth_kzg_free_tables(status == THIMBLE_OK ? &kzg->tables : &tables);
    if (status == THIMBLE_OK)
        kzg->tables = tables;
    return status;
}

size_t thimble_eth_kzg_table_bytes(const thimble_eth_kzg *kzg)
{
    return kzg ? kzg->tables.bytes : 0;
}
