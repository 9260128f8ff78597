/* Making and releasing KZG setups.
 *
 * Needs: kzg_verify.inc.
 */

void KZG_NAME(free)(kzg_setup *kzg)
{
    if (!kzg)
        return;
    CURVE_NAME(g2_lines_free)(kzg->lines[0]);
    CURVE_NAME(g2_lines_free)(kzg->lines[1]);
    thimble_os_free(kzg);
}

size_t KZG_NAME(capacity)(const kzg_setup *kzg)
{
    return kzg ? kzg->n : 0;
}

static void require_capacity(job *j, size_t n)
{
    job_require(j, n > 0 && n <= PTRDIFF_MAX / sizeof(ec_affine), THIMBLE_ERR_LENGTH);
}

/* A setup whose powers are still to be filled in; NULL if the job has failed before. */
static kzg_setup *allocate_setup(size_t n, const g2_affine g2_powers[2], job *j)
{
    kzg_setup *kzg = job_ok(j) ? thimble_os_allocate(sizeof *kzg + n * sizeof *kzg->powers) : NULL;

    job_require(j, kzg != NULL, THIMBLE_ERR_MEMORY);
    if (!kzg)
        return NULL;
    kzg->n = n;
    for (size_t i = 0; i < 2; i++) {
        job_fail(j, CURVE_NAME(g2_lines_new)(&kzg->lines[i], &g2_powers[i]));

        /* A point off the curve is written as zeros. Refusing it is for the caller, who may be _unchecked. */
        const thimble_status ignored =
            CURVE_NAME(g2_encode)(kzg->g2_bytes[i], G2_BYTES, &g2_powers[i], THIMBLE_COMPRESSED);
        (void)ignored;
    }
    return kzg;
}

static thimble_status finish_setup(kzg_setup **out, kzg_setup *kzg, job *j)
{
    const thimble_status status = thimble_job_end(j);

    if (status != THIMBLE_OK)
        KZG_NAME(free)(kzg);
    *out = status == THIMBLE_OK ? kzg : NULL;
    return status;
}

static kzg_setup *copy_setup(const ec_affine *g1_powers, size_t n, const g2_affine g2_powers[2], job *j)
{
    require_capacity(j, n);
    require_valid(j, g1_powers, n);
    job_require(j, g2_powers != NULL, THIMBLE_ERR_ARGUMENT);
    if (!job_ok(j))
        return NULL;

    job_require(j, !ec_affine_is_identity(&g1_powers[0]), THIMBLE_ERR_ARGUMENT);
    for (size_t i = 0; i < 2; i++)
        job_require(j, !g2_is_identity(&g2_powers[i]), THIMBLE_ERR_ARGUMENT);

    kzg_setup *kzg = allocate_setup(n, g2_powers, j);
    if (kzg)
        memcpy(kzg->powers, g1_powers, n * sizeof *g1_powers);
    return kzg;
}

/* Each P(i+1) = [tau]P(i), summed with the powers of a challenge c. With S the sum of [c^(n - 2 - i)]P(i)
 * over i < n - 1, that is [c]S + P(n-1) - [c^(n-1)]P(0) = [tau]S. Advances the job by n - 1. */
static void require_powers_vartime(job *j, const kzg_setup *kzg)
{
    const size_t last = kzg->n - 1;
    const uint64_t exponent = last;
    uint8_t exponent_bytes[8];
    ec_point factor, product;
    ec_affine points[2] = {kzg->powers[0], kzg->powers[0]};
    fr scalars[2];
    sha256 t;

    begin_transcript(&t, "thimble kzg setup " KZG_CURVE, kzg, kzg->n, j);
    for (size_t i = 1; i < kzg->n; i++)
        transcript_add_point(&t, &kzg->powers[i], j);
    transcript_challenge(&scalars[0], &t);
    fold_points_vartime(&factor, kzg->powers, NULL, last, &scalars[0], j);

    ec_to_affine(&points[0], &factor);
    thimble_words_to_bytes(exponent_bytes, &exponent, 1, BIG_ENDIAN_BYTES);
    FR_NAME(pow)(&scalars[1], &scalars[0], exponent_bytes, sizeof exponent_bytes);
    FR_NAME(neg)(&scalars[1], &scalars[1]);
    ec_sum_of_few_vartime(&product, points, scalars, 2);
    ec_add_affine_vartime(&product, &product, &kzg->powers[last], false);
    require_tau_multiple(j, kzg, &product, &factor);
}

