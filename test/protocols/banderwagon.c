/* <thimble/banderwagon.h>. Most elements here are known multiples of the generator, so that arithmetic on
 * scalars says what each result must be. The known answers are go-ipa's. */
#include <thimble/banderwagon.h>

#include "harness.h"

#define POINT(name) thimble_banderwagon_point_##name
#define PEDERSEN(name) thimble_banderwagon_pedersen_##name
#define FP(name) thimble_bandersnatch_fp_##name
#define FR(name) thimble_bandersnatch_fr_##name

typedef thimble_banderwagon_point point;
typedef thimble_banderwagon_point_affine affine;
typedef thimble_banderwagon_pedersen pedersen;
typedef thimble_bandersnatch_fp fp;
typedef thimble_bandersnatch_fr fr;

enum { N = 80, RUNS = 37 };

/* elements[i] is [logs[i]]G. They have both points of the identity, and of a repeated and a negated element.
 */
static fr logs[N], values[N];
static affine elements[N];
static const fr zero;

static fr draw_scalar(void)
{
    static uint64_t counter;
    uint8_t digest[THIMBLE_SHA512_BYTES];
    thimble_sha512 hash;
    fr k;

    counter++;
    thimble_sha512_begin(&hash);
    thimble_sha512_feed(&hash, &counter, sizeof counter);
    thimble_sha512_end(digest, &hash);
    FR(from_bytes_reduce)(&k, digest, sizeof digest);
    return k;
}

static affine other_point(affine p)
{
    FP(neg)(&p.x, &p.x);
    FP(neg)(&p.y, &p.y);
    return p;
}

static point projective(affine p)
{
    point r;

    POINT(from_affine)(&r, &p);
    return r;
}

static affine canonical(point p)
{
    affine r;

    POINT(to_affine)(&r, &p);
    return r;
}

static affine multiple(const fr *k)
{
    point p;

    POINT(mul_generator)(&p, k);
    return canonical(p);
}

static bool is_multiple(const point *p, const fr *k)
{
    const affine got = canonical(*p), expected = multiple(k);

    return SAME_BYTES(got, expected);
}

static bool is_commitment(const point *p, const fr *vector, size_t n)
{
    fr sum = zero, term;

    for (size_t i = 0; i < n; i++) {
        FR(mul)(&term, &vector[i], &logs[i]);
        FR(add)(&sum, &sum, &term);
    }
    return is_multiple(p, &sum);
}

static void draw_samples(void)
{
    for (size_t i = 0; i < N; i++) {
        logs[i] = draw_scalar();
        values[i] = draw_scalar();
    }
    logs[2] = logs[3] = zero;
    logs[4] = logs[5] = logs[0];
    FR(neg)(&logs[6], &logs[0]);
    logs[7] = logs[6];
    for (size_t i = 0; i < N; i++)
        elements[i] = i % 2 ? other_point(multiple(&logs[i])) : multiple(&logs[i]);

    /* Values that meet in a bucket; and 0, 1, -1, 1/2 and -1/2, of which the last are the largest in size. */
    values[4] = values[5] = values[6] = values[7] = values[0];
    values[8] = zero;
    FR(from_u64)(&values[9], 1);
    FR(neg)(&values[10], &values[9]);
    FR(from_u64)(&values[11], 2);
    FR(inv)(&values[11], &values[11]);
    FR(neg)(&values[12], &values[11]);
}

/* ---- The group ---- */

static void test_known_answers(void)
{
    affine p, bases[2];
    point twice;
    uint8_t bytes[32];
    fr k;

    POINT(generator)(&p);
    SUCCEEDS(POINT(encode)(bytes, 32, &p, THIMBLE_COMPRESSED));
    EXPECT(is_hex(bytes, "4a2c7486fd924882bf02c6908de395122843e3e05264d7991e18e7985dad51e9"));
    twice = projective(p);
    POINT(double)(&twice, &twice);
    POINT(map_to_scalar)(&k, &twice);
    FR(to_bytes)(bytes, &k);
    EXPECT(is_hex(bytes, "0e0c604381ef3cd11bdc84e8faa59b542fbbc92f800ed5767f21e5dbc59840ce"));
    memset(bases, 0, sizeof bases);
    thimble_banderwagon_verkle_bases(NULL, 0);
    thimble_banderwagon_verkle_bases(bases, 1);
    SUCCEEDS(POINT(encode)(bytes, 32, bases, THIMBLE_COMPRESSED));
    EXPECT(is_hex(bytes, "01587ad1336675eb912550ec2a28eb8923b824b490dd2ba82e48f14590a298a0"));
    EXPECT(is_filled(&bases[1], sizeof *bases, 0));
}

