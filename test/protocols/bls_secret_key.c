/* BLS secret keys. The expected ones were computed with Python's hmac and integers. */
#include <thimble/bls.h>

#include "harness.h"

#define SECRET(name) thimble_bls_secret_key_##name

static thimble_bls_secret_key key;

static bool key_is(const char *hex)
{
    uint8_t bytes[THIMBLE_BLS_SECRET_KEY_BYTES];

    return SECRET(to_bytes)(bytes, &key) == THIMBLE_OK && is_hex(bytes, hex);
}

/* Whether a call failed in this way and left the key invalid. The key is then made valid for the next. */
static bool is_refusal(thimble_status status, thimble_status expected)
{
    const bool invalid = is_filled(&key, sizeof key, 0xFF);

    thimble_bls12_381_fr_from_u64(&key.scalar, 1);
    return status == expected && invalid;
}

static void test_derivation(void)
{
    uint8_t seed[100];

    for (size_t i = 0; i < sizeof seed; i++)
        seed[i] = (uint8_t)i;
    SUCCEEDS(SECRET(generate)(&key, seed, sizeof seed, seed + 1, 70));
    EXPECT(key_is("4dc6d71448c3e7d32141fd7d24475f7f480bae2b43f1bcbacae61a671cc24d64"));
    SUCCEEDS(SECRET(generate)(&key, seed, 32, NULL, 0));
    EXPECT(key_is("23360db7e337b0a32b264e06bc11c1b474d16f55665373de1ce93cf15ddb3456"));
    SUCCEEDS(SECRET(derive)(&key, &key, 0xF1020304));
    EXPECT(key_is("68a378445de8c6f7ba2d648feb63219b629b2a138d1ec1ca603caaa3c84a87cd"));

    EXPECT(is_refusal(SECRET(generate)(&key, seed, 31, NULL, 0), THIMBLE_ERR_LENGTH));
    EXPECT(is_refusal(SECRET(generate)(&key, NULL, 32, NULL, 0), THIMBLE_ERR_ARGUMENT));
    EXPECT(is_refusal(SECRET(generate)(&key, seed, 32, NULL, 1), THIMBLE_ERR_ARGUMENT));
}

static void test_bytes(void)
{
    uint8_t bytes[33] = {0};

    EXPECT(is_refusal(SECRET(from_bytes)(&key, bytes, 32), THIMBLE_ERR_ENCODING));
    SUCCEEDS(thimble_curve_modulus(bytes, 32, "bls12_381", "fr"));
    EXPECT(is_refusal(SECRET(from_bytes)(&key, bytes, 32), THIMBLE_ERR_ENCODING));
    bytes[31]++;
    EXPECT(is_refusal(SECRET(from_bytes)(&key, bytes, 32), THIMBLE_ERR_ENCODING));
    bytes[31] -= 2;
    SUCCEEDS(SECRET(from_bytes)(&key, bytes, 32));
    EXPECT(key_is("73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000000"));
    EXPECT(is_refusal(SECRET(from_bytes)(&key, bytes, 31), THIMBLE_ERR_LENGTH));
    EXPECT(is_refusal(SECRET(from_bytes)(&key, bytes, 33), THIMBLE_ERR_LENGTH));
    EXPECT(is_refusal(SECRET(from_bytes)(&key, NULL, 32), THIMBLE_ERR_ARGUMENT));
}

static void test_bad_keys(void)
{
    for (int fill = 0; fill <= 0xFF; fill += 0xFF) {
        uint8_t bytes[THIMBLE_BLS_SECRET_KEY_BYTES] = {1};
        thimble_bls_secret_key bad;

        memset(&bad, fill, sizeof bad);
        EXPECT(is_refusal(SECRET(derive)(&key, &bad, 0), THIMBLE_ERR_ARGUMENT));
        EXPECT(SECRET(to_bytes)(bytes, &bad) == THIMBLE_ERR_ARGUMENT && is_filled(bytes, sizeof bytes, 0));
    }
}

void run_tests(void)
{
    test_derivation();
    test_bytes();
    test_bad_keys();
    EXPECT(allocations == 0);
}
