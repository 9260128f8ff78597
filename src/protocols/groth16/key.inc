/* The life of a proving key, wherever its contents come from.
 *
 * Needs: verifier.inc, FR_TWO_ADICITY, and the types groth16_key and fr_domain.
 */

struct GROTH16_NAME(key) {
    key_contents contents;
    groth16_verifier *verifier;
    fr_domain *rows, *coset;
};

void FR_NAME(describe)(any_field *out);

static key_curve this_curve(void)
{
    key_curve curve = {.two_adicity = FR_TWO_ADICITY,
                       .p = FP_MODULUS,
                       .p_words = FP_WORDS,
                       .g1_bytes = sizeof(ec_affine),
                       .g2_bytes = sizeof(g2_affine)};

    FR_NAME(describe)(&curve.fr);
    return curve;
}

static size_t count_of_part(const groth16_key *key, key_part part)
{
    return thimble_groth16_part_count(&key->contents.shape, part);
}

void GROTH16_NAME(key_free)(groth16_key *key)
{
    if (!key)
        return;
    thimble_groth16_contents_free(&key->contents);
    GROTH16_NAME(verifier_free)(key->verifier);
    FR_NAME(domain_free)(key->rows);
    FR_NAME(domain_free)(key->coset);
    thimble_os_free(key);
}

size_t GROTH16_NAME(key_variable_count)(const groth16_key *key)
{
    return key ? key->contents.shape.variables : 0;
}

size_t GROTH16_NAME(key_public_count)(const groth16_key *key)
{
    return key ? key->contents.shape.public_count : 0;
}

thimble_status GROTH16_NAME(verifier_from_key)(groth16_verifier **out, const groth16_key *key)
{
    job j;

    if (!key) {
        *out = NULL;
        return THIMBLE_ERR_ARGUMENT;
    }

    const groth16_verifier *own = key->verifier;
    thimble_job_begin(&j, NULL, 0);
    return finish_verifier(out, prepare_verifier(&own->fixed, own->input_points, own->public_count + 1, &j),
                           &j);
}

/* r = a^(2^times) */
static void square_times(fr *r, const fr *a, unsigned times)
{
    *r = *a;
    for (unsigned i = 0; i < times; i++)
        FR_NAME(sqr)(r, r);
}

/* r = x^n - 1, which vanishes on the n rows. */
static void vanishing_at(fr *r, const fr *x, const key_shape *shape)
{
    square_times(r, x, shape->log_rows);
    FR_NAME(sub)(r, r, &FR_ONE);
}

/* snarkjs's choice. With g the least non-square, the shift is g^((r - 1)/2n) and the root is its square. If
 * 2n does not divide r - 1, the root is g^((r - 1)/n) and the shift is g^2. */
static void choose_domain(key_contents *key)
{
    const unsigned spare = FR_TWO_ADICITY - key->shape.log_rows;
    uint8_t odd_part[sizeof(fr)];
    fr g = FR_ONE, root, shift;

    while (FR_NAME(is_square)(&g))
        FR_NAME(add)(&g, &g, &FR_ONE);
    for (size_t i = 0; i < sizeof odd_part; i++)
        odd_part[sizeof odd_part - 1 - i] =
            (uint8_t)words_bits(FR_MODULUS, FR_WORDS, FR_TWO_ADICITY + 8 * i, 8);
    FR_NAME(pow)(&root, &g, odd_part, sizeof odd_part);
    square_times(&shift, spare > 0 ? &root : &g, spare > 0 ? spare - 1 : 1);
    square_times(&root, &root, spare);
    memcpy(key->root, &root, sizeof root);
    memcpy(key->shift, &shift, sizeof shift);
}

/* Only a file can have a root of another order, or a coset that meets the rows. */
static void prepare_domains(groth16_key *key, job *j)
{
    const key_shape *shape = &key->contents.shape;
    const fr *root = (const void *)key->contents.root, *shift = (const void *)key->contents.shift;
    thimble_status status = FR_NAME(domain_new)(&key->rows, shape->log_rows, root, NULL);
    fr vanishing;

    if (status == THIMBLE_OK)
        status = FR_NAME(domain_new)(&key->coset, shape->log_rows, root, shift);
    job_fail(j, status == THIMBLE_ERR_ARGUMENT ? THIMBLE_ERR_ENCODING : status);
    vanishing_at(&vanishing, shift, shape);
    job_require(j, !FR_NAME(is_zero)(&vanishing), THIMBLE_ERR_ENCODING);
}

/* Make a key of the contents and end the job. They are the key's, or else freed. */
static thimble_status finish_key(groth16_key **out, key_contents *contents, job *j)
{
    groth16_key *key = job_ok(j) ? thimble_os_allocate(sizeof *key) : NULL;

    job_require(j, key != NULL, THIMBLE_ERR_MEMORY);
    if (key) {
        *key = (groth16_key){.contents = *contents};
        prepare_domains(key, j);
        key->verifier = prepare_verifier(contents->points[PART_ALPHA], contents->points[PART_INPUTS],
                                         count_of_part(key, PART_INPUTS), j);
    } else {
        thimble_groth16_contents_free(contents);
    }

    const thimble_status status = thimble_job_end(j);
    if (status != THIMBLE_OK)
        GROTH16_NAME(key_free)(key);
    *out = status == THIMBLE_OK ? key : NULL;
    return status;
}
