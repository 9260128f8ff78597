/* A threshold signature from its shares, by Lagrange's interpolation at zero.
 *
 * Needs: weighted_sum.inc.
 */

typedef struct {
    const fr *x;
    size_t n;
    fr product; /* of every x */
} identifiers;

/* weight i = product / (x_i times every other x_k - x_i), which divides by zero just when x_i is zero or
 * repeated. */
static void lagrange_weights(fr *weights, size_t first, size_t count, const void *context, job *j)
{
    const identifiers *ids = context;

    for (size_t i = 0; i < count; i++) {
        const fr *own = &ids->x[first + i];
        fr difference;

        weights[i] = *own;
        for (const fr *other = ids->x; other < ids->x + ids->n; other++) {
            if (other == own)
                continue;
            FR_NAME(sub)(&difference, other, own);
            FR_NAME(mul)(&weights[i], &weights[i], &difference);
        }
        job_require(j, !FR_NAME(is_zero)(&weights[i]), THIMBLE_ERR_ARGUMENT);
    }
    FR_NAME(inv_array)(weights, weights, count);
    FR_NAME(scale_array)(weights, weights, &ids->product, count);
}

thimble_status BLS_NAME(signature_recover)(bls_signature *out, const bls_signature *shares, const fr *ids,
                                           size_t n, const thimble_exec *exec)
{
    identifiers all = {ids, n, FR_ONE};
    signature_affine sum;
    job j;

    thimble_job_begin(&j, exec, n);
    job_require(&j, n > 0, THIMBLE_ERR_LENGTH);
    job_require_array(&j, ids, n, sizeof *ids);
    require_signatures_vartime(&j, shares, n);
    for (size_t i = 0; i < n && job_ok(&j); i++) {
        if (fr_is_reduced(&ids[i]))
            FR_NAME(mul)(&all.product, &all.product, &ids[i]);
        else
            job_fail(&j, THIMBLE_ERR_ARGUMENT);
    }
    weighted_sum_vartime(&sum, shares, n, lagrange_weights, &all, &j);

    const thimble_status status = thimble_job_end(&j);
    if (status != THIMBLE_OK)
        return refuse(out, sizeof *out, status);
    out->point = sum;
    return THIMBLE_OK;
}
