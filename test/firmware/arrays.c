/* Firmware that works on arrays, with scratch and with no working memory at all. It links the library that
 * CMake builds. */
#include <thimble/bls.h>

#include "board.h"

#define G1(name) thimble_bls12_381_g1_##name
#define FR(name) thimble_bls12_381_fr_##name
#define BLS(name) thimble_bls_min_pk_##name
#define EXPECT(condition) \
    do {                  \
        if (!(condition)) \
            return false; \
    } while (0)

enum { POINTS = 40, LOG_VALUES = 9, VALUES = 1 << LOG_VALUES, SIGNERS = 3 };

static uint8_t scratch[32 * 1024];
static thimble_bls12_381_fr values[VALUES];
static const uint8_t SEED[THIMBLE_SEED_BYTES] = {1};

/* The sum of [i]([i]G) */
static bool sums(const thimble_exec *exec)
{
    static G1(affine) points[POINTS];
    thimble_bls12_381_g1 sum, expected;
    thimble_bls12_381_fr total;
    G1(bases) * bases;

    for (unsigned i = 0; i < POINTS; i++) {
        FR(from_u64)(&values[i], i);
        G1(mul_generator)(&sum, &values[i]);
        G1(to_affine)(&points[i], &sum);
    }
    FR(from_u64)(&total, (POINTS - 1) * POINTS * (2 * POINTS - 1) / 6);
    G1(mul_generator)(&expected, &total);
    EXPECT(G1(msm_vartime)(&sum, points, values, POINTS, exec) == THIMBLE_OK && G1(equal)(&sum, &expected));
    EXPECT(G1(bases_new)(&bases, points, POINTS, 0, exec) == THIMBLE_ERR_MEMORY && !bases);
    return true;
}

/* The values of the polynomial X are the powers of the root. */
static bool transforms(const thimble_exec *exec)
{
    thimble_bls12_381_fr root, power;

    memset(values, 0, sizeof values);
    FR(from_u64)(&values[1], 1);
    power = values[1];
    EXPECT(FR(root_of_unity)(&root, LOG_VALUES) == THIMBLE_OK);
    EXPECT(FR(fft)(values, LOG_VALUES, exec) == THIMBLE_OK);
    for (unsigned i = 0; i < VALUES; i++) {
        EXPECT(FR(equal)(&values[i], &power));
        FR(mul)(&power, &power, &root);
    }
    return true;
}

static bool verifies(const thimble_exec *exec)
{
    static BLS(key) keys[SIGNERS];
    static BLS(signature) signatures[SIGNERS];
    const uint8_t *const messages[SIGNERS] = {SEED, SEED, SEED};
    size_t lengths[SIGNERS] = {1, 2, 3};
    thimble_bls_secret_key secret;

    for (unsigned i = 0; i < SIGNERS; i++) {
        EXPECT(thimble_bls_secret_key_generate(&secret, SEED, sizeof SEED, SEED, i) == THIMBLE_OK);
        EXPECT(BLS(key_from_secret)(&keys[i], &secret) == THIMBLE_OK);
        EXPECT(BLS(sign)(&signatures[i], &secret, SEED, lengths[i], THIMBLE_BLS_POP, NULL, 0) == THIMBLE_OK);
    }
    for (thimble_status expected = THIMBLE_OK; lengths[SIGNERS - 1] < 5; lengths[SIGNERS - 1]++) {
        EXPECT(BLS(batch_verify)(signatures, keys, messages, lengths, SIGNERS, THIMBLE_BLS_POP, NULL, 0, SEED,
                                 exec) == expected);
        expected = THIMBLE_ERR_VERIFY;
    }
    return true;
}

static bool passes(const char *name, bool (*check)(const thimble_exec *exec))
{
    const thimble_exec roomy = {
        .size = sizeof roomy, .threads = 4, .scratch = scratch, .scratch_size = sizeof scratch};
    const bool passed = check(NULL) && check(&roomy);

    board_print(name);
    board_print(passed ? " are right\n" : " FAILED\n");
    return passed;
}

int main(void)
{
    return !(passes("sums", sums) & passes("transforms", transforms) & passes("batches", verifies));
}
