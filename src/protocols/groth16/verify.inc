/* Verifying. With X the sum of the input points times 1 and the public inputs, a proof satisfies
 *
 *     e(a, b) = e(alpha, beta) e(X, gamma) e(c, delta).
 *
 * Needs: verifier.inc, weighted_sum.inc, and the types groth16_proof and miller.
 */

/* Fail the job unless loops e(-x, gamma) e(-c, delta), once exponentiated, is the target. */
static void require_equation(job *j, const groth16_verifier *v, const miller *loops, const ec_point *x,
                             const ec_point *c, const gt *target)
{
    const g2_lines *const lines[2] = {v->lines[0], v->lines[1]};
    ec_point negated[2];
    ec_affine points[2];
    job_part part;
    miller product;
    gt result;

    ec_neg(&negated[0], x);
    ec_neg(&negated[1], c);
    ec_to_affine_array(points, negated, 2);
    job_fail(j, CURVE_NAME(miller_loop_lines)(&product, points, lines, 2, thimble_job_part(&part, j, 0)));
    CURVE_NAME(miller_mul)(&product, &product, loops);
    CURVE_NAME(miller_final_exp)(&result, &product);
    job_require(j, CURVE_NAME(gt_equal)(&result, target), THIMBLE_ERR_VERIFY);
}

/* Besides one unit for each input. The last is for the pairings, and left to the job's end. */
enum { UNITS_TO_VERIFY = 3 };

static void require_proof_vartime(job *j, const groth16_verifier *v, const fr *inputs,
                                  const groth16_proof *proof)
{
    ec_point x, c;
    job_part part;
    miller loop;

    require_in_g1(j, &proof->a, 1);
    require_in_g2(j, &proof->b, 1);
    require_in_g1(j, &proof->c, 1);
    EC_NAME(msm_step_vartime)(&x, v->input_points + 1, inputs, v->public_count, j);
    if (!job_ok(j))
        return;
    ec_add_affine_vartime(&x, &x, &v->input_points[0], false);
    ec_from_affine(&c, &proof->c);
    job_fail(j, CURVE_NAME(miller_loop)(&loop, &proof->a, &proof->b, 1, thimble_job_part(&part, j, 0)));
    require_equation(j, v, &loop, &x, &c, &v->alpha_beta);
}

thimble_status GROTH16_NAME(verify)(const groth16_verifier *verifier, const fr *inputs, size_t n,
                                    const groth16_proof *proof, const thimble_exec *exec)
{
    job j;

    if (!verifier || !proof)
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, n + UNITS_TO_VERIFY);
    job_require(&j, n == verifier->public_count, THIMBLE_ERR_LENGTH);
    require_reduced(&j, inputs, n);
    require_proof_vartime(&j, verifier, inputs, proof);
    return thimble_job_end(&j);
}

/* ---- Batches ----
 *
 * Equation i is raised to the weight ratio^i, for a hashed ratio, so a false one survives the product with
 * probability below count / r. */

typedef struct {
    const groth16_verifier *verifier;
    const fr *inputs;
    const groth16_proof *proofs;
    size_t count;
    fr ratio;

    /* Over the proofs so far. */
    fr next_weight, weights; /* the latter is their sum */
    miller loops;            /* of the weighted a with b */
    ec_point c;
} batch;

static void choose_ratio(batch *b, const uint8_t seed[THIMBLE_SEED_BYTES])
{
    sha256 t;

    transcript_begin(&t, "thimble groth16 many " GROTH16_CURVE);
    thimble_sha256_feed(&t, b->verifier->digest, SHA256_BYTES);
    thimble_sha256_feed(&t, seed, THIMBLE_SEED_BYTES);
    transcript_add_count(&t, b->count);
    thimble_groth16_hash_words(&t, b->inputs, b->count * b->verifier->public_count * sizeof(fr));
    thimble_groth16_hash_words(&t, b->proofs, b->count * sizeof(groth16_proof));
    transcript_challenge(&b->ratio, &t);
}

/* What a proof takes while it is folded, and its units of progress: for a and c, their checks and their
 * products, and the rest for the Miller loop. */
enum { FOLDING_BYTES = sizeof(groth16_proof) + sizeof(fr), UNITS_TO_FOLD = 12 };

