/* Ethereum's KZG on a setup whose secret is known, so that each result can be foreseen. */
#include "eth_setup.h"
#include "harness.h"

static fr coefficients[N];
static uint8_t blob[BLOB], commitment[POINT], cells[CELLS][CELL], proofs[CELLS][POINT];
static thimble_eth_kzg *kzg;

static bool is_multiple(const uint8_t *point, const fr *scalar)
{
    uint8_t expected[1][POINT];

    encode_multiples(expected, scalar, 1);
    return memcmp(point, expected, POINT) == 0;
}

static thimble_status refusal_of(size_t len)
{
    thimble_eth_kzg *out = kzg;
    const thimble_status status = KZG(load)(&out, text, len, &alone);

    EXPECT(out == NULL);
    return status;
}

static void test_bad_text(void)
{
    const size_t len = write_text(false), line = 2 * POINT + 1;
    const size_t cuts[] = {0, 2, 5, 8, 9, 8 + line, 8 + N * line, len - N * line, len - line, len - 2};
    const struct {
        size_t place;
        char value;
        thimble_status status;
    } changes[] = {{3, '7', THIMBLE_ERR_LENGTH},    {6, '4', THIMBLE_ERR_LENGTH},
                   {1, 'x', THIMBLE_ERR_ENCODING},  {20, 'g', THIMBLE_ERR_ENCODING},
                   {20, ' ', THIMBLE_ERR_ENCODING}, {20, '\0', THIMBLE_ERR_ENCODING},
                   {8, '0', THIMBLE_ERR_ENCODING},  {7 + line, '0', THIMBLE_ERR_ENCODING},
                   {len, '0', THIMBLE_ERR_LENGTH}};

    for (size_t i = 0; i < COUNT_OF(cuts); i++)
        EXPECT(refusal_of(cuts[i]) == THIMBLE_ERR_LENGTH);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const char kept = text[changes[i].place];

        text[changes[i].place] = changes[i].value;
        EXPECT(refusal_of(len + (changes[i].place == len)) == changes[i].status);
        text[changes[i].place] = kept;
    }
    for (size_t i = 0; i < 6; i++) {
        refused_allocation = allocations + i;
        EXPECT(refusal_of(len) == THIMBLE_ERR_MEMORY);
    }
    EXPECT(KZG(load)(&kzg, NULL, len, NULL) == THIMBLE_ERR_ARGUMENT);
    EXPECT(KZG(load)(NULL, text, len, NULL) == THIMBLE_ERR_ARGUMENT);
}

/* A negated point is still one of its group. */
static void test_inconsistent_points(void)
{
    uint8_t *const places[] = {lagrange[N - 1], powers[N - 1], g2_powers[G2_POWERS - 1], g2_powers[0]};

    for (size_t i = 0; i < COUNT_OF(places); i++) {
        *places[i] ^= 0x20;
        EXPECT(refusal_of(write_text(false)) == THIMBLE_ERR_VERIFY);
        *places[i] ^= 0x20;
    }
}

static void make_blob(void)
{
    static fr values[N];
    BLS(fr_domain) * domain;

    for (size_t i = 0; i < N; i++) {
        BLS(fr_from_u64)(&values[i], i + 2);
        BLS(fr_inv)(&values[i], &values[i]);
    }
    memcpy(coefficients, values, sizeof values);
    SUCCEEDS(BLS(fr_domain_new)(&domain, 12, NULL, NULL));
    SUCCEEDS(BLS(fr_domain_fft)(values, domain, THIMBLE_BIT_REVERSED_ORDER, &alone));
    BLS(fr_domain_free)(domain);
    BLS(fr_to_bytes_array)(blob, values, N);
}

static void check_opening(const fr *z)
{
    uint8_t z_bytes[32], y_bytes[32], expected[32], proof[POINT];
    fr y, quotient, distance;

    BLS(fr_poly_evaluate)(&y, coefficients, N, z);
    BLS(fr_poly_evaluate)(&quotient, coefficients, N, &tau);
    BLS(fr_sub)(&quotient, &quotient, &y);
    BLS(fr_sub)(&distance, &tau, z);
    BLS(fr_inv)(&distance, &distance);
    BLS(fr_mul)(&quotient, &quotient, &distance);
    BLS(fr_to_bytes)(z_bytes, z);
    BLS(fr_to_bytes)(expected, &y);

    SUCCEEDS(KZG(prove)(proof, y_bytes, kzg, blob, BLOB, z_bytes, 32, &alone));
    EXPECT(SAME_BYTES(y_bytes, expected) && is_multiple(proof, &quotient));
    SUCCEEDS(KZG(verify)(kzg, commitment, POINT, z_bytes, 32, y_bytes, 32, proof, POINT));
    y_bytes[31] ^= 1;
    EXPECT(KZG(verify)(kzg, commitment, POINT, z_bytes, 32, y_bytes, 32, proof, POINT) == THIMBLE_ERR_VERIFY);
}

