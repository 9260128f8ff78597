/* The prover. It makes the proof that has no blinding, and then turns that into a random one of the same
 * statement, which needs no sum over B in G1. docs/groth16.md has the argument.
 *
 * Needs: setup.inc and verify.inc.
 */

/* The units of progress for a term of an MSM in each group, where an element of an FFT has one. */
enum { UNITS_FOR_G1 = 20, UNITS_FOR_G2 = 20 * sizeof(g2_affine) / sizeof(ec_affine) };

static size_t units_of_sum(const groth16_key *key, key_part part)
{
    return count_of_part(key, part) * (part_is_in_g2(part) ? UNITS_FOR_G2 : UNITS_FOR_G1);
}

/* r = the sum of a part's points in G1 times these scalars. */
static void sum_part_vartime(ec_point *r, const groth16_key *key, key_part part, const fr *scalars, job *j)
{
    job_part step;

    ec_identity(r);
    if (job_ok(j))
        job_fail(j, EC_NAME(msm_vartime)(r, key->contents.points[part], scalars, count_of_part(key, part),
                                         thimble_job_part(&step, j, units_of_sum(key, part))));
}

/* r = the sum of PART_H times the values of A B - C on the coset. Returns the row that fails, or SIZE_MAX. */
static size_t sum_quotient_vartime(ec_point *r, const groth16_key *key, const fr *witness, job *j)
{
    const size_t n = count_of_part(key, PART_H);
    const size_t bytes = (ROWS_PER_CONSTRAINT * n + key->transform.layout.blocks[TAIL].size) * sizeof(fr);
    const job_block block = thimble_job_take(j, bytes);

    ec_identity(r);
    if (!block.bytes)
        return SIZE_MAX;

    fr *a = (void *)block.bytes, *b = a + n, *c = b + n;
    const size_t failing =
        thimble_groth16_system_evaluate_vartime((void *)a, &key->contents, (const void *)witness, j);

    for (fr *values = a; values <= c; values += n)
        move_to_coset(values, c + n, &key->transform, j);
    if (job_ok(j)) {
        FR_NAME(mul_array)(a, a, b, n);
        FR_NAME(sub_array)(a, a, c, n);
    }
    sum_part_vartime(r, key, PART_H, a, j);
    thimble_wipe(block.bytes, bytes);
    thimble_job_release(j, &block);
    return failing;
}

/* The proof with no blinding, which would tell whether a guess of the witness is right. */
static size_t prove_bare_vartime(groth16_proof *out, const groth16_key *key, const fr *witness, job *j)
{
    const fixed_points *fixed = &key->verifier->fixed;
    ec_point a, c, quotient;
    job_part step;
    g2_point b;

    const size_t failing = sum_quotient_vartime(&quotient, key, witness, j);
    sum_part_vartime(&c, key, PART_SECRETS, witness + count_of_part(key, PART_INPUTS), j);
    sum_part_vartime(&a, key, PART_A, witness, j);
    if (!job_ok(j))
        return failing;
    job_fail(j,
             CURVE_NAME(g2_msm_vartime)(&b, key->contents.points[PART_B], witness, count_of_part(key, PART_B),
                                        thimble_job_part(&step, j, units_of_sum(key, PART_B))));
    ec_add_affine(&a, &a, &fixed->alpha);
    CURVE_NAME(g2_add_affine)(&b, &b, &fixed->beta);
    ec_add(&c, &c, &quotient);
    ec_to_affine(&out->a, &a);
    CURVE_NAME(g2_to_affine)(&out->b, &b);
    ec_to_affine(&out->c, &c);
    return failing;
}

/* The bare proof stands for the prover's points, since nothing else of them reaches the output. */
static void derive_blinding(fr *r, fr *s, const groth16_proof *bare, const groth16_key *key,
                            const fr *witness, const uint8_t seed[THIMBLE_SEED_BYTES])
{
    sha256 common;

    transcript_begin(&common, "thimble groth16 prove " GROTH16_CURVE);
    thimble_sha256_feed(&common, seed, THIMBLE_SEED_BYTES);
    thimble_sha256_feed(&common, key->verifier->digest, SHA256_BYTES);
    thimble_groth16_hash_words(&common, bare, sizeof *bare);
    thimble_groth16_hash_words(&common, witness, key->contents.shape.variables * sizeof *witness);
    transcript_draw(r, &common, 0);
    transcript_draw(s, &common, 1);
    words_select(r->limb, r->limb, FR_ONE.limb, words_is_zero(r->limb, FR_WORDS), FR_WORDS);
}

