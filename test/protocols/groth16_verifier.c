/* Groth16's verifiers: their points, what they refuse, and batches. */
#include <thimble/hash.h>

#include "groth16_fixture.h"

enum { COUNT = 6 };

static statement s;
static groth16_proof proofs[COUNT];
static fr inputs[COUNT][INPUTS];

static struct verifying_key {
    g1_affine alpha;
    g2_affine beta, gamma, delta;
    g1_affine inputs[INPUTS + 1];
} points;

static thimble_status read_points(struct verifying_key *k, size_t n, const groth16_verifier *verifier)
{
    return GROTH16(verifier_points)(&k->alpha, &k->beta, &k->gamma, &k->delta, k->inputs, n, verifier);
}

/* The status of making a verifier, or else of its verdict on the first proof. */
static thimble_status verdict_under(const struct verifying_key *k, size_t n)
{
    groth16_verifier *verifier = s.verifier;
    thimble_status status =
        GROTH16(verifier_new)(&verifier, &k->alpha, &k->beta, &k->gamma, &k->delta, k->inputs, n, NULL);

    EXPECT((status == THIMBLE_OK) == (verifier != NULL));
    if (verifier)
        status = GROTH16(verify)(verifier, inputs[0], INPUTS, &proofs[0], NULL);
    GROTH16(verifier_free)(verifier);
    return status;
}

