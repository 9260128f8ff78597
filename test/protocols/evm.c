/* <thimble/evm.h>. Inputs are multiples of the generators, so that arithmetic in Fr predicts each output. */
#include <thimble/bls12_381.h>
#include <thimble/bn254.h>
#include <thimble/evm.h>

#include "harness.h"

typedef thimble_status precompile(uint8_t *out, const uint8_t *in, size_t in_len);

enum { WORD = 32, MOST_OUT = 256, MANY = 35 /* more than a piece on the stack */ };

static uint8_t input[MANY * 384 + 1], expected[MOST_OUT];

/* The call has this status, and gives `expected` or zeros: apart from its input, and on top of it. */
static bool gives(thimble_status status, precompile *call, size_t out_len, size_t in_len)
{
    static uint8_t copy[sizeof input + 1];
    uint8_t out[MOST_OUT + 1];

    memset(out, 0xA5, sizeof out);
    if (call(out, input, in_len) != status || out[out_len] != 0xA5)
        return false;
    if (in_len <= 1024) {
        memcpy(copy + 1, input, in_len);
        if (call(copy + 2, copy + 1, in_len) != status || memcmp(copy + 2, out, out_len) != 0)
            return false;
    }
    return status == THIMBLE_OK ? memcmp(out, expected, out_len) == 0 : is_filled(out, out_len, 0);
}

static bool refuses_null(precompile *call, size_t out_len, size_t in_len)
{
    uint8_t out[MOST_OUT];

    memset(out, 0xA5, sizeof out);
    return call(out, NULL, in_len) == THIMBLE_ERR_ARGUMENT && is_filled(out, out_len, 0);
}

static void expect_lengths_refused(precompile *call, size_t out_len, size_t item_len)
{
    EXPECT(gives(THIMBLE_ERR_LENGTH, call, out_len, item_len - 1));
    EXPECT(gives(THIMBLE_ERR_LENGTH, call, out_len, item_len + 1));
    EXPECT(gives(THIMBLE_ERR_LENGTH, call, out_len, SIZE_MAX / item_len * item_len));
    EXPECT(refuses_null(call, out_len, item_len));
}

static void put_word(uint8_t *out, uint64_t value)
{
    memset(out, 0, WORD);
    for (size_t i = 0; i < 8; i++)
        out[WORD - 1 - i] = (uint8_t)(value >> 8 * i);
}

/* A group, as the precompiles see it. */
typedef struct {
    const char *curve;
    size_t size, fp_size, padding;
    void (*put)(uint8_t *out, int64_t k);                     /* [k]G */
    void (*put_product)(uint8_t *out, const uint8_t k[WORD]); /* likewise */
    void (*put_outsider)(uint8_t *out);                       /* on the curve, but not in the group */
} group;

