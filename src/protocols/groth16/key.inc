/* The life of a proving key, wherever its contents come from.
 *
 * Needs: verifier.inc, rows.inc, and the type groth16_key.
 */

struct GROTH16_NAME(key) {
    key_contents contents;
    groth16_verifier *verifier;
    row_transform transform;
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
    free_transform(&key->transform);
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

/* Make a key of the contents and end the job. They are the key's, or else freed. */
static thimble_status finish_key(groth16_key **out, key_contents *contents, job *j)
{
    groth16_key *key = job_ok(j) ? thimble_os_allocate(sizeof *key) : NULL;

    job_require(j, key != NULL, THIMBLE_ERR_MEMORY);
    if (key) {
        *key = (groth16_key){.contents = *contents};
        prepare_transform(&key->transform, contents, j);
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