/* Each point is in its group, and they are the powers of one tau. Advances the job by 2n - 1. */
static void require_consistent_vartime(job *j, const kzg_setup *kzg, const g2_affine g2_powers[2])
{
    for (size_t i = 0; i < 2 && job_ok(j); i++) {
        job_require(j, CURVE_NAME(g2_is_on_curve)(&g2_powers[i]), THIMBLE_ERR_NOT_ON_CURVE);
        job_require(j, CURVE_NAME(g2_in_subgroup)(&g2_powers[i]), THIMBLE_ERR_NOT_IN_SUBGROUP);
    }
    require_in_g1(j, kzg->powers, kzg->n);
    if (job_ok(j))
        require_powers_vartime(j, kzg);
}

thimble_status KZG_NAME(new)(kzg_setup **out, const ec_affine *g1_powers, size_t n,
                             const g2_affine g2_powers[2], const thimble_exec *exec)
{
    job j;

    thimble_job_begin(&j, exec, 2 * n);

    kzg_setup *kzg = copy_setup(g1_powers, n, g2_powers, &j);
    if (kzg)
        require_consistent_vartime(&j, kzg, g2_powers);
    return finish_setup(out, kzg, &j);
}

thimble_status KZG_NAME(new_unchecked)(kzg_setup **out, const ec_affine *g1_powers, size_t n,
                                       const g2_affine g2_powers[2], const thimble_exec *exec)
{
    job j;

    thimble_job_begin(&j, exec, n);
    return finish_setup(out, copy_setup(g1_powers, n, g2_powers, &j), &j);
}

static void fill_powers_vartime(kzg_setup *kzg, const fr *tau, job *j)
{
    scalar_buffer buffer;
    ec_affine generator;
    fr power;

    EC_NAME(generator)(&generator);
    FR_NAME(from_u64)(&power, 1);
    take_scalar_buffer(&buffer, kzg->n, j);
    for (size_t first = 0; first < kzg->n && job_ok(j); first += buffer.capacity) {
        const size_t count = MIN(kzg->n - first, buffer.capacity);

        for (size_t i = 0; i < count; i++) {
            buffer.scalars[i] = power;
            FR_NAME(mul)(&power, &power, tau);
        }
        EC_NAME(fixed_base_step_vartime)(kzg->powers + first, &generator, buffer.scalars, count, j);
    }
    thimble_job_release(j, &buffer.block);
}

thimble_status KZG_NAME(new_insecure_vartime)(kzg_setup **out, const fr *tau, size_t n,
                                              const thimble_exec *exec)
{
    g2_affine g2_powers[2];
    g2_point product;
    job j;

    thimble_job_begin(&j, exec, n);
    require_capacity(&j, n);
    require_reduced(&j, tau, 1);
    job_require(&j, !FR_NAME(is_zero)(tau), THIMBLE_ERR_ARGUMENT);
    CURVE_NAME(g2_generator)(&g2_powers[0]);
    CURVE_NAME(g2_mul_generator)(&product, tau);
    CURVE_NAME(g2_to_affine)(&g2_powers[1], &product);

    kzg_setup *kzg = allocate_setup(n, g2_powers, &j);
    if (kzg)
        fill_powers_vartime(kzg, tau, &j);
    return finish_setup(out, kzg, &j);
}
