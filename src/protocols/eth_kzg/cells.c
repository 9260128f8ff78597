/* The cells of a blob, from the blob or from half of them. */
#include "protocols/eth_kzg/eth_kzg.h"

/* From the EXTENDED_ELEMENTS coefficients in `block` to the outputs. Releases the block, and ends the job. */
static thimble_status finish_cells_vartime(uint8_t *cells, uint8_t *proofs, const thimble_eth_kzg *kzg,
                                           const job_block *block, job *j)
{
    fr *values = (void *)block->bytes;

    if (values && proofs)
        thimble_eth_kzg_prove_cells_vartime(proofs, kzg, values, j);
    if (values)
        DELEGATE(j, FR_NAME(domain_fft), values, kzg->extended, THIMBLE_BIT_REVERSED_ORDER);
    if (job_ok(j))
        FR_NAME(to_bytes_array)(cells, values, EXTENDED_ELEMENTS);
    thimble_job_release(j, block);

    const thimble_status status = thimble_job_end(j);
    clear_if_failed(cells, THIMBLE_ETH_KZG_ALL_CELLS_BYTES, status);
    clear_if_failed(proofs, THIMBLE_ETH_KZG_ALL_PROOFS_BYTES, status);
    return status;
}

/* EXTENDED_ELEMENTS zeros, unless the job has failed. */
static job_block take_values(job *j)
{
    const job_block block = thimble_job_take(j, EXTENDED_ELEMENTS * sizeof(fr));

    if (block.bytes)
        memset(block.bytes, 0, EXTENDED_ELEMENTS * sizeof(fr));
    return block;
}

thimble_status thimble_eth_kzg_compute_cells(uint8_t cells[THIMBLE_ETH_KZG_ALL_CELLS_BYTES],
                                             uint8_t proofs[THIMBLE_ETH_KZG_ALL_PROOFS_BYTES],
                                             const thimble_eth_kzg *kzg, const uint8_t *blob, size_t blob_len,
                                             const thimble_exec *exec)
{
    job j;

    thimble_job_begin(&j, exec, CELLS + 1);
    job_require(&j, cells && kzg, THIMBLE_ERR_ARGUMENT);
    require_bytes(&j, blob, blob_len, 1, BLOB_BYTES);

    const job_block block = take_values(&j);
    fr *values = (void *)block.bytes;
    if (values) {
        read_scalars(&j, values, blob, BLOB_ELEMENTS);
        DELEGATE(&j, FR_NAME(domain_ifft), values, kzg->blob, THIMBLE_BIT_REVERSED_ORDER);
    }
    return finish_cells_vartime(cells, proofs, kzg, &block, &j);
}

/* Z is the product of X^64 - h(m)^64 over the missing cells m, so it has one value on each cell, also where
 * the domain is shifted. These are its values where X^64 is factor h(k)^64. */
static void vanishing_values_vartime(fr z[CELLS], const thimble_eth_kzg *kzg, const bool is_known[CELLS],
                                     const fr *factor)
{
    fr shifted[CELLS], difference;

    FR_NAME(scale_array)(shifted, kzg->shift_powers, factor, CELLS);
    for (size_t k = 0; k < CELLS; k++)
        z[k] = FR_ONE;
    for (size_t m = 0; m < CELLS; m++) {
        for (size_t k = 0; k < CELLS && !is_known[m]; k++) {
            FR_NAME(sub)(&difference, &shifted[k], &kzg->shift_powers[m]);
            FR_NAME(mul)(&z[k], &z[k], &difference);
        }
    }
}

static void scale_cells(fr *values, const fr factors[CELLS])
{
    for (size_t k = 0; k < CELLS; k++, values += CELL_ELEMENTS)
        FR_NAME(scale_array)(values, values, &factors[k], CELL_ELEMENTS);
}

/* From the known values, with zeros for the rest, to the coefficients of f. The values of f Z are all known,
 * and Z has no zero on the shifted domain, so it can be divided out there. */
static void interpolate_vartime(fr *values, const thimble_eth_kzg *kzg, const bool is_known[CELLS], job *j)
{
    fr z[CELLS], factor;

    vanishing_values_vartime(z, kzg, is_known, &FR_ONE);
    scale_cells(values, z);
    DELEGATE(j, FR_NAME(domain_ifft), values, kzg->extended, THIMBLE_BIT_REVERSED_ORDER);
    DELEGATE(j, FR_NAME(domain_fft), values, kzg->shifted, THIMBLE_BIT_REVERSED_ORDER);

    FR_NAME(from_u64)(&factor, RECOVERY_SHIFT);
    for (size_t i = 0; i < LOG_CELL; i++)
        FR_NAME(sqr)(&factor, &factor);
    vanishing_values_vartime(z, kzg, is_known, &factor);
    FR_NAME(inv_array)(z, z, CELLS);
    scale_cells(values, z);
    DELEGATE(j, FR_NAME(domain_ifft), values, kzg->shifted, THIMBLE_BIT_REVERSED_ORDER);
}

thimble_status thimble_eth_kzg_recover_cells(uint8_t cells[THIMBLE_ETH_KZG_ALL_CELLS_BYTES],
                                             uint8_t proofs[THIMBLE_ETH_KZG_ALL_PROOFS_BYTES],
                                             const thimble_eth_kzg *kzg, const uint64_t *indices,
                                             size_t count, const uint8_t *known, size_t known_len,
                                             const thimble_exec *exec)
{
    bool is_known[CELLS] = {false};
    job j;

    thimble_job_begin(&j, exec, CELLS + 1);
    job_require(&j, cells && kzg, THIMBLE_ERR_ARGUMENT);
    job_require(&j, count >= CELLS / 2 && count <= CELLS, THIMBLE_ERR_LENGTH);
    job_require_array(&j, indices, count, sizeof *indices);
    require_bytes(&j, known, known_len, count, CELL_BYTES);
    for (size_t i = 0; i < count && job_ok(&j); i++)
        job_require(&j, indices[i] < CELLS && (i == 0 || indices[i] > indices[i - 1]), THIMBLE_ERR_ARGUMENT);

    const job_block block = take_values(&j);
    fr *values = (void *)block.bytes;
    for (size_t i = 0; i < count && values; i++) {
        is_known[indices[i]] = true;
        read_scalars(&j, values + indices[i] * CELL_ELEMENTS, known + i * CELL_BYTES, CELL_ELEMENTS);
    }
    if (values && job_ok(&j))
        interpolate_vartime(values, kzg, is_known, &j);
    return finish_cells_vartime(cells, proofs, kzg, &block, &j);
}