static void test_group_law(void)
{
    const point nothing = {0};
    point r;
    fr k;

    POINT(identity)(&r);
    EXPECT(POINT(is_identity)(&r) && is_multiple(&r, &zero));
    EXPECT(!POINT(is_identity)(&nothing) && !POINT(equal)(&nothing, &r) && !POINT(equal)(&r, &nothing));
    for (size_t i = 0; i < 8; i++) {
        const point a = projective(elements[i]);

        EXPECT(POINT(is_identity)(&a) == FR(is_zero)(&logs[i]));
        POINT(neg)(&r, &a);
        FR(neg)(&k, &logs[i]);
        EXPECT(is_multiple(&r, &k));
        POINT(double)(&r, &a);
        FR(add)(&k, &logs[i], &logs[i]);
        EXPECT(is_multiple(&r, &k));
        for (size_t j = 0; j < 8; j++) {
            const point b = projective(elements[j]);
            const fr *factor = &values[7 + j];

            EXPECT(POINT(equal)(&a, &b) == FR(equal)(&logs[i], &logs[j]));
            POINT(add)(&r, &a, &b);
            FR(add)(&k, &logs[i], &logs[j]);
            EXPECT(is_multiple(&r, &k));
            POINT(sub)(&r, &r, &b);
            EXPECT(POINT(equal)(&r, &a));
            FR(mul)(&k, &logs[i], factor);
            POINT(mul)(&r, &r, factor);
            EXPECT(is_multiple(&r, &k));
            POINT(mul_vartime)(&r, &a, factor);
            EXPECT(is_multiple(&r, &k));
        }
    }
}

static void test_arrays(void)
{
    point points[N];
    affine affines[N];
    fr mapped[N];

    for (size_t i = 0; i < N; i++) {
        points[i] = projective(elements[i]);
        POINT(add)(&points[i], &points[i], &points[0]);
    }
    POINT(to_affine_array)(affines, points, N);
    memset(&points[N / 2], 0, sizeof *points); /* which must not disturb the others */
    POINT(map_to_scalar_array)(NULL, NULL, 0);
    POINT(map_to_scalar_array)(mapped, points, N);
    for (size_t i = 0; i < N; i++) {
        const affine p = canonical(points[i]);
        uint8_t bytes[32];
        fp ratio;
        fr k;

        FP(inv)(&ratio, &p.y);
        FP(mul)(&ratio, &ratio, &p.x);
        FP(to_bytes)(bytes, &ratio);
        FR(from_bytes_reduce)(&k, bytes, sizeof bytes);
        EXPECT(i == N / 2 || (SAME_BYTES(affines[i], p) && SAME_BYTES(mapped[i], k)));
    }
}

static void test_msm(void)
{
    static const size_t lengths[] = {0, 1, 3, 4, 8, 13, N};
    affine invalid;
    point secret, public;

    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        SUCCEEDS(POINT(msm)(&secret, elements, values, lengths[i], NULL));
        SUCCEEDS(POINT(msm_vartime)(&public, elements, values, lengths[i], NULL));
        EXPECT(is_commitment(&secret, values, lengths[i]) && SAME_BYTES(secret, public));
    }
    memset(&invalid, 0xFF, sizeof invalid);
    EXPECT(POINT(msm)(&secret, &invalid, values, 1, NULL) == THIMBLE_ERR_ARGUMENT);
    EXPECT(POINT(msm_vartime)(&public, &invalid, values, 1, NULL) == THIMBLE_ERR_ARGUMENT);
    EXPECT(POINT(is_identity)(&secret) && POINT(is_identity)(&public));
}

/* ---- Encodings ---- */