static void test_blobs(void)
{
    static uint8_t blobs[3][BLOB];
    uint8_t commitments[3][POINT], claimed[3][POINT];
    fr z;

    BLS(fr_poly_evaluate)(&z, coefficients, N, &tau);
    SUCCEEDS(KZG(commit)(commitment, kzg, blob, BLOB, &alone));
    EXPECT(is_multiple(commitment, &z));
    check_opening(&z);
    SUCCEEDS(BLS(fr_root_of_unity)(&z, 12));
    check_opening(&z);

    memcpy(blobs[0], blob, BLOB); /* then one of zeros, and one that is nearly */
    blobs[2][BLOB - 1] = 1;
    for (size_t i = 0; i < 3; i++) {
        SUCCEEDS(KZG(commit)(commitments[i], kzg, blobs[i], BLOB, &alone));
        SUCCEEDS(KZG(prove_blob)(claimed[i], kzg, blobs[i], BLOB, commitments[i], POINT, &alone));

        const size_t before = allocations;
        SUCCEEDS(KZG(verify_blob)(kzg, blobs[i], BLOB, commitments[i], POINT, claimed[i], POINT));
        EXPECT(allocations == before);
    }
    for (size_t n = 0; n <= 3; n++)
        SUCCEEDS(
            KZG(verify_blobs)(kzg, *blobs, n * BLOB, *commitments, n * POINT, *claimed, n * POINT, &alone));
#define VERIFY_ALL(len) \
    KZG(verify_blobs)(kzg, *blobs, len, *commitments, 3 * POINT, *claimed, 3 * POINT, &alone)
    EXPECT(VERIFY_ALL(2 * BLOB) == THIMBLE_ERR_LENGTH && VERIFY_ALL(3 * BLOB - 1) == THIMBLE_ERR_LENGTH);
    blobs[1][31] = 1;
    EXPECT(VERIFY_ALL(3 * BLOB) == THIMBLE_ERR_VERIFY);
    blobs[2][BLOB - 32] = 0xFF;
    EXPECT(VERIFY_ALL(3 * BLOB) == THIMBLE_ERR_ENCODING);
    EXPECT(KZG(commit)(claimed[0], kzg, blobs[2], BLOB, &alone) == THIMBLE_ERR_ENCODING);
    EXPECT(is_filled(claimed[0], POINT, 0));
    EXPECT(KZG(commit)(claimed[0], NULL, blob, BLOB, &alone) == THIMBLE_ERR_ARGUMENT);
}

/* Cells of the blob and of the blob of zeros, mixed and repeated. */
static void test_verifying_cells(void)
{
    enum { COUNT = 300 };
    static uint8_t commitments[COUNT][POINT], values[COUNT][CELL], claimed[COUNT][POINT];
    static uint64_t indices[COUNT];

    for (size_t i = 0; i < COUNT; i++) {
        indices[i] = i * 37 % CELLS;
        commitments[i][0] = claimed[i][0] = 0xC0;
        if (i % 3 == 1)
            continue;
        memcpy(commitments[i], commitment, POINT);
        memcpy(values[i], cells[indices[i]], CELL);
        memcpy(claimed[i], proofs[indices[i]], POINT);
    }
#define VERIFY_CELLS(n)                                                                          \
    KZG(verify_cells)(kzg, *commitments, (n) * POINT, indices, n, *values, (n) * CELL, *claimed, \
                      (n) * POINT, &alone)
    EXPECT(VERIFY_CELLS(0) == THIMBLE_OK && VERIFY_CELLS(1) == THIMBLE_OK &&
           VERIFY_CELLS(COUNT) == THIMBLE_OK);

    /* Errors in two copies of one claim, which would cancel without the weights. */
    indices[4] = indices[1];
    values[1][31] = 1;
    EXPECT(VERIFY_CELLS(5) == THIMBLE_ERR_VERIFY);

    fr minus_one;
    BLS(fr_from_u64)(&minus_one, 1);
    BLS(fr_neg)(&minus_one, &minus_one);
    BLS(fr_to_bytes)(values[4], &minus_one);
    EXPECT(VERIFY_CELLS(5) == THIMBLE_ERR_VERIFY);
    values[4][31]++;
    EXPECT(VERIFY_CELLS(5) == THIMBLE_ERR_ENCODING);
    indices[0] = CELLS;
    EXPECT(VERIFY_CELLS(1) == THIMBLE_ERR_ARGUMENT);
}

