/* KZG's verifiers. A proof W that C opens to y at z satisfies C - [y]G + [z]W = [tau]W.
 *
 * Needs: kzg_common.inc.
 */

/* Fail the job unless product = [tau]factor, by e(product, H) e(-factor, [tau]H) = 1. */
static void require_tau_multiple(job *j, const kzg_setup *kzg, const ec_point *product,
                                 const ec_point *factor)
{
    const g2_lines *const lines[2] = {kzg->lines[0], kzg->lines[1]};
    ec_point sides[2] = {*product, *factor};
    ec_affine points[2];
    miller loops;
    gt result;

    if (!job_ok(j))
        return;
    ec_neg(&sides[1], &sides[1]);
    ec_to_affine_array(points, sides, 2);
    job_fail(
        j, CURVE_NAME(miller_loop_lines)(&loops, points, lines, 2, &(thimble_exec){.size = 8, .threads = 1}));
    CURVE_NAME(miller_final_exp)(&result, &loops);
    job_require(j, CURVE_NAME(gt_is_identity)(&result), THIMBLE_ERR_VERIFY);
}

static void require_opening_vartime(job *j, const kzg_setup *kzg, const ec_point *commitment, const fr *z,
                                    const fr *value, const ec_affine *proof)
{
    const ec_affine points[2] = {*proof, kzg->powers[0]};
    fr scalars[2] = {*z, *value};
    ec_point product, factor;

    FR_NAME(neg)(&scalars[1], &scalars[1]);
    ec_sum_of_few_vartime(&product, points, scalars, 2);
    ec_add_vartime(&product, &product, commitment);
    ec_from_affine(&factor, proof);
    require_tau_multiple(j, kzg, &product, &factor);
}

/* r = the sum of ratio^(n - 1 - i) values[i] */
static void fold_scalars(fr *r, const fr *values, size_t n, const fr *ratio)
{
    FR_NAME(from_u64)(r, 0);
    for (size_t i = 0; i < n; i++)
        horner_step(r, ratio, &values[i]);
}

thimble_status KZG_NAME(verify)(const kzg_setup *kzg, const ec_affine *commitment, const fr *z,
                                const fr *value, const ec_affine *proof)
{
    ec_point c;
    job j;

    if (!kzg)
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, NULL, 2);
    require_reduced(&j, z, 1);
    require_reduced(&j, value, 1);
    require_in_g1(&j, commitment, 1);
    require_in_g1(&j, proof, 1);
    if (job_ok(&j)) {
        ec_from_affine(&c, commitment);
        require_opening_vartime(&j, kzg, &c, z, value, proof);
    }
    return thimble_job_end(&j);
}

thimble_status KZG_NAME(batch_verify)(const kzg_setup *kzg, const ec_affine *commitments, const fr *z,
                                      const fr *values, size_t count, const ec_affine *proof,
                                      const thimble_exec *exec)
{
    ec_point commitment;
    fr gamma, value;
    job j;

    if (!kzg)
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, 2 * count + 1);
    job_require_array(&j, commitments, count, sizeof *commitments);
    require_reduced(&j, z, 1);
    require_reduced(&j, values, count);
    require_in_g1(&j, proof, 1);
    require_in_g1(&j, commitments, count);
    if (job_ok(&j)) {
        job_require(&j, count > 0 || ec_affine_is_identity(proof), THIMBLE_ERR_VERIFY);
        batch_challenge(&gamma, kzg, commitments, z, values, count, &j);
        fold_points_vartime(&commitment, commitments, NULL, count, &gamma, &j);
        fold_scalars(&value, values, count, &gamma);
        require_opening_vartime(&j, kzg, &commitment, z, &value, proof);
    }
    return thimble_job_end(&j);
}

/* The equations are summed with the powers of a challenge, so a false one survives with probability below
 * count / r. */
thimble_status KZG_NAME(verify_many)(const kzg_setup *kzg, const ec_affine *commitments, const fr *zs,
                                     const fr *values, const ec_affine *proofs, size_t count,
                                     const uint8_t seed[THIMBLE_SEED_BYTES], const thimble_exec *exec)
{
    ec_point product, factor, term;
    fr ratio, value;
    sha256 t;
    job j;

    if (!kzg || !seed)
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, 5 * count);
    job_require_array(&j, commitments, count, sizeof *commitments);
    require_reduced(&j, zs, count);
    require_reduced(&j, values, count);
    require_in_g1(&j, commitments, count);
    require_in_g1(&j, proofs, count);
    if (!job_ok(&j))
        return thimble_job_end(&j);

    begin_transcript(&t, "thimble kzg many " KZG_CURVE, kzg, count, &j);
    thimble_sha256_feed(&t, seed, THIMBLE_SEED_BYTES);
    for (size_t i = 0; i < count; i++) {
        transcript_add_point(&t, &commitments[i], &j);
        transcript_add_scalar(&t, &zs[i]);
        transcript_add_scalar(&t, &values[i]);
        transcript_add_point(&t, &proofs[i], &j);
    }
    transcript_challenge(&ratio, &t);

    fold_scalars(&value, values, count, &ratio);
    FR_NAME(neg)(&value, &value);
    ec_sum_of_few_vartime(&product, kzg->powers, &value, 1);
    fold_points_vartime(&term, commitments, NULL, count, &ratio, &j);
    ec_add_vartime(&product, &product, &term);
    fold_points_vartime(&term, proofs, zs, count, &ratio, &j);
    ec_add_vartime(&product, &product, &term);
    fold_points_vartime(&factor, proofs, NULL, count, &ratio, &j);
    require_tau_multiple(&j, kzg, &product, &factor);
    return thimble_job_end(&j);
}