/* Blinding would keep an a that is the identity, and a hostile key can make it so for a witness that it
 * guesses. Such a proof holds just as well with the generator for a and the identity for b. Constant time. */
static void avoid_identity(groth16_proof *proof)
{
    static const g2_affine identity = {0};
    const ct_mask is_identity = ec_affine_is_identity(&proof->a);

    ec_affine_select(&proof->a, &proof->a, &EC_GENERATOR, is_identity);
    words_select((uint64_t *)&proof->b, (const uint64_t *)&proof->b, (const uint64_t *)&identity, is_identity,
                 sizeof identity / 8);
}

/* (a, b, c) becomes ([1/r]a, [r](b + [s]delta), c + [s]a), for r other than 0. Constant time. */
static void blind(groth16_proof *proof, const g2_affine *delta, const fr *r, const fr *s)
{
    ec_point a, c;
    g2_point b;
    fr inverse;

    ec_from_affine(&a, &proof->a);
    EC_NAME(mul)(&c, &a, s);
    ec_add_affine(&c, &c, &proof->c);
    ec_to_affine(&proof->c, &c);

    FR_NAME(inv)(&inverse, r);
    EC_NAME(mul)(&a, &a, &inverse);
    ec_to_affine(&proof->a, &a);

    CURVE_NAME(g2_from_affine)(&b, delta);
    CURVE_NAME(g2_mul)(&b, &b, s);
    CURVE_NAME(g2_add_affine)(&b, &b, &proof->b);
    CURVE_NAME(g2_mul)(&b, &b, r);
    CURVE_NAME(g2_to_affine)(&proof->b, &b);
}

/* Every secret on this thread's stack is in this function's frame or those below it. */
static NOINLINE size_t make_proof_vartime(groth16_proof *out, const groth16_key *key, const fr *witness,
                                          const uint8_t seed[THIMBLE_SEED_BYTES], job *j)
{
    groth16_proof proof;
    fr r, s;

    const size_t failing = prove_bare_vartime(&proof, key, witness, j);
    if (job_ok(j)) {
        derive_blinding(&r, &s, &proof, key, witness, seed);
        avoid_identity(&proof);
        blind(&proof, &key->verifier->fixed.delta, &r, &s);
        DECLASSIFY(proof); /* it is the output */
        *out = proof;
    }
    return failing;
}

static size_t units_to_prove(const groth16_key *key)
{
    size_t units = count_of_part(key, PART_H) * (1 + 2 * ROWS_PER_CONSTRAINT);

    for (key_part part = PART_A; part < PARTS; part++)
        units += units_of_sum(key, part);
    return units + key->contents.shape.public_count + UNITS_TO_VERIFY;
}

thimble_status GROTH16_NAME(prove_vartime)(groth16_proof *out, size_t *failing_constraint,
                                           const groth16_key *key, const fr *witness, size_t n,
                                           const uint8_t seed[THIMBLE_SEED_BYTES], const thimble_exec *exec)
{
    size_t failing = SIZE_MAX;
    groth16_proof proof;
    job j;

    memset(&proof, 0xFF, sizeof proof);
    thimble_job_begin(&j, exec, key ? units_to_prove(key) : 0);
    job_require(&j, key && seed && (witness || n == 0), THIMBLE_ERR_ARGUMENT);
    job_require(&j, n == GROTH16_NAME(key_variable_count)(key), THIMBLE_ERR_LENGTH);
    if (key && job_ok(&j)) {
        job_fail(&j, thimble_witness_check_form(&key->contents.shape.curve.fr, (const void *)witness, n));
        failing = make_proof_vartime(&proof, key, witness, seed, &j);
        WIPE_STACK_WITH(wipe_deep_stack);
        require_proof_vartime(&j, key->verifier, witness + 1, &proof);
    }

    const thimble_status status = thimble_job_end(&j);
    if (status != THIMBLE_OK)
        memset(&proof, 0xFF, sizeof proof);
    *out = proof;
    if (failing_constraint)
        *failing_constraint = failing;
    return status;
}
