/* Groth16's setup and prover: sizes, refusals and seeds. */
#include "groth16_fixture.h"
#include "protocols/groth16/key.h"

static statement s, other;

static g1_affine alpha_of(const groth16_key *key)
{
    g1_affine alpha, input_points[INPUTS + 1];
    g2_affine unwanted;
    groth16_verifier *verifier;

    SUCCEEDS(GROTH16(verifier_from_key)(&verifier, key));
    SUCCEEDS(GROTH16(verifier_points)(&alpha, &unwanted, &unwanted, &unwanted, input_points, INPUTS + 1,
                                      verifier));
    GROTH16(verifier_free)(verifier);
    return alpha;
}

/* A system that has the constant 1 alone, and so many constraints 0 * 0 = 0. */
static thimble_r1cs *empty_system(size_t constraints)
{
    thimble_r1cs *r1cs;

    SUCCEEDS(thimble_r1cs_new(&r1cs, &s.r1cs->field));
    for (size_t row = 0; row < ROWS_PER_CONSTRAINT * constraints; row++)
        SUCCEEDS(thimble_r1cs_end_row(r1cs));
    return r1cs;
}

/* The rows fill their head, or spill into a tail or the next head. */
static void test_sizes(void)
{
    static const size_t sizes[][2] = {{5, 8},   {8, 8},   {9, 16},  {16, 16},  {17, 17},
                                      {19, 20}, {24, 24}, {25, 32}, {129, 130}};

    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        prepare(&other, sizes[i][0] - 5);

        key_contents *contents = (void *)other.key;
        groth16_proof proof = proof_by(&other, other.key);

        EXPECT(contents->shape.rows == sizes[i][1]);
        SUCCEEDS(verdict(&other, &proof));

        /* A prover who ignores that the last constraint fails gets no proof past the verifier. */
        contents->has_c = false;
        other.witness[OUTPUT] = arbitrary(9);
        FAILS(try_proof(&proof, NULL, &other, other.key, &ONE_THREAD), VERIFY);
        release(&other);
    }
    for (size_t constraints = 0; constraints < 2; constraints++) {
        thimble_r1cs *r1cs = empty_system(constraints);
        groth16_proof proof;
        groth16_key *key;

        SUCCEEDS(GROTH16(setup_single_party_vartime)(&key, r1cs, SEED, &ONE_THREAD));
        SUCCEEDS(GROTH16(prove_vartime)(&proof, NULL, key, s.witness, 1, SEED, &ONE_THREAD));
        GROTH16(key_free)(key);
        thimble_r1cs_free(r1cs);
    }
}

static thimble_status refused_setup(const thimble_r1cs *r1cs, const uint8_t *seed)
{
    groth16_key *key = s.key;
    const thimble_status status = GROTH16(setup_single_party_vartime)(&key, r1cs, seed, &CANCELLING);

    EXPECT(!key);
    return status;
}

static void test_setup_refusals(void)
{
    static const uint64_t other_modulus[MAX_WORDS] = {3};
    unsigned two_adicity = 0;
    thimble_r1cs changed = *s.r1cs;
    fr root;

    FAILS(refused_setup(NULL, SEED), ARGUMENT);
    FAILS(refused_setup(s.r1cs, NULL), ARGUMENT);
    changed.field.modulus = other_modulus;
    FAILS(refused_setup(&changed, SEED), ARGUMENT);

    /* One row too many, which is known from the counts alone. */
    while (two_adicity < 30 && FR(root_of_unity)(&root, two_adicity + 1) == THIMBLE_OK)
        two_adicity++;
    changed = *s.r1cs;
    changed.starts.count = ROWS_PER_CONSTRAINT * (((size_t)1 << two_adicity) - INPUTS) + 1;
    FAILS(refused_setup(&changed, SEED), LENGTH);
}

static void test_setup_seed(void)
{
    const g1_affine alpha = alpha_of(s.key);
    groth16_key *keys[3];

    describe(&other, 4);
    SUCCEEDS(GROTH16(setup_single_party_vartime)(&keys[0], other.r1cs, SEED, NULL));
    SUCCEEDS(GROTH16(setup_single_party_vartime)(&keys[1], other.r1cs, OTHER_SEED, NULL));
    ((fr *)other.r1cs->coefficients.values.items)[2] = arbitrary(0);
    SUCCEEDS(GROTH16(setup_single_party_vartime)(&keys[2], other.r1cs, SEED, NULL));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const g1_affine found = alpha_of(keys[i]);

        EXPECT(SAME_BYTES(found, alpha) == (i == 0));
        GROTH16(key_free)(keys[i]);
    }
    thimble_r1cs_free(other.r1cs);
    thimble_circuit_free(other.circuit);
}

static thimble_status refused_proof(const groth16_key *key, const fr *witness, size_t n, const uint8_t *seed)
{
    groth16_proof proof = {0};
    size_t failing = 0;
    const thimble_status status = GROTH16(prove_vartime)(&proof, &failing, key, witness, n, seed, NULL);

    EXPECT(IS_INVALID(proof) && failing == SIZE_MAX);
    return status;
}