/* Take in the n proofs from `first` on, with their points as arrays in `room`. */
static void fold_proofs_vartime(batch *b, size_t first, size_t n, void *room, job *j)
{
    fr *weights = room;
    ec_affine *as = (void *)(weights + n), *cs = as + n;
    g2_affine *bs = (void *)(cs + n);
    job_part part;
    miller loops;
    ec_point c;

    for (size_t i = 0; i < n; i++) {
        as[i] = b->proofs[first + i].a;
        bs[i] = b->proofs[first + i].b;
        cs[i] = b->proofs[first + i].c;
        weights[i] = b->next_weight;
        FR_NAME(add)(&b->weights, &b->weights, &weights[i]);
        FR_NAME(mul)(&b->next_weight, &b->next_weight, &b->ratio);
    }
    require_in_g1(j, as, 2 * n);
    require_in_g2(j, bs, n);
    EC_NAME(msm_step_vartime)(&c, cs, weights, n, j);
    if (job_ok(j))
        job_fail(j, EC_NAME(mul_array_vartime)(as, as, weights, n, thimble_job_part(&part, j, n)));
    if (!job_ok(j))
        return;
    job_fail(j,
             CURVE_NAME(miller_loop)(&loops, as, bs, n, thimble_job_part(&part, j, (UNITS_TO_FOLD - 4) * n)));
    ec_add_vartime(&b->c, &b->c, &c);
    if (first == 0)
        b->loops = loops;
    else
        CURVE_NAME(miller_mul)(&b->loops, &b->loops, &loops);
}

static void fold_all_proofs_vartime(batch *b, job *j)
{
    enum { FEW = 4, MOST = 4096 };
    uint64_t few[FEW * FOLDING_BYTES / 8];
    const size_t fitting = MIN(MIN(b->count, MOST), thimble_job_room(j, SIZE_MAX) / 2 / FOLDING_BYTES);
    const size_t run = MAX(fitting, FEW);
    const job_block block = run > FEW ? thimble_job_take(j, run * FOLDING_BYTES) : (job_block){NULL, NULL, 0};

    for (size_t first = 0; first < b->count && job_ok(j); first += run)
        fold_proofs_vartime(b, first, MIN(b->count - first, run), block.bytes ? (void *)block.bytes : few, j);
    thimble_job_release(j, &block);
}

/* The scalar of an input point is the weighted sum of that input over the proofs. */
static void next_folded_inputs(fr *scalars, void *context, size_t first, size_t count)
{
    const batch *b = context;

    memset(scalars, 0, count * sizeof *scalars);
    for (size_t proof = b->count; proof-- > 0;) {
        for (size_t i = 0; i < count; i++)
            horner_step(&scalars[i], &b->ratio, &b->inputs[proof * b->verifier->public_count + first + i]);
    }
}

static void require_batch_vartime(job *j, batch *b)
{
    const groth16_verifier *v = b->verifier;
    ec_point x, constant;
    gt target;

    ec_identity(&b->c);
    fold_all_proofs_vartime(b, j);
    weighted_sum_vartime(&x, v->input_points + 1, v->public_count, next_folded_inputs, b, j);
    if (!job_ok(j))
        return;
    ec_sum_of_few_vartime(&constant, v->input_points, &b->weights, 1);
    ec_add_vartime(&x, &x, &constant);
    CURVE_NAME(gt_pow)(&target, &v->alpha_beta, &b->weights);
    require_equation(j, v, &b->loops, &x, &b->c, &target);
}

thimble_status GROTH16_NAME(verify_many)(const groth16_verifier *verifier, const fr *inputs, size_t n,
                                         const groth16_proof *proofs, size_t count,
                                         const uint8_t seed[THIMBLE_SEED_BYTES], const thimble_exec *exec)
{
    batch b = {
        .verifier = verifier, .inputs = inputs, .proofs = proofs, .count = count, .next_weight = FR_ONE};
    job j;

    if (!verifier || !seed)
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, UNITS_TO_FOLD * count + n + 1);
    job_require(&j, n == verifier->public_count, THIMBLE_ERR_LENGTH);
    job_require_array(&j, proofs, count, sizeof *proofs);
    job_require(&j, length_fits_vartime(count, n * sizeof *inputs), THIMBLE_ERR_LENGTH);
    require_reduced(&j, inputs, count * n);
    if (job_ok(&j) && count > 0) {
        choose_ratio(&b, seed);
        require_batch_vartime(&j, &b);
    }
    return thimble_job_end(&j);
}