static void test_round_trips(thimble_encoding encoding, size_t size)
{
    uint8_t bytes[RUNS * 64], single[64];
    affine decoded[RUNS], p;
    size_t first_bad;

    SUCCEEDS(POINT(encode_array)(bytes, RUNS * size, elements, RUNS, encoding));
    SUCCEEDS(POINT(decode_array)(decoded, &first_bad, RUNS, bytes, RUNS * size, encoding, NULL));
    EXPECT(first_bad == RUNS && is_filled(bytes + 2 * size, 32, 0));
    for (size_t i = 0; i < RUNS; i++) {
        const affine expected = multiple(&logs[i]), other = other_point(elements[i]);

        EXPECT(SAME_BYTES(decoded[i], expected));
        SUCCEEDS(POINT(encode)(single, size, &other, encoding));
        EXPECT(memcmp(single, bytes + i * size, size) == 0);
        SUCCEEDS(POINT(decode)(&p, single, size, encoding));
        EXPECT(SAME_BYTES(p, expected));
        SUCCEEDS(POINT(from_coordinates)(&p, &other.x, &other.y));
        EXPECT(SAME_BYTES(p, expected));
    }
    SUCCEEDS(POINT(encode_array)(NULL, 0, NULL, 0, encoding));
    SUCCEEDS(POINT(decode_array)(NULL, NULL, 0, NULL, 0, encoding, NULL));

    /* In place, if the sizes agree; otherwise the bytes stay. */
    affine memory[RUNS];
    memcpy(memory, bytes, RUNS * size);
    const thimble_status status =
        POINT(decode_array)(memory, NULL, RUNS, (uint8_t *)memory, RUNS * size, encoding, NULL);
    EXPECT(status == (size == sizeof p ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT));
    EXPECT(memcmp(memory, size == sizeof p ? (void *)decoded : bytes, RUNS * size) == 0);
}

/* Alone, and in an array before a fault of another kind. */
static void expect_refusal(thimble_status status, const uint8_t *bad, size_t size)
{
    const thimble_encoding encoding = size == 32 ? THIMBLE_COMPRESSED : THIMBLE_UNCOMPRESSED;
    const thimble_exec exec = {.size = sizeof exec, .threads = 3};
    uint8_t bytes[RUNS * 64];
    affine decoded[RUNS];
    size_t first_bad;

    memset(decoded, 0, sizeof decoded);
    EXPECT(POINT(decode)(decoded, bad, size, encoding) == status &&
           is_filled(decoded, sizeof *decoded, 0xFF));
    SUCCEEDS(POINT(encode_array)(bytes, RUNS * size, elements, RUNS, encoding));
    memcpy(bytes + 30 * size, bad, size);
    memset(bytes + 33 * size, 0xFF, size);
    EXPECT(POINT(decode_array)(decoded, &first_bad, RUNS, bytes, RUNS * size, encoding, &exec) == status);
    EXPECT(first_bad == 30 && is_filled(decoded, sizeof decoded, 0xFF));
}

static void expect_refused_point(thimble_status status, affine p)
{
    uint8_t bytes[64], negated[32];
    const affine other = other_point(p);
    affine out;

    FP(to_bytes)(bytes + 32, &p.y);
    FP(to_bytes)(negated, &other.y);
    p = memcmp(bytes + 32, negated, 32) > 0 ? p : other;
    FP(to_bytes)(bytes, &p.x);
    FP(to_bytes)(bytes + 32, &p.y);
    expect_refusal(status, bytes, 64);
    EXPECT(POINT(from_coordinates)(&out, &p.x, &p.y) == status && is_filled(&out, sizeof out, 0xFF));
}