static bool stop_early(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    return done < total / 8;
}

/* The first proofs came from no tables. These come from tables, on threads that share a little scratch. */
static void test_tables_and_recovery(void)
{
    static uint8_t scratch[MIB], known[CELLS][CELL], again[CELLS][CELL], proofs_again[CELLS][POINT];
    const thimble_exec shared = {
        .size = sizeof shared, .threads = 2, .scratch = scratch, .scratch_size = MIB};
    const thimble_exec stopping = {.size = sizeof stopping, .threads = 1, .progress = stop_early};
    uint64_t indices[CELLS];
    size_t count = 0;

    EXPECT(KZG(precompute)(kzg, MIB, &stopping) == THIMBLE_ERR_CANCELLED && KZG(table_bytes)(kzg) == 0);
    SUCCEEDS(KZG(precompute)(kzg, MIB, &shared));
    EXPECT(KZG(table_bytes)(kzg) > MIB / 2 && KZG(table_bytes)(kzg) <= MIB);

    for (size_t k = 0; k < CELLS; k++) {
        if (k * 11 % CELLS < CELLS / 2) {
            indices[count] = k;
            memcpy(known[count++], cells[k], CELL);
        }
    }
#define RECOVER(n, exec) KZG(recover_cells)(*again, *proofs_again, kzg, indices, n, *known, (n) * CELL, exec)
    const size_t before = allocations;
    SUCCEEDS(RECOVER(count, &shared));
    EXPECT(SAME_BYTES(again, cells) && SAME_BYTES(proofs_again, proofs) && allocations == before);
    EXPECT(RECOVER(count, &stopping) == THIMBLE_ERR_CANCELLED);
    EXPECT(is_filled(again, sizeof again, 0) && is_filled(proofs_again, sizeof proofs_again, 0));
    EXPECT(RECOVER(count, (&(thimble_exec){.size = sizeof shared, .memory_limit = 4096})) ==
           THIMBLE_ERR_MEMORY);
    EXPECT(RECOVER(count - 1, NULL) == THIMBLE_ERR_LENGTH);
    indices[1] = indices[0];
    EXPECT(RECOVER(count, NULL) == THIMBLE_ERR_ARGUMENT);

    SUCCEEDS(KZG(precompute)(kzg, 0, NULL));
    EXPECT(KZG(table_bytes)(kzg) == 0 && KZG(table_bytes)(NULL) == 0);
}

/* These are slow, and add no arithmetic of their own, so they run once, on the best back end. */
void run_tests(void)
{
    static const char *const best_first[] = {"x86_64-ifma", "x86_64-adx", "aarch64", "portable"};
    static bool has_run;

    if (has_run)
        return;
    has_run = true;
    for (size_t i = 0; thimble_backend_select(best_first[i]) != THIMBLE_OK;)
        i++;

    make_points(1, N);
    EXPECT(refusal_of(write_text(false)) == THIMBLE_ERR_VERIFY);
    make_points(2, N - 1);
    EXPECT(refusal_of(write_text(false)) == THIMBLE_ERR_VERIFY);
    make_points(0x1234567, N);
    test_bad_text();
    test_inconsistent_points();
    SUCCEEDS(KZG(load)(&kzg, text, write_text(true), &alone));
    make_blob();
    test_blobs();
    SUCCEEDS(KZG(compute_cells)(*cells, *proofs, kzg, blob, BLOB, &alone));
    EXPECT(memcmp(cells, blob, BLOB) == 0);
    test_verifying_cells();
    test_tables_and_recovery();
    KZG(free)(kzg);
}
