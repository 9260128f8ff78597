/* <thimble/zcash.h>. The known answers are generators of Orchard and Sapling. */
#include <thimble/zcash.h>

#include "harness.h"

/* Domains of no length and of the most give what the curve's suite does under the whole tag. */
#define DEFINE_PASTA_TEST(curve, most)                                                                   \
    static void test_##curve(void)                                                                       \
    {                                                                                                    \
        static const char suffix[] = "-" #curve "_XMD:BLAKE2b_SSWU_RO_";                                 \
        uint8_t tag[(most) + sizeof suffix];                                                             \
        thimble_##curve##_point got, expected;                                                           \
                                                                                                         \
        EXPECT((most) + strlen(suffix) == 255);                                                          \
        memset(tag, 'z', most);                                                                          \
        memcpy(tag + (most), suffix, sizeof suffix);                                                     \
        SUCCEEDS(thimble_zcash_##curve##_group_hash(&got, tag, most, tag, 3));                           \
        SUCCEEDS(thimble_##curve##_point_hash(&expected, tag, 3, tag, 255));                             \
        EXPECT(thimble_##curve##_point_equal(&got, &expected));                                          \
        SUCCEEDS(thimble_zcash_##curve##_group_hash(&got, NULL, 0, NULL, 0));                            \
        SUCCEEDS(thimble_##curve##_point_hash(&expected, NULL, 0, tag + (most), strlen(suffix)));        \
        EXPECT(thimble_##curve##_point_equal(&got, &expected));                                          \
                                                                                                         \
        EXPECT(thimble_zcash_##curve##_group_hash(&got, tag, (most) + 1, tag, 3) == THIMBLE_ERR_LENGTH); \
        EXPECT(thimble_##curve##_point_is_identity(&got));                                               \
        EXPECT(thimble_zcash_##curve##_group_hash(&got, tag, SIZE_MAX, tag, 3) == THIMBLE_ERR_LENGTH);   \
        EXPECT(thimble_zcash_##curve##_group_hash(&got, NULL, 1, tag, 3) == THIMBLE_ERR_ARGUMENT);       \
        EXPECT(thimble_zcash_##curve##_group_hash(&expected, tag, 1, NULL, 3) == THIMBLE_ERR_ARGUMENT);  \
        EXPECT(thimble_##curve##_point_is_identity(&expected));                                          \
    }

#ifdef WITH_VESTA
DEFINE_PASTA_TEST(vesta, THIMBLE_ZCASH_VESTA_MAX_DOMAIN_BYTES)
#endif

#ifdef WITH_PALLAS
DEFINE_PASTA_TEST(pallas, THIMBLE_ZCASH_PALLAS_MAX_DOMAIN_BYTES)

static void test_orchard(void)
{
    thimble_pallas_point point;
    thimble_pallas_point_affine affine;
    uint8_t bytes[32];

    SUCCEEDS(thimble_zcash_pallas_group_hash(&point, "z.cash:Orchard", 14, "G", 1));
    thimble_pallas_point_to_affine(&affine, &point);
    SUCCEEDS(thimble_pallas_point_encode(bytes, sizeof bytes, &affine, THIMBLE_COMPRESSED));
    EXPECT(is_hex(bytes, "63c975b884721a8d0ca1707be30c7f0c5f445f3e7c188d3b06d6f128b32355b7"));
}
#endif

#ifdef WITH_JUBJUB
typedef thimble_status jubjub_hash(thimble_jubjub_point_affine *, const void *, size_t, const void *, size_t);

static void expect_refusal(thimble_status status, jubjub_hash *hash, const char *domain, size_t domain_len,
                           const char *msg, size_t msg_len)
{
    thimble_jubjub_point_affine point = {0};

    EXPECT(hash(&point, domain, domain_len, msg, msg_len) == status);
    EXPECT(is_filled(&point, sizeof point, 0xFF));
}

static void test_sapling(void)
{
    jubjub_hash *const hash = thimble_zcash_jubjub_group_hash_vartime;
    jubjub_hash *const find = thimble_zcash_jubjub_find_group_hash_vartime;
    thimble_jubjub_point_affine found, point;
    uint8_t bytes[32];

    SUCCEEDS(find(&found, "Zcash_G_", 8, NULL, 0));
    SUCCEEDS(thimble_jubjub_point_encode(bytes, sizeof bytes, &found, THIMBLE_COMPRESSED));
    EXPECT(is_hex(bytes, "30b5f2aaad325630bcdddbce4d67656d05fd1cc2d037bb5375b6e96d9e01a1d7"));

    /* That generator is the third try. */
    expect_refusal(THIMBLE_ERR_NOT_ON_CURVE, hash, "Zcash_G_", 8, "\0", 1);
    expect_refusal(THIMBLE_ERR_NOT_ON_CURVE, hash, "Zcash_G_", 8, "\1", 1);
    SUCCEEDS(hash(&point, "Zcash_G_", 8, "\2", 1));
    EXPECT(SAME_BYTES(point, found));

    for (int i = 0; i < 2; i++) {
        expect_refusal(THIMBLE_ERR_LENGTH, i ? find : hash, "Zcash_G_", 7, "\2", 1);
        expect_refusal(THIMBLE_ERR_LENGTH, i ? find : hash, "Zcash_G_", 9, "\2", 1);
        expect_refusal(THIMBLE_ERR_ARGUMENT, i ? find : hash, NULL, 8, "\2", 1);
        expect_refusal(THIMBLE_ERR_ARGUMENT, i ? find : hash, "Zcash_G_", 8, NULL, 1);
    }
}
#endif

void run_tests(void)
{
#ifdef WITH_PALLAS
    test_pallas();
    test_orchard();
#endif
#ifdef WITH_VESTA
    test_vesta();
#endif
#ifdef WITH_JUBJUB
    test_sapling();
#endif
    EXPECT(allocations == 0);
}