static void test_bad_bytes(void)
{
    const affine good = elements[0];
    uint8_t bytes[64];
    affine p;
    fp y;

    /* Of the small abscissas, 2 is on no point, and 7 on those of no element. */
    memset(bytes, 0, sizeof bytes);
    bytes[31] = 2;
    expect_refusal(THIMBLE_ERR_NOT_ON_CURVE, bytes, 32);
    bytes[31] = 7;
    expect_refusal(THIMBLE_ERR_NOT_IN_SUBGROUP, bytes, 32);
    SUCCEEDS(thimble_curve_modulus(bytes, 32, "bandersnatch", "fp"));
    expect_refusal(THIMBLE_ERR_ENCODING, bytes, 32);

    /* The smaller y, and a y of p. */
    p = other_point(good);
    FP(to_bytes)(bytes, &p.x);
    FP(to_bytes)(bytes + 32, &p.y);
    expect_refusal(THIMBLE_ERR_ENCODING, bytes, 64);
    SUCCEEDS(thimble_curve_modulus(bytes + 32, 32, "bandersnatch", "fp"));
    expect_refusal(THIMBLE_ERR_ENCODING, bytes, 64);

    expect_refused_point(THIMBLE_ERR_NOT_ON_CURVE, (affine){good.x, elements[1].y});

    /* Each y of Bandersnatch's own encoding gives an element exactly if 1 + 5 x^2 is a square. */
    size_t outside = 0;
    for (uint64_t small = 2; outside < 2; small++) {
        thimble_bandersnatch_point_affine q;
        fp t, five;

        FP(from_u64)(&y, small);
        FP(to_bytes_le)(bytes, &y);
        if (thimble_bandersnatch_point_decode_unchecked(&q, bytes, 32, THIMBLE_COMPRESSED) != THIMBLE_OK)
            continue;
        FP(from_u64)(&five, 5);
        FP(sqr)(&t, &q.x);
        FP(mul)(&t, &t, &five);
        FP(from_u64)(&y, 1);
        FP(add)(&t, &t, &y);
        if (FP(is_square)(&t)) {
            SUCCEEDS(POINT(from_coordinates)(&p, &q.x, &q.y));
        } else {
            expect_refused_point(THIMBLE_ERR_NOT_IN_SUBGROUP, (affine){q.x, q.y});
            outside++;
        }
    }
}

static void test_bad_arguments(void)
{
    const thimble_exec bad_exec = {.size = 1};
    uint8_t bytes[64] = {0};
    affine p, pair[2] = {elements[0], {elements[0].x, elements[1].y}};
    size_t first_bad;

    EXPECT(POINT(decode)(&p, bytes, 31, THIMBLE_COMPRESSED) == THIMBLE_ERR_LENGTH);
    EXPECT(POINT(decode)(&p, bytes, 32, THIMBLE_UNCOMPRESSED) == THIMBLE_ERR_LENGTH);
    EXPECT(POINT(decode)(&p, NULL, 32, THIMBLE_COMPRESSED) == THIMBLE_ERR_ARGUMENT);
    EXPECT(POINT(decode)(&p, bytes, 32, THIMBLE_ARK_COMPRESSED) == THIMBLE_ERR_UNSUPPORTED);
    EXPECT(POINT(decode)(&p, bytes, 32, 4) == THIMBLE_ERR_ARGUMENT && is_filled(&p, sizeof p, 0xFF));
    EXPECT(POINT(encode)(bytes, 32, &p, THIMBLE_COMPRESSED) == THIMBLE_ERR_ARGUMENT);
    EXPECT(POINT(from_coordinates)(&p, &p.x, &p.y) == THIMBLE_ERR_ENCODING);

    EXPECT(POINT(encode_array)(bytes, 64, pair, 2, THIMBLE_COMPRESSED) == THIMBLE_ERR_NOT_ON_CURVE);
    EXPECT(is_filled(bytes, sizeof bytes, 0));
    EXPECT(POINT(encode)(bytes, 64, pair, THIMBLE_COMPRESSED) == THIMBLE_ERR_LENGTH);
    EXPECT(POINT(encode)(NULL, 32, pair, THIMBLE_COMPRESSED) == THIMBLE_ERR_ARGUMENT);
    EXPECT(POINT(encode_array)(bytes, 32, pair, SIZE_MAX / 32 + 2, THIMBLE_COMPRESSED) == THIMBLE_ERR_LENGTH);

    EXPECT(POINT(decode_array)(pair, NULL, SIZE_MAX / 32 + 2, bytes, 32, THIMBLE_COMPRESSED, NULL) ==
           THIMBLE_ERR_LENGTH);
    EXPECT(SAME_BYTES(pair[0], elements[0]));
    EXPECT(POINT(decode_array)(NULL, NULL, 2, bytes, 64, THIMBLE_COMPRESSED, NULL) == THIMBLE_ERR_ARGUMENT);
    EXPECT(POINT(decode_array)(pair, &first_bad, 2, bytes, 64, THIMBLE_COMPRESSED, &bad_exec) ==
           THIMBLE_ERR_ARGUMENT);
    EXPECT(first_bad == 2 && is_filled(pair, sizeof pair, 0xFF));
}

/* ---- Commitments ---- */