/* `swap` is 1 where c1 comes before c0. */
#define DEFINE_GROUP(curve, g, padding, swap)                                                  \
    static void put_##curve##_##g##_point(uint8_t *out, const thimble_##curve##_##g *p)        \
    {                                                                                          \
        thimble_##curve##_##g##_affine affine;                                                 \
        const thimble_##curve##_fp *c = (const void *)&affine;                                 \
                                                                                               \
        thimble_##curve##_##g##_to_affine(&affine, p);                                         \
        for (size_t i = 0; i < sizeof affine / sizeof *c; i++, out += (padding) + sizeof *c) { \
            for (int zero = 0; zero < (padding); zero++)                                       \
                out[zero] = 0;                                                                 \
            thimble_##curve##_fp_to_bytes(out + (padding), &c[i ^ (swap)]);                    \
        }                                                                                      \
    }                                                                                          \
    static void put_##curve##_##g##_product(uint8_t *out, const uint8_t k[WORD])               \
    {                                                                                          \
        thimble_##curve##_##g##_affine generator;                                              \
        thimble_##curve##_##g p;                                                               \
                                                                                               \
        thimble_##curve##_##g##_generator(&generator);                                         \
        thimble_##curve##_##g##_from_affine(&p, &generator);                                   \
        thimble_##curve##_##g##_mul_bytes(&p, &p, k, WORD);                                    \
        put_##curve##_##g##_point(out, &p);                                                    \
    }                                                                                          \
    static void put_##curve##_##g(uint8_t *out, int64_t k)                                     \
    {                                                                                          \
        thimble_##curve##_fr magnitude;                                                        \
        thimble_##curve##_##g p;                                                               \
                                                                                               \
        thimble_##curve##_fr_from_u64(&magnitude, (uint64_t)(k < 0 ? -k : k));                 \
        thimble_##curve##_##g##_mul_generator(&p, &magnitude);                                 \
        if (k < 0)                                                                             \
            thimble_##curve##_##g##_neg(&p, &p);                                               \
        put_##curve##_##g##_point(out, &p);                                                    \
    }                                                                                          \
    static void put_##curve##_##g##_outsider(uint8_t *out)                                     \
    {                                                                                          \
        thimble_##curve##_##g##_affine u;                                                      \
        thimble_##curve##_##g p;                                                               \
                                                                                               \
        thimble_##curve##_##g##_generator(&u);                                                 \
        thimble_##curve##_##g##_map_to_curve(&p, &u.x);                                        \
        put_##curve##_##g##_point(out, &p);                                                    \
    }                                                                                          \
    static const group curve##_##g = {#curve,                                                  \
                                      sizeof(thimble_##curve##_##g##_affine) /                 \
                                          sizeof(thimble_##curve##_fp) *                       \
                                          ((padding) + sizeof(thimble_##curve##_fp)),          \
                                      sizeof(thimble_##curve##_fp),                            \
                                      padding,                                                 \
                                      put_##curve##_##g,                                       \
                                      put_##curve##_##g##_product,                             \
                                      put_##curve##_##g##_outsider}

/* Spoil in turn each coefficient of the point at `at`, in an input that is good otherwise. */
static void expect_bad_points_refused(const group *g, uint8_t *at, precompile *call, size_t out_len,
                                      size_t in_len)
{
    uint8_t saved[MOST_OUT];

    memcpy(saved, at, g->size);
    for (uint8_t *c = at + g->padding; c < at + g->size; c += g->padding + g->fp_size) {
        c[g->fp_size - 1] ^= 1;
        EXPECT(gives(THIMBLE_ERR_NOT_ON_CURVE, call, out_len, in_len));
        SUCCEEDS(thimble_curve_modulus(c, g->fp_size, g->curve, "fp"));
        EXPECT(gives(THIMBLE_ERR_ENCODING, call, out_len, in_len));
        memcpy(at, saved, g->size);
        for (size_t i = 1; i <= g->padding; i += g->padding - 1) {
            *(c - i) = 0x80;
            EXPECT(gives(THIMBLE_ERR_ENCODING, call, out_len, in_len));
            *(c - i) = 0;
        }
    }
}

static void test_add(const group *g, precompile *add)
{
    static const int64_t cases[][2] = {{0, 0}, {0, 5}, {5, 0}, {5, 5}, {5, -5}, {2, 7}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g->put(input, cases[i][0]);
        g->put(input + g->size, cases[i][1]);
        g->put(expected, cases[i][0] + cases[i][1]);
        EXPECT(gives(THIMBLE_OK, add, g->size, 2 * g->size));
    }
    expect_bad_points_refused(g, input, add, g->size, 2 * g->size);
    expect_bad_points_refused(g, input + g->size, add, g->size, 2 * g->size);
    EXPECT(refuses_null(add, g->size, 2 * g->size));
}

static void test_mul(const group *g, precompile *mul)
{
    uint8_t *k = input + g->size;

    g->put(input, 1);
    memset(k, 0xFF, WORD);
    g->put_product(expected, k);
    EXPECT(gives(THIMBLE_OK, mul, g->size, g->size + WORD));

    memset(expected, 0, g->size);
    SUCCEEDS(thimble_curve_modulus(k, WORD, g->curve, "fr"));
    EXPECT(gives(THIMBLE_OK, mul, g->size, g->size + WORD));
    put_word(k, 0);
    EXPECT(gives(THIMBLE_OK, mul, g->size, g->size + WORD));
    expect_bad_points_refused(g, input, mul, g->size, g->size + WORD);
    g->put(input, 0);
    put_word(k, 9);
    EXPECT(gives(THIMBLE_OK, mul, g->size, g->size + WORD));
    EXPECT(refuses_null(mul, g->size, g->size + WORD));
}

static void test_pairing(const group *g1, const group *g2, precompile *pairing)
{
    const size_t pair = g1->size + g2->size, before = allocations;
    uint8_t *last = input + (MANY - 1) * pair;

    /* e([2]G, [3]H) e([-6]G, H), with a piece and more of pairs between them that hold the identity. */
    memset(input, 0, sizeof input);
    g1->put(input, 2);
    g2->put(input + g1->size, 3);
    g1->put(input + pair, 1);
    g2->put(input + 2 * pair + g1->size, 1);
    g1->put(last, -6);
    g2->put(last + g1->size, 1);
    put_word(expected, 1);
    EXPECT(gives(THIMBLE_OK, pairing, WORD, MANY * pair));
    put_word(expected, 0);
    EXPECT(gives(THIMBLE_OK, pairing, WORD, (MANY - 1) * pair));

    /* A point is checked although its partner is the identity. */
    g1->put(last, 0);
    g2->put_outsider(last + g1->size);
    EXPECT(gives(THIMBLE_ERR_NOT_IN_SUBGROUP, pairing, WORD, MANY * pair));
    g2->put(input + g1->size, 0);
    put_word(expected, 1);
    EXPECT(gives(THIMBLE_OK, pairing, WORD, pair));
    expect_bad_points_refused(g1, input, pairing, WORD, pair);
    g1->put(input, 0);
    g2->put(input + g1->size, 3);
    expect_bad_points_refused(g2, input + g1->size, pairing, WORD, pair);

    expect_lengths_refused(pairing, WORD, pair);
    EXPECT(allocations == before);
}

#ifdef WITH_BN254
DEFINE_GROUP(bn254, g1, 0, 0);
DEFINE_GROUP(bn254, g2, 0, 1);

static void test_bn254(void)
{
    test_add(&bn254_g1, thimble_evm_bn254_add);
    test_mul(&bn254_g1, thimble_evm_bn254_mul);
    test_pairing(&bn254_g1, &bn254_g2, thimble_evm_bn254_pairing);
    put_word(expected, 1);
    EXPECT(gives(THIMBLE_OK, thimble_evm_bn254_pairing, WORD, 0));

    /* Missing bytes are zero, and extra ones are ignored. */
    memset(input, 0xFF, sizeof input);
    memset(expected, 0, 64);
    EXPECT(gives(THIMBLE_OK, thimble_evm_bn254_add, 64, 0));
    EXPECT(gives(THIMBLE_OK, thimble_evm_bn254_mul, 64, 0));
    SUCCEEDS(thimble_evm_bn254_add(expected, NULL, 0));
    bn254_g1.put(input, 1);
    EXPECT(gives(THIMBLE_OK, thimble_evm_bn254_mul, 64, 64));
    EXPECT(gives(THIMBLE_ERR_NOT_ON_CURVE, thimble_evm_bn254_add, 64, 63));
    bn254_g1.put(expected, 1);
    EXPECT(gives(THIMBLE_OK, thimble_evm_bn254_add, 64, 64));
    put_word(input + 64, 0x305);
    bn254_g1.put(expected, 0x300);
    EXPECT(gives(THIMBLE_OK, thimble_evm_bn254_mul, 64, 95));
    bn254_g1.put(expected, 0x305);
    EXPECT(gives(THIMBLE_OK, thimble_evm_bn254_mul, 64, 200));
    bn254_g1.put(input + 64, 2);
    bn254_g1.put(expected, 3);
    EXPECT(gives(THIMBLE_OK, thimble_evm_bn254_add, 64, 200));
}
#endif

#ifdef WITH_BLS12_381
DEFINE_GROUP(bls12_381, g1, 16, 0);
DEFINE_GROUP(bls12_381, g2, 16, 0);

static void test_msm(const group *g, precompile *msm)
{
    const size_t term = g->size + WORD, len = MANY * term;
    int64_t sum = 0;

    for (int64_t i = 0; i < MANY; i++) {
        if (i < 5)
            g->put(input + i * term, i - 2);
        else
            memcpy(input + i * term, input + i % 5 * term, g->size);
        put_word(input + i * term + g->size, (uint64_t)(i * i * 1000003));
        sum += (i % 5 - 2) * i * i * 1000003;
    }
    g->put(expected, sum);

    const size_t before = allocations;
    EXPECT(gives(THIMBLE_OK, msm, g->size, len));

    /* Once a request is refused, it makes no more. */
    const size_t requests = allocations - before;
    EXPECT(requests > 0);
    for (size_t i = 0; i < requests; i++) {
        refused_allocation = allocations + i;
        EXPECT(gives(THIMBLE_OK, msm, g->size, len));
        EXPECT(allocations == refused_allocation + 1);
    }

    /* A point is checked although its scalar is zero. */
    g->put_outsider(input + len - term);
    put_word(input + len - WORD, 0);
    EXPECT(gives(THIMBLE_ERR_NOT_IN_SUBGROUP, msm, g->size, len));
    refused_allocation = allocations;
    EXPECT(gives(THIMBLE_ERR_NOT_IN_SUBGROUP, msm, g->size, len));
    expect_bad_points_refused(g, input, msm, g->size, 2 * term);
    g->put_outsider(input);
    EXPECT(gives(THIMBLE_ERR_NOT_IN_SUBGROUP, msm, g->size, term));

    EXPECT(gives(THIMBLE_ERR_LENGTH, msm, g->size, 0));
    expect_lengths_refused(msm, g->size, term);
}

static void test_bls12_group(const group *g, precompile *add, precompile *msm, precompile *map)
{
    test_add(g, add);
    expect_lengths_refused(add, g->size, 2 * g->size);
    EXPECT(gives(THIMBLE_ERR_LENGTH, add, g->size, 0));
    g->put_outsider(input);
    g->put(input + g->size, 0);
    g->put_outsider(expected);
    EXPECT(gives(THIMBLE_OK, add, g->size, 2 * g->size));

    test_mul(g, msm);
    test_msm(g, msm);

    memset(input, 0, g->size);
    expect_lengths_refused(map, g->size, g->size / 2);
    EXPECT(gives(THIMBLE_ERR_LENGTH, map, g->size, 0));
    input[15] = 1;
    EXPECT(gives(THIMBLE_ERR_ENCODING, map, g->size, g->size / 2));
    input[15] = 0;
    SUCCEEDS(thimble_curve_modulus(input + g->size / 2 - 48, 48, g->curve, "fp"));
    EXPECT(gives(THIMBLE_ERR_ENCODING, map, g->size, g->size / 2));
}

/* The input is the generator's x. */
#define TEST_MAP(g, map)                                                            \
    do {                                                                            \
        thimble_bls12_381_##g##_affine u;                                           \
        thimble_bls12_381_##g p;                                                    \
                                                                                    \
        thimble_bls12_381_##g##_generator(&u);                                      \
        thimble_bls12_381_##g##_map_to_curve(&p, &u.x);                             \
        thimble_bls12_381_##g##_clear_cofactor(&p, &p);                             \
        put_bls12_381_##g##_point(expected, &p);                                    \
        bls12_381_##g.put(input, 1);                                                \
        EXPECT(gives(THIMBLE_OK, map, bls12_381_##g.size, bls12_381_##g.size / 2)); \
    } while (0)

enum { AT_Z = 32, AT_Y = 64, AT_COMMITMENT = 96, AT_PROOF = 144, CLAIM_BYTES = 192 };

static void put_versioned_hash(void)
{
    thimble_sha256 hash;

    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, input + AT_COMMITMENT, 48);
    thimble_sha256_end(input, &hash);
    input[0] = 1;
}

static bool evaluates(thimble_status status)
{
    return gives(status, thimble_evm_point_evaluation, 64, CLAIM_BYTES);
}

/* The polynomial X has the value z at z. Its commitment is mainnet's [tau]G, and the proof is G. */
static void test_point_evaluation(void)
{
    static const uint8_t tau_g[48] = {0xad, 0x3e, 0xb5, 0x01, 0x21, 0x13, 0x9a, 0xa3, 0x4d, 0xb1, 0xd5, 0x45,
                                      0x09, 0x3a, 0xc9, 0x37, 0x4a, 0xb7, 0xbc, 0xa2, 0xc0, 0xf3, 0xbf, 0x28,
                                      0xe2, 0x7c, 0x8d, 0xcd, 0x8f, 0xc7, 0xcb, 0x42, 0xd2, 0x59, 0x26, 0xfc,
                                      0x0c, 0x97, 0xb3, 0x36, 0xe9, 0xf0, 0xfb, 0x35, 0xe5, 0xa0, 0x4c, 0x81};
    const size_t before = allocations;
    thimble_bls12_381_g1_affine generator;

    thimble_bls12_381_g1_generator(&generator);
    put_word(input + AT_Z, 77);
    put_word(input + AT_Y, 77);
    memcpy(input + AT_COMMITMENT, tau_g, 48);
    SUCCEEDS(thimble_bls12_381_g1_encode(input + AT_PROOF, 48, &generator, THIMBLE_COMPRESSED));
    put_versioned_hash();
    put_word(expected, 4096);
    SUCCEEDS(thimble_curve_modulus(expected + WORD, WORD, "bls12_381", "fr"));
    EXPECT(evaluates(THIMBLE_OK));
    expect_lengths_refused(thimble_evm_point_evaluation, 64, CLAIM_BYTES);

    /* The version, the hash, z, y, and the signs of both points. */
    static const size_t places[] = {0, AT_Z - 1, AT_Y - 1, AT_COMMITMENT - 1, AT_COMMITMENT, AT_PROOF};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        input[places[i]] ^= 0x20;
        EXPECT(evaluates(THIMBLE_ERR_VERIFY));
        input[places[i]] ^= 0x20;
    }
    for (size_t at = AT_Z; at <= AT_Y; at += WORD) {
        memcpy(input + at, expected + WORD, WORD);
        EXPECT(evaluates(THIMBLE_ERR_ENCODING));
        put_word(input + at, 0);
    }
    EXPECT(evaluates(THIMBLE_OK));

    /* The zero polynomial; and (0, 2), which has order 3. */
    memset(input + AT_COMMITMENT, 0, 96);
    input[AT_COMMITMENT] = input[AT_PROOF] = 0xC0;
    put_versioned_hash();
    EXPECT(evaluates(THIMBLE_OK));
    for (size_t at = AT_COMMITMENT; at <= AT_PROOF; at += 48) {
        input[at] = 0x80;
        put_versioned_hash();
        EXPECT(evaluates(THIMBLE_ERR_NOT_IN_SUBGROUP));
        input[at] = 0xC0;
    }
    EXPECT(allocations == before);
}

static void test_bls12_381(void)
{
    test_bls12_group(&bls12_381_g1, thimble_evm_bls12_g1add, thimble_evm_bls12_g1msm,
                     thimble_evm_bls12_map_fp_to_g1);
    test_bls12_group(&bls12_381_g2, thimble_evm_bls12_g2add, thimble_evm_bls12_g2msm,
                     thimble_evm_bls12_map_fp2_to_g2);
    TEST_MAP(g1, thimble_evm_bls12_map_fp_to_g1);
    TEST_MAP(g2, thimble_evm_bls12_map_fp2_to_g2);

    test_pairing(&bls12_381_g1, &bls12_381_g2, thimble_evm_bls12_pairing);
    EXPECT(gives(THIMBLE_ERR_LENGTH, thimble_evm_bls12_pairing, WORD, 0));
    memset(input, 0, 384);
    bls12_381_g1.put_outsider(input);
    EXPECT(gives(THIMBLE_ERR_NOT_IN_SUBGROUP, thimble_evm_bls12_pairing, WORD, 384));
    test_point_evaluation();
}
#endif

void run_tests(void)
{
#ifdef WITH_BN254
    test_bn254();
#endif
#ifdef WITH_BLS12_381
    test_bls12_381();
#endif
}