/* Claims that a call refuses each kind of bad point at this place. */
#define REFUSES_BAD(group, point, call)        \
    do {                                       \
        const group##_affine good = point;     \
                                               \
        SPOIL(point);                          \
        FAILS(call, NOT_ON_CURVE);             \
        if (group##_outsider(&(point)))        \
            FAILS(call, NOT_IN_SUBGROUP);      \
        memset(&(point), 0xFF, sizeof good);   \
        FAILS(call, ARGUMENT);                 \
        ON_CURVE(group##_generator)(&(point)); \
        FAILS(call, VERIFY);                   \
        point = good;                          \
    } while (0)

static void test_points(void)
{
    struct verifying_key k = points;
    g2_affine *const in_g2[] = {&k.beta, &k.gamma, &k.delta};
    groth16_verifier *verifier = s.verifier;

    SUCCEEDS(verdict_under(&k, INPUTS + 1));
    FAILS(verdict_under(&k, INPUTS), LENGTH);
    FAILS(verdict_under(&k, 0), LENGTH);
    FAILS(verdict_under(&k, SIZE_MAX), LENGTH);
    REFUSES_BAD(g1, k.alpha, verdict_under(&k, INPUTS + 1));
    REFUSES_BAD(g1, k.inputs[0], verdict_under(&k, INPUTS + 1));
    REFUSES_BAD(g1, k.inputs[INPUTS], verdict_under(&k, INPUTS + 1));
    for (size_t i = 0; i < COUNT_OF(in_g2); i++) {
        REFUSES_BAD(g2, *in_g2[i], verdict_under(&k, INPUTS + 1));
        memset(in_g2[i], 0, sizeof(g2_affine));
        FAILS(verdict_under(&k, INPUTS + 1), ARGUMENT);
        k = points;
    }
    memset(&k.alpha, 0, sizeof k.alpha);
    FAILS(verdict_under(&k, INPUTS + 1), ARGUMENT);

    k = points;
    FAILS(GROTH16(verifier_new)(&verifier, &k.alpha, &k.beta, NULL, &k.delta, k.inputs, 1, NULL), ARGUMENT);
    FAILS(GROTH16(verifier_new)(&verifier, &k.alpha, &k.beta, &k.gamma, &k.delta, NULL, 1, NULL), ARGUMENT);
    FAILS(GROTH16(verifier_from_key)(&verifier, NULL), ARGUMENT);
    EXPECT(!verifier && GROTH16(verifier_public_count)(NULL) == 0);
    EXPECT(GROTH16(verifier_public_count)(s.verifier) == INPUTS);
    FAILS(read_points(&k, INPUTS + 1, NULL), ARGUMENT);
    FAILS(read_points(&k, INPUTS, s.verifier), LENGTH);
    EXPECT(IS_INVALID(k.alpha) && IS_INVALID(k.delta) && SAME_BYTES(k.inputs, points.inputs));
}

static thimble_status one(size_t i)
{
    return GROTH16(verify)(s.verifier, inputs[i], INPUTS, &proofs[i], NULL);
}

static thimble_status many(size_t count)
{
    return GROTH16(verify_many)(s.verifier, (fr *)inputs, INPUTS, proofs, count, SEED, &ONE_THREAD);
}

/* Claims that check(argument) fails for every change to proof i or its inputs. */
static void test_false_claims(thimble_status (*check)(size_t), size_t argument, size_t i)
{
    uint8_t modulus[sizeof(fr)];
    const groth16_proof good = proofs[i];

    SUCCEEDS(check(argument));
    REFUSES_BAD(g1, proofs[i].a, check(argument));
    REFUSES_BAD(g2, proofs[i].b, check(argument));
    REFUSES_BAD(g1, proofs[i].c, check(argument));
    memset(&proofs[i], 0, sizeof good);
    FAILS(check(argument), VERIFY);
    proofs[i] = good;

    SUCCEEDS(thimble_curve_modulus(modulus, sizeof modulus, CURVE_STRING, "fr"));
    for (size_t k = 0; k < INPUTS; k++) { /* the last is in no constraint */
        const fr input = inputs[i][k];
        unsigned carry = 0;

        inputs[i][k] = arbitrary(99);
        FAILS(check(argument), VERIFY);

        /* The same residue, plus r. */
        memset(&inputs[i][k], 0, sizeof input);
        for (size_t at = 0; at < sizeof input; at++, carry >>= 8) {
            carry += modulus[sizeof input - 1 - at] + (uint8_t)(input.limb[at / 8] >> at % 8 * 8);
            inputs[i][k].limb[at / 8] |= (uint64_t)(uint8_t)carry << at % 8 * 8;
        }
        FAILS(check(argument), ARGUMENT);
        inputs[i][k] = input;
    }
}

static void test_arguments(void)
{
    const fr *all = (fr *)inputs;

    FAILS(GROTH16(verify)(NULL, all, INPUTS, proofs, NULL), ARGUMENT);
    FAILS(GROTH16(verify)(s.verifier, NULL, INPUTS, proofs, NULL), ARGUMENT);
    FAILS(GROTH16(verify)(s.verifier, all, INPUTS, NULL, NULL), ARGUMENT);
    FAILS(GROTH16(verify)(s.verifier, all, INPUTS - 1, proofs, NULL), LENGTH);
    FAILS(GROTH16(verify)(s.verifier, all, INPUTS + 1, proofs, NULL), LENGTH);
    FAILS(GROTH16(verify_many)(NULL, all, INPUTS, proofs, 1, SEED, NULL), ARGUMENT);
    FAILS(GROTH16(verify_many)(s.verifier, NULL, INPUTS, proofs, 1, SEED, NULL), ARGUMENT);
    FAILS(GROTH16(verify_many)(s.verifier, all, INPUTS, NULL, 1, SEED, NULL), ARGUMENT);
    FAILS(GROTH16(verify_many)(s.verifier, all, INPUTS, proofs, 1, NULL, NULL), ARGUMENT);
    FAILS(GROTH16(verify_many)(s.verifier, all, INPUTS + 1, proofs, 1, SEED, NULL), LENGTH);
    FAILS(many(SIZE_MAX / 2 + 1), LENGTH);
    SUCCEEDS(GROTH16(verify_many)(s.verifier, NULL, INPUTS, NULL, 0, SEED, NULL));
    SUCCEEDS(many(1));
    SUCCEEDS(many(COUNT));
}

/* c += [k]G */
static void nudge(groth16_proof *proof, const fr *k)
{
    ON_CURVE(g1) p;

    ON_CURVE(g1_mul_generator)(&p, k);
    ON_CURVE(g1_add_affine)(&p, &p, &proof->c);
    ON_CURVE(g1_to_affine)(&proof->c, &p);
}

static void feed_words(thimble_sha256 *hash, const void *words, size_t len)
{
    for (size_t i = 0; i < len; i++)
        thimble_sha256_feed(hash, &(uint8_t){(uint8_t)(((const uint64_t *)words)[i / 8] >> i % 8 * 8)}, 1);
}

/* The challenge of the first two proofs, from its definition in docs/groth16.md. */
static fr challenge(void)
{
    static const char key_label[] = "thimble groth16 verifier " CURVE_STRING,
                      label[] = "thimble groth16 many " CURVE_STRING;
    static const uint8_t count[8] = {[7] = 2};
    uint8_t digest[THIMBLE_SHA256_BYTES + 1], wide[2][THIMBLE_SHA256_BYTES];
    thimble_sha256 hash;
    fr ratio;

    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, key_label, sizeof key_label);
    feed_words(&hash, &points, sizeof points);
    thimble_sha256_end(digest, &hash);

    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, label, sizeof label);
    thimble_sha256_feed(&hash, digest, THIMBLE_SHA256_BYTES);
    thimble_sha256_feed(&hash, SEED, sizeof SEED);
    thimble_sha256_feed(&hash, count, sizeof count);
    feed_words(&hash, inputs, 2 * sizeof *inputs);
    feed_words(&hash, proofs, 2 * sizeof *proofs);
    thimble_sha256_end(digest, &hash);
    for (uint8_t i = 0; i < 2; i++) {
        digest[THIMBLE_SHA256_BYTES] = i;
        thimble_sha256_begin(&hash);
        thimble_sha256_feed(&hash, digest, sizeof digest);
        thimble_sha256_end(wide[i], &hash);
    }
    FR(from_bytes_reduce)(&ratio, (const uint8_t *)wide, sizeof wide);
    return ratio;
}