static void test_commitments(size_t n, size_t table_bytes)
{
    enum { CHANGES = 11 };
    const size_t lengths[] = {0, 1, 8, 13, n};
    size_t indices[N];
    fr vector[N], old_values[CHANGES], new_values[CHANGES];
    point sum, expected;
    pedersen *p;

    SUCCEEDS(PEDERSEN(new)(&p, elements, n, table_bytes, NULL));
    EXPECT(PEDERSEN(table_bytes)(p) <= table_bytes);
    EXPECT(table_bytes < n * 1024 || PEDERSEN(table_bytes)(p) >= table_bytes / 3);
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        SUCCEEDS(PEDERSEN(commit_vartime)(&sum, p, values, lengths[i], NULL));
        SUCCEEDS(POINT(msm_vartime)(&expected, elements, values, lengths[i], NULL));
        EXPECT(is_commitment(&sum, values, lengths[i]) && SAME_BYTES(sum, expected));
    }

    const size_t allocations_before = allocations;
    for (size_t i = 0; i < n; i++) {
        indices[i] = n - 1 - i;
        vector[i] = values[n - 1 - i];
    }
    SUCCEEDS(PEDERSEN(commit_sparse_vartime)(&sum, p, indices, vector, n));
    EXPECT(POINT(equal)(&sum, &expected));

    /* The last change is to an entry that has changed before. */
    memcpy(vector, values, sizeof vector);
    for (size_t count = 0; count <= CHANGES; count += count < 2 ? 1 : CHANGES - 2) {
        for (size_t i = 0; i < count; i++) {
            indices[i] = i % (CHANGES - 1) * 7 % n;
            old_values[i] = vector[indices[i]];
            new_values[i] = vector[indices[i]] = i == 3 ? old_values[i] : i == 4 ? zero : draw_scalar();
        }
        SUCCEEDS(PEDERSEN(update_vartime)(&sum, p, &sum, indices, old_values, new_values, count));
        EXPECT(is_commitment(&sum, vector, n));
    }
    EXPECT(allocations == allocations_before);
    PEDERSEN(free)(p);
}

/* No budget buys more than the widest comb. */
static void test_largest_table(void)
{
    point sum;
    pedersen *p;

    SUCCEEDS(PEDERSEN(new)(&p, elements, 1, SIZE_MAX, NULL));
    EXPECT(PEDERSEN(table_bytes)(p) > 4 << 20 && PEDERSEN(table_bytes)(p) < 5 << 20);
    for (size_t i = 0; i < N; i++) {
        SUCCEEDS(PEDERSEN(commit_vartime)(&sum, p, &values[i], 1, NULL));
        EXPECT(is_commitment(&sum, &values[i], 1));
    }
    PEDERSEN(free)(p);
}

static bool go_on_to_half(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    return 2 * done < total;
}

