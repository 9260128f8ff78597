/* This group as an edwards_curve, with the hints that need its own arithmetic.
 *
 * Needs: the group's header, curve.h, EDWARDS_A, EDWARDS_D, TORSION_IS_CYCLIC, TORSION_ROOT, DOUBLINGS and
 * FAKE_GLV_SIZES; and if EC_PARTS is 2, GLV_SIZES and LAMBDA_IN_FP.
 */

static fr scalar_of(const any_field *f, element a)
{
    uint64_t words[MAX_FR_WORDS];
    fr s;

    element_to_words(f, words, a);
    FR_NAME(from_words)(&s, words);
    return s;
}

static element half_of_vartime(const any_field *f, const fr *magnitude, bool is_negative)
{
    uint64_t words[FR_WORDS];

    FR_NAME(to_words)(words, magnitude);

    const element a = element_from_words(f, words, FR_WORDS);

    return is_negative ? element_neg(f, a) : a;
}

/* [s] times the first two inputs. Outside the group that stays (0, 0), which is not on the curve. */
static thimble_status multiply_vartime(const hint_call *call, const fr *s)
{
    ec_affine affine;
    ec_point p;

    element_store(call->field, &affine, 0, call->in[0]);
    element_store(call->field, &affine, 1, call->in[1]);
    if (EC_NAME(in_subgroup)(&affine)) {
        EC_NAME(from_affine)(&p, &affine);
        EC_NAME(mul)(&p, &p, s);
        EC_NAME(to_affine)(&affine, &p);
        call->out[0] = element_load(call->field, &affine, 0);
        call->out[1] = element_load(call->field, &affine, 1);
    }
    return THIMBLE_OK;
}

static thimble_status solve_preimage_vartime(const hint_call *call)
{
    fr s;

    FR_NAME(from_u64)(&s, UINT64_C(1) << DOUBLINGS);
    FR_NAME(inv)(&s, &s);
    return multiply_vartime(call, &s);
}

static thimble_status solve_multiple_vartime(const hint_call *call)
{
    const fr s = scalar_of(call->field, call->in[2]);

    return multiply_vartime(call, &s);
}

static thimble_status solve_fake_glv_vartime(const hint_call *call)
{
    const fr s = scalar_of(call->field, call->in[0]);
    bool v_is_negative;
    fr u, v;

    FR_NAME(fake_glv_split_vartime)(&u, &v, &v_is_negative, &s);
    call->out[0] = half_of_vartime(call->field, &u, false);
    call->out[1] = half_of_vartime(call->field, &v, v_is_negative);
    return THIMBLE_OK;
}

#if EC_PARTS == 2
static thimble_status solve_glv_vartime(const hint_call *call)
{
    const fr s = scalar_of(call->field, call->in[0]);
    bool is_negative[2];
    fr magnitudes[2];

    FR_NAME(glv_split)(magnitudes, is_negative, &s);
    for (size_t i = 0; i < 2; i++)
        call->out[i] = half_of_vartime(call->field, &magnitudes[i], is_negative[i]);
    return THIMBLE_OK;
}
#endif

void CURVE_NAME(describe_edwards)(edwards_curve *out);
void CURVE_NAME(describe_edwards)(edwards_curve *out)
{
    static const edwards_curve curve = {.modulus = FP_MODULUS,
                                        .words = FP_WORDS,
                                        .torsion_is_cyclic = TORSION_IS_CYCLIC,
                                        .doublings = DOUBLINGS,
                                        .solve_preimage = solve_preimage_vartime,
                                        .solve_multiple = solve_multiple_vartime,
                                        .solve_fake_glv = solve_fake_glv_vartime};

    *out = curve;
    out->fake_glv = FAKE_GLV_SIZES;
    memcpy(&out->a, &EDWARDS_A, sizeof(fe));
    memcpy(&out->d, &EDWARDS_D, sizeof(fe));
    memcpy(&out->root, &TORSION_ROOT, sizeof(fe));
    memcpy(out->order, FR_MODULUS, sizeof FR_MODULUS);
#if EC_PARTS == 2
    out->glv = GLV_SIZES;
    out->solve_glv = solve_glv_vartime;
    memcpy(&out->lambda, &LAMBDA_IN_FP, sizeof(fe));
    memcpy(&out->endomorphism_b, &ENDOMORPHISM_B, sizeof(fe));
    memcpy(&out->endomorphism_c, &ENDOMORPHISM_C, sizeof(fe));
#endif
}