static void test_prover_refusals(void)
{
    FAILS(refused_proof(NULL, s.witness, s.n, SEED), ARGUMENT);
    FAILS(refused_proof(s.key, NULL, s.n, SEED), ARGUMENT);
    FAILS(refused_proof(s.key, s.witness, s.n, NULL), ARGUMENT);
    FAILS(refused_proof(s.key, NULL, 0, SEED), LENGTH);
    FAILS(refused_proof(s.key, s.witness, s.n - 1, SEED), LENGTH);
    FAILS(refused_proof(s.key, s.witness, s.n + 1, SEED), LENGTH);
    FAILS(refused_proof(s.key, s.witness, SIZE_MAX, SEED), LENGTH);
    memcpy(&s.witness[UNUSED], s.r1cs->field.modulus, sizeof(fr));
    FAILS(refused_proof(s.key, s.witness, s.n, SEED), ARGUMENT);
    memset(s.witness, 0, s.n * sizeof(fr)); /* which meets every constraint */
    FAILS(refused_proof(s.key, s.witness, s.n, SEED), ARGUMENT);
    EXPECT(GROTH16(key_variable_count)(NULL) == 0 && GROTH16(key_public_count)(NULL) == 0);
    GROTH16(key_free)(NULL);

    for (size_t variable = SECRET + 1; variable <= s.n; variable++) {
        groth16_proof proof;
        size_t failing;

        solve(&s, 0);
        s.witness[variable < s.n ? variable : OUTPUT] = arbitrary(9);
        FAILS(try_proof(&proof, &failing, &s, s.key, NULL), VERIFY);
        EXPECT(failing == variable - SECRET - 1);
    }
    solve(&s, 0);
}

static bool share_no_point(const groth16_proof *p, const groth16_proof *q)
{
    return !SAME_BYTES(p->a, q->a) && !SAME_BYTES(p->b, q->b) && !SAME_BYTES(p->c, q->c);
}

/* Whether e(a, b) is the same, as it is if the blinding only moves a factor from a to b. */
static bool pair_alike(const groth16_proof *p, const groth16_proof *q)
{
    ON_CURVE(gt) first, second;

    ON_CURVE(pairing)(&first, &p->a, &p->b);
    ON_CURVE(pairing)(&second, &q->a, &q->b);
    return ON_CURVE(gt_equal)(&first, &second);
}

static void test_blinding(void)
{
    const groth16_proof proof = proof_by(&s, s.key), again = proof_by(&s, s.key);
    groth16_proof changed;

    EXPECT(SAME_BYTES(proof, again));
    SUCCEEDS(GROTH16(prove_vartime)(&changed, NULL, s.key, s.witness, s.n, OTHER_SEED, NULL));
    SUCCEEDS(verdict(&s, &changed));
    EXPECT(share_no_point(&proof, &changed) && !pair_alike(&proof, &changed));

    /* This input is not in B, so b changes only if the blinding follows the witness. */
    s.witness[UNUSED] = arbitrary(9);
    changed = proof_by(&s, s.key);
    EXPECT(share_no_point(&proof, &changed));
    solve(&s, 0);
}

/* A key for the empty statement whose a is the identity before blinding: alpha cancels both A and the input's
 * point. */
static void test_hostile_key(void)
{
    static uint8_t file[1 << 13];
    thimble_r1cs *r1cs = empty_system(0);
    groth16_proof proofs[2];
    groth16_key *key;

    SUCCEEDS(GROTH16(setup_single_party_vartime)(&key, r1cs, SEED, &ONE_THREAD));

    void **points = ((key_contents *)key)->points;
    g1_affine minus_alpha = *(g1_affine *)points[PART_ALPHA];
    const size_t len = GROTH16(key_encoded_size)(key);

    ON_CURVE(fp_neg)(&minus_alpha.y, &minus_alpha.y);
    *(g1_affine *)points[PART_A] = *(g1_affine *)points[PART_INPUTS] = minus_alpha;
    *(g2_affine *)points[PART_GAMMA] = *(g2_affine *)points[PART_BETA];
    SUCCEEDS(GROTH16(key_encode)(file, len, key, &ONE_THREAD));
    GROTH16(key_free)(key);
    SUCCEEDS(GROTH16(key_decode)(&key, file, len, &ONE_THREAD));
    for (size_t i = 0; i < 2; i++)
        SUCCEEDS(
            GROTH16(prove_vartime)(&proofs[i], NULL, key, s.witness, 1, i ? SEED : OTHER_SEED, &ONE_THREAD));
    EXPECT(!SAME_BYTES(proofs[0].a, proofs[1].a) && !SAME_BYTES(proofs[0].b, proofs[1].b));
    EXPECT(!SAME_BYTES(proofs[0].c, proofs[1].c));
    GROTH16(key_free)(key);
    thimble_r1cs_free(r1cs);
}

void run_tests(void)
{
    if (!begin_once())
        return;
    prepare(&s, 4);
    test_sizes();
    test_hostile_key();
    test_setup_refusals();
    test_setup_seed();
    test_prover_refusals();
    test_blinding();
    release(&s);
}