static void test_refused_commitments(void)
{
    const thimble_exec bad_exec = {.size = 1},
                       cancelling = {.size = sizeof cancelling, .progress = go_on_to_half};
    const point start = projective(elements[0]);
    const size_t indices[] = {0, N};
    affine invalid;
    point sum;
    pedersen *p;

    memset(&invalid, 0xFF, sizeof invalid);
    EXPECT(PEDERSEN(new)(&p, &invalid, 1, 4096, NULL) == THIMBLE_ERR_ARGUMENT && !p);
    EXPECT(PEDERSEN(new)(&p, NULL, 1, 0, NULL) == THIMBLE_ERR_ARGUMENT && !p);
    EXPECT(PEDERSEN(new)(&p, elements, SIZE_MAX, 0, NULL) == THIMBLE_ERR_LENGTH && !p);
    EXPECT(PEDERSEN(new)(&p, elements, N, 0, &bad_exec) == THIMBLE_ERR_ARGUMENT && !p);
    EXPECT(PEDERSEN(new)(&p, elements, 8, 1 << 14, &cancelling) == THIMBLE_ERR_CANCELLED && !p);
    EXPECT(PEDERSEN(table_bytes)(NULL) == 0);
    PEDERSEN(free)(NULL);

    SUCCEEDS(PEDERSEN(new)(&p, NULL, 0, SIZE_MAX, NULL));
    SUCCEEDS(PEDERSEN(commit_vartime)(&sum, p, NULL, 0, NULL));
    SUCCEEDS(PEDERSEN(update_vartime)(&sum, p, &sum, NULL, NULL, NULL, 0));
    EXPECT(POINT(is_identity)(&sum));
    PEDERSEN(free)(p);

#define EXPECT_REFUSAL(status, call) (sum = start, EXPECT((call) == (status) && POINT(is_identity)(&sum)))
    SUCCEEDS(PEDERSEN(new)(&p, elements, N - 1, 0, NULL));
    EXPECT_REFUSAL(THIMBLE_ERR_LENGTH, PEDERSEN(commit_vartime)(&sum, p, values, N, NULL));
    EXPECT_REFUSAL(THIMBLE_ERR_ARGUMENT, PEDERSEN(commit_vartime)(&sum, NULL, values, 1, NULL));
    EXPECT_REFUSAL(THIMBLE_ERR_ARGUMENT, PEDERSEN(commit_vartime)(&sum, p, NULL, 1, NULL));
    for (size_t n = 1; n < N; n += N - 2) {
        EXPECT_REFUSAL(THIMBLE_ERR_ARGUMENT, PEDERSEN(commit_vartime)(&sum, p, values, n, &bad_exec));
        EXPECT_REFUSAL(THIMBLE_ERR_CANCELLED, PEDERSEN(commit_vartime)(&sum, p, values, n, &cancelling));
    }
    EXPECT_REFUSAL(THIMBLE_ERR_ARGUMENT, PEDERSEN(commit_sparse_vartime)(&sum, p, indices, values, 2));
    EXPECT_REFUSAL(THIMBLE_ERR_ARGUMENT,
                   PEDERSEN(commit_sparse_vartime)(&sum, p, &(size_t){N - 1}, values, 1));
    EXPECT_REFUSAL(THIMBLE_ERR_ARGUMENT, PEDERSEN(commit_sparse_vartime)(&sum, p, NULL, values, 1));
    EXPECT_REFUSAL(THIMBLE_ERR_LENGTH, PEDERSEN(commit_sparse_vartime)(&sum, p, indices, values, SIZE_MAX));
    EXPECT_REFUSAL(THIMBLE_ERR_ARGUMENT,
                   PEDERSEN(update_vartime)(&sum, NULL, &sum, indices, logs, values, 1));
    EXPECT_REFUSAL(THIMBLE_ERR_ARGUMENT, PEDERSEN(update_vartime)(&sum, p, &sum, indices, NULL, values, 1));
    EXPECT_REFUSAL(THIMBLE_ERR_ARGUMENT, PEDERSEN(update_vartime)(&sum, p, &sum, indices, logs, NULL, 1));
    PEDERSEN(free)(p);
}

/* Refuse each allocation in turn, until there are no more. */
static void test_lack_of_memory(void)
{
    const thimble_exec exec = {.size = sizeof exec, .threads = 1};
    size_t refusals = 0;

    for (bool was_refused = true; was_refused; refusals += was_refused) {
        point sum = projective(elements[0]);
        pedersen *p;

        refused_allocation = allocations + refusals;
        thimble_status status = PEDERSEN(new)(&p, elements, 40, 40 * 1024, &exec);
        EXPECT((status == THIMBLE_OK) == (p != NULL));
        if (p) {
            status = PEDERSEN(commit_vartime)(&sum, p, values, 40, &exec);
            EXPECT(is_commitment(&sum, values, status == THIMBLE_OK ? 40 : 0));
        }
        PEDERSEN(free)(p);
        was_refused = allocations > refused_allocation;
        EXPECT(status == (was_refused ? THIMBLE_ERR_MEMORY : THIMBLE_OK) && live_blocks == 0);
    }
    EXPECT(refusals >= 4);
    refused_allocation = SIZE_MAX;
}

void run_tests(void)
{
    draw_samples();
    test_known_answers();
    test_group_law();
    test_arrays();
    test_msm();
    test_round_trips(THIMBLE_COMPRESSED, THIMBLE_BANDERWAGON_POINT_COMPRESSED_BYTES);
    test_round_trips(THIMBLE_UNCOMPRESSED, THIMBLE_BANDERWAGON_POINT_UNCOMPRESSED_BYTES);
    test_bad_bytes();
    test_bad_arguments();
    test_commitments(N, 0);
    test_commitments(N, N * 4096);
    for (size_t each = 64; each < 100000; each *= 4)
        test_commitments(13, 13 * each);
    test_largest_table();
    test_refused_commitments();
    test_lack_of_memory();
}
