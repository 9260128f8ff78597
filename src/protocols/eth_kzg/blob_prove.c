/* Commitments to blobs, and proofs of their values. */
#include "protocols/eth_kzg/eth_kzg.h"

static void commit_to_values_vartime(uint8_t *out, const thimble_eth_kzg *kzg, const fr *values, job *j)
{
    ec_point sum;

    if (kzg->tables.lagrange)
        DELEGATE(j, EC_NAME(bases_msm_vartime), &sum, kzg->tables.lagrange, values, BLOB_ELEMENTS);
    else
        DELEGATE(j, EC_NAME(msm_vartime), &sum, kzg->lagrange, values, BLOB_ELEMENTS);
    write_point(out, &sum, j);
}

/* From the values of f to those of (f - y)/(X - z), where y = f(z). Going by the coefficients costs little
 * beside the commitment, and makes no special case of a z in the domain. */
static void divide_values(fr *values, fr *y, const thimble_eth_kzg *kzg, const fr *z, job *j)
{
    DELEGATE(j, FR_NAME(domain_ifft), values, kzg->blob, THIMBLE_BIT_REVERSED_ORDER);
    if (!job_ok(j))
        return;
    FR_NAME(poly_divide_linear)(values, y, values, BLOB_ELEMENTS, z);
    memset(&values[BLOB_ELEMENTS - 1], 0, sizeof *values);
    DELEGATE(j, FR_NAME(domain_fft), values, kzg->blob, THIMBLE_BIT_REVERSED_ORDER);
}

static void begin(job *j, const uint8_t *out, const thimble_eth_kzg *kzg, const uint8_t *blob,
                  size_t blob_len, const thimble_exec *exec)
{
    thimble_job_begin(j, exec, 1);
    job_require(j, out && kzg, THIMBLE_ERR_ARGUMENT);
    require_bytes(j, blob, blob_len, 1, BLOB_BYTES);
}

/* Commit to the blob, or with a z to its quotient, and end the job. */
static thimble_status finish_vartime(uint8_t *out, fr *y, const thimble_eth_kzg *kzg, const uint8_t *blob,
                                     const fr *z, job *j)
{
    const job_block block = thimble_job_take(j, BLOB_ELEMENTS * sizeof(fr));
    fr *values = (void *)block.bytes;

    if (values) {
        read_scalars(j, values, blob, BLOB_ELEMENTS);
        if (z)
            divide_values(values, y, kzg, z, j);
        commit_to_values_vartime(out, kzg, values, j);
    }
    thimble_job_release(j, &block);

    const thimble_status status = thimble_job_end(j);
    clear_if_failed(out, POINT_BYTES, status);
    return status;
}

thimble_status thimble_eth_kzg_commit(uint8_t commitment[48], const thimble_eth_kzg *kzg, const uint8_t *blob,
                                      size_t blob_len, const thimble_exec *exec)
{
    job j;

    begin(&j, commitment, kzg, blob, blob_len, exec);
    return finish_vartime(commitment, NULL, kzg, blob, NULL, &j);
}

thimble_status thimble_eth_kzg_prove(uint8_t proof[48], uint8_t y[32], const thimble_eth_kzg *kzg,
                                     const uint8_t *blob, size_t blob_len, const uint8_t *z, size_t z_len,
                                     const thimble_exec *exec)
{
    fr point, value;
    job j;

    begin(&j, proof, kzg, blob, blob_len, exec);
    job_require(&j, y != NULL, THIMBLE_ERR_ARGUMENT);
    job_fail(&j, FR_NAME(from_bytes)(&point, z, z_len));

    const thimble_status status = finish_vartime(proof, &value, kzg, blob, &point, &j);
    if (status == THIMBLE_OK)
        FR_NAME(to_bytes)(y, &value);
    clear_if_failed(y, SCALAR_BYTES, status);
    return status;
}

thimble_status thimble_eth_kzg_prove_blob(uint8_t proof[48], const thimble_eth_kzg *kzg, const uint8_t *blob,
                                          size_t blob_len, const uint8_t *commitment, size_t commitment_len,
                                          const thimble_exec *exec)
{
    ec_affine decoded;
    fr z = FR_ONE, y;
    job j;

    begin(&j, proof, kzg, blob, blob_len, exec);
    job_fail(&j, EC_NAME(decode)(&decoded, commitment, commitment_len, THIMBLE_COMPRESSED));
    if (job_ok(&j))
        thimble_eth_kzg_blob_challenge(&z, blob, commitment);
    return finish_vartime(proof, &y, kzg, blob, &z, &j);
}
