/* KZG's prover. A proof that f(z) = y is the commitment to (f - y)/(X - z).
 *
 * Needs: kzg_common.inc.
 */

/* Polynomials to be divided by X - z, after summing them with the powers of gamma. */
typedef struct {
    const fr *const *polynomials;
    const size_t *lengths;
    size_t count;
    fr z, gamma;
    fr running; /* the quotient's latest coefficient, and in the end the remainder */
} division;

/* What can be refused without reading a coefficient. *longest is the most that a polynomial has. */
static thimble_status check_shapes(size_t *longest, const kzg_setup *kzg, const fr *const *polynomials,
                                   const size_t *lengths, size_t count)
{
    *longest = 0;
    if (!kzg || (count > 0 && (!polynomials || !lengths)))
        return THIMBLE_ERR_ARGUMENT;
    if (count > PTRDIFF_MAX / sizeof(ec_affine))
        return THIMBLE_ERR_LENGTH;
    for (size_t k = 0; k < count; k++) {
        if (lengths[k] > kzg->n)
            return THIMBLE_ERR_LENGTH;
        if (lengths[k] > 0 && !polynomials[k])
            return THIMBLE_ERR_ARGUMENT;
        *longest = MAX(*longest, lengths[k]);
    }
    return THIMBLE_OK;
}

/* The sum's `count` coefficients from this degree up. */
static void sum_coefficients(fr *sum, const division *d, size_t degree, size_t count)
{
    fr weight = d->gamma, term;

    memset(sum, 0, count * sizeof *sum);
    for (size_t k = d->count; k-- > 0;) {
        const bool is_last = k + 1 == d->count; /* and so has the weight 1 */

        for (size_t i = 0; i < count && degree + i < d->lengths[k]; i++) {
            term = d->polynomials[k][degree + i];
            if (!is_last)
                FR_NAME(mul)(&term, &term, &weight);
            FR_NAME(add)(&sum[i], &sum[i], &term);
        }
        if (!is_last)
            FR_NAME(mul)(&weight, &weight, &d->gamma);
    }
}

/* Synthetic division is Horner's rule, whose running values are the quotient's coefficients. */
static void next_of_quotient(fr *scalars, void *context, size_t first, size_t count)
{
    division *d = context;

    sum_coefficients(scalars, d, first, count);
    FR_NAME(horner)(scalars, &d->running, scalars, count, &d->z);
}

static void commit_to_quotient_vartime(ec_point *r, const kzg_setup *kzg, division *d, size_t longest, job *j)
{
    const size_t degree = longest - (longest > 0);

    sum_coefficients(&d->running, d, degree, 1);
    weighted_sum_vartime(r, kzg->powers, degree, next_of_quotient, d, j);
}

/* End the job, and give the point or an invalid one. */
static thimble_status finish_point(ec_affine *out, const ec_point *p, job *j)
{
    const thimble_status status = thimble_job_end(j);

    if (status == THIMBLE_OK)
        ec_to_affine(out, p);
    else
        ec_affine_invalidate(out);
    return status;
}

thimble_status KZG_NAME(commit_vartime)(ec_affine *commitment, const kzg_setup *kzg, const fr *polynomial,
                                        size_t n, const thimble_exec *exec)
{
    ec_point sum;
    size_t longest;
    job j;

    thimble_job_begin(&j, exec, n);
    job_fail(&j, check_shapes(&longest, kzg, &polynomial, &n, 1));
    require_reduced(&j, polynomial, n);
    ec_identity(&sum);
    if (job_ok(&j))
        EC_NAME(msm_step_vartime)(&sum, kzg->powers, polynomial, n, &j);
    return finish_point(commitment, &sum, &j);
}

thimble_status KZG_NAME(open_vartime)(ec_affine *proof, fr *value, const kzg_setup *kzg, const fr *polynomial,
                                      size_t n, const fr *z, const thimble_exec *exec)
{
    division d = {.polynomials = &polynomial, .lengths = &n, .count = 1, .z = *z};
    ec_point sum;
    size_t longest;
    job j;

    thimble_job_begin(&j, exec, n);
    job_fail(&j, check_shapes(&longest, kzg, &polynomial, &n, 1));
    require_reduced(&j, z, 1);
    require_reduced(&j, polynomial, n);
    ec_identity(&sum);
    if (job_ok(&j))
        commit_to_quotient_vartime(&sum, kzg, &d, longest, &j);

    const thimble_status status = finish_point(proof, &sum, &j);
    *value = status == THIMBLE_OK ? d.running : (fr){{0}};
    return status;
}

thimble_status KZG_NAME(batch_open_vartime)(ec_affine *proof, fr *values, const kzg_setup *kzg,
                                            const fr *const *polynomials, const size_t *lengths,
                                            const ec_affine *commitments, size_t count, const fr *z,
                                            const thimble_exec *exec)
{
    division d = {.polynomials = polynomials, .lengths = lengths, .count = count, .z = *z};
    ec_point sum;
    size_t longest = 0;
    job j;

    thimble_status status = count > 0 && (!values || !commitments)
                                ? THIMBLE_ERR_ARGUMENT
                                : check_shapes(&longest, kzg, polynomials, lengths, count);
    if (status != THIMBLE_OK) {
        ec_affine_invalidate(proof);
        return status;
    }

    thimble_job_begin(&j, exec, longest);
    require_reduced(&j, z, 1);
    require_valid(&j, commitments, count);
    for (size_t k = 0; k < count; k++)
        require_reduced(&j, polynomials[k], lengths[k]);
    ec_identity(&sum);
    if (job_ok(&j)) {
        for (size_t k = 0; k < count; k++)
            FR_NAME(poly_evaluate)(&values[k], polynomials[k], lengths[k], &d.z);
        batch_challenge(&d.gamma, kzg, commitments, &d.z, values, count, &j);
        commit_to_quotient_vartime(&sum, kzg, &d, longest, &j);
    }

    status = finish_point(proof, &sum, &j);
    if (status != THIMBLE_OK && count > 0)
        memset(values, 0, count * sizeof *values);
    return status;
}