/* The second weight of a batch is its challenge, and the weights are the scalars of this call. */
static fr second_scalar;

#define PREFIXED(prefix, name) PASTE(prefix, name)
#define PASTE(prefix, name) prefix##name
#define MUL_ARRAY(prefix) PREFIXED(prefix, ON_CURVE(g1_mul_array_vartime))

thimble_status MUL_ARRAY(__real_)(g1_affine *, const g1_affine *, const fr *, size_t, const thimble_exec *);
thimble_status MUL_ARRAY(__wrap_)(g1_affine *out, const g1_affine *in, const fr *scalars, size_t n,
                                  const thimble_exec *exec)
{
    second_scalar = scalars[n > 1];
    return MUL_ARRAY(__real_)(out, in, scalars, n, exec);
}

/* Errors that cancel under equal weights, and under the weights of the honest batch. */
static void test_cancelling_forgeries(void)
{
    const groth16_proof good[2] = {proofs[0], proofs[1]};
    fr ratios[2] = {challenge()}, minus_one;

    SUCCEEDS(many(2));
    EXPECT(SAME_BYTES(second_scalar, ratios[0]));
    FR(from_u64)(&ratios[1], 1);
    FR(neg)(&minus_one, &ratios[1]);
    for (size_t i = 0; i < 2; i++) {
        nudge(&proofs[0], &ratios[i]);
        nudge(&proofs[1], &minus_one);
        FAILS(many(2), VERIFY);
        memcpy(proofs, good, sizeof good);
    }
    proofs[0] = good[1];
    proofs[1] = good[0];
    FAILS(many(2), VERIFY);
    memcpy(proofs, good, sizeof good);
}

void run_tests(void)
{
    if (!begin_once())
        return;
    prepare(&s, 2);
    SUCCEEDS(read_points(&points, INPUTS + 1, s.verifier));
    for (size_t i = 0; i < COUNT; i++) {
        solve(&s, i);
        proofs[i] = proof_by(&s, s.key);
        memcpy(inputs[i], s.witness + 1, sizeof inputs[i]);
    }
    test_points();
    test_false_claims(one, 0, 0);
    test_false_claims(many, 3, 2);
    test_arguments();
    test_cancelling_forgeries();
    release(&s);
}
