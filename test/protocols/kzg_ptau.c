/* Loading a .ptau file that this test writes: whole, cut short, and with bytes changed. */
#include <stdio.h>
#include <stdlib.h>

#include "ptau_file.h"

/* The status for the first len bytes. They are copied, so that a sanitizer sees any read past them. */
static thimble_status load_prefix(size_t len, size_t n, const thimble_exec *exec)
{
    uint8_t *copy = memcpy(calloc(len + (len == 0), 1), file, len);
    kzg_setup *kzg = (kzg_setup *)g1_powers;
    const thimble_status status = KZG(load_ptau)(&kzg, copy, len, n, exec);

    live_blocks++; /* the harness sees free, but not calloc */
    free(copy);
    EXPECT(status == THIMBLE_OK ? KZG(capacity)(kzg) == (n > 0 ? n : G1_COUNT) : !kzg);
    KZG(free)(kzg);
    return status;
}

static thimble_status load(size_t n)
{
    return load_prefix(file_len, n, &ONE_THREAD);
}

static thimble_status load_changed(size_t at, uint8_t flip)
{
    file[at] ^= flip;

    const thimble_status status = load(0);
    file[at] ^= flip;
    return status;
}

/* The example reads it. */
static void save_file(void)
{
    const size_t before = live_blocks; /* a static C library's own blocks would be counted */
    const char *path = getenv("THIMBLE_TEST_SAVE_PTAU");

    if (path) {
        FILE *saved = fopen(path, "wb");

        EXPECT(saved && fwrite(file, 1, file_len, saved) == file_len && fclose(saved) == 0);
    }
    live_blocks = before;
}

static void test_good_files(void)
{
    fr f[G1_COUNT] = {0}, value;
    const fr z = arbitrary(1);
    kzg_setup *prover, *verifier;
    g1_affine commitment, proof;

    write_file("123");
    SUCCEEDS(KZG(load_ptau)(&verifier, file, file_len, 1, &ONE_THREAD));
    write_file("73271");
    save_file();
    SUCCEEDS(KZG(load_ptau)(&prover, file, file_len, 0, &ONE_THREAD));
    EXPECT(KZG(capacity)(verifier) == 1 && KZG(capacity)(prover) == G1_COUNT);
    SUCCEEDS(load(G1_COUNT));

    memset(file, 0, sizeof file);
    FR(from_u64)(&f[G1_COUNT - 1], 1);
    SUCCEEDS(KZG(commit_vartime)(&commitment, prover, f, G1_COUNT, &ONE_THREAD));
    EXPECT(SAME_BYTES(commitment, g1_powers[G1_COUNT - 1]));
    SUCCEEDS(KZG(open_vartime)(&proof, &value, prover, f, G1_COUNT, &z, &ONE_THREAD));
    SUCCEEDS(KZG(verify)(verifier, &commitment, &z, &value, &proof));
    KZG(free)(prover);
    KZG(free)(verifier);
}

/* None of these gets as far as allocating. */
static void test_framing(void)
{
    static const char *const wrong_sections[] = {"", "23", "13", "127", "1231", "2123"};
    const size_t before = allocations;
    kzg_setup *kzg;

    for (size_t i = 0; i < COUNT_OF(wrong_sections); i++) {
        write_file(wrong_sections[i]);
        EXPECT(load(0) == THIMBLE_ERR_ENCODING);
    }
    write_file("3217");
    for (size_t len = 0; len <= file_len + 13; len++)
        EXPECT(len == file_len || load_prefix(len, 1, NULL) == THIMBLE_ERR_LENGTH);
    EXPECT(load(G1_COUNT + 1) == THIMBLE_ERR_LENGTH && load(SIZE_MAX) == THIMBLE_ERR_LENGTH);
    EXPECT(KZG(load_ptau)(&kzg, NULL, 1, 0, NULL) == THIMBLE_ERR_ARGUMENT && !kzg);
    EXPECT(KZG(load_ptau)(&kzg, NULL, 0, 0, NULL) == THIMBLE_ERR_LENGTH);
    EXPECT(KZG(load_ptau)(&kzg, file, SIZE_MAX, 0, NULL) == THIMBLE_ERR_LENGTH);

    const size_t modulus = start[HEADER] + 4;
    for (unsigned bit = 0; bit < 8; bit++) {
        const uint8_t flip = (uint8_t)(1 << bit);

        for (size_t i = 0; i < 4; i++) {
            EXPECT(load_changed(i, flip) == THIMBLE_ERR_ENCODING);
            EXPECT(load_changed(4 + i, flip) == THIMBLE_ERR_UNSUPPORTED);
            EXPECT(load_changed(8 + i, flip) == THIMBLE_ERR_LENGTH);
            EXPECT(load_changed(start[HEADER] + i, flip) == THIMBLE_ERR_LENGTH);
            EXPECT(load_changed(modulus + FP_BYTES + i, flip) == THIMBLE_ERR_LENGTH);
        }
        for (size_t i = 0; i < FP_BYTES; i++)
            EXPECT(load_changed(modulus + i, flip) == THIMBLE_ERR_ARGUMENT);
        for (int kind = HEADER; kind <= TAU_G2; kind++) {
            for (size_t at = start[kind] - 12; at < start[kind]; at++)
                EXPECT(load_changed(at, flip) != THIMBLE_OK);
        }
    }
    EXPECT(allocations == before);
}

static void test_points(void)
{
    write_file("7123");
    for (size_t i = 0; i < G1_COUNT; i++) {
        const thimble_status status = load_changed(start[TAU_G1] + i * (sizeof(g1_affine) + 1), 1);

        EXPECT(status == (i == 0 ? THIMBLE_ERR_VERIFY : THIMBLE_ERR_NOT_ON_CURVE));
    }
    EXPECT(load_changed(start[TAU_G2], 1) == THIMBLE_ERR_VERIFY);
    EXPECT(load_changed(start[TAU_G2] + sizeof(g2_affine), 1) == THIMBLE_ERR_NOT_ON_CURVE);

    /* Limbs that are not reduced, in the last power; those who stop short of it never read it. */
    memset(file + start[TAU_G1] + sizeof g1_powers - FP_BYTES, 0xFF, FP_BYTES);
    EXPECT(load(0) == THIMBLE_ERR_ENCODING);
    SUCCEEDS(load(G1_COUNT - 1));
    memset(file + start[TAU_G2] + 2 * sizeof(g2_affine) - FP_BYTES, 0xFF, FP_BYTES);
    EXPECT(load(1) == THIMBLE_ERR_ENCODING);

    write_file("123");
    EXPECT(load_prefix(file_len, 0, &CANCELLING) == THIMBLE_ERR_CANCELLED);
    for (size_t i = 0; i < 3; i++) {
        refused_allocation = allocations + i;
        EXPECT(load(0) == THIMBLE_ERR_MEMORY);
    }
}

/* Points of the curves that are not the powers of one tau. */
static void test_consistency(void)
{
    ON_CURVE(g2) outsider;

    g1_powers[G1_COUNT - 1] = g1_powers[1];
    write_file("123");
    EXPECT(load(0) == THIMBLE_ERR_VERIFY);

    g2_powers[1] = g2_powers[2];
    write_file("123");
    EXPECT(load(1) == THIMBLE_ERR_VERIFY);

    ON_CURVE(g2_map_to_curve)(&outsider, &g2_powers[0].x);
    ON_CURVE(g2_to_affine)(&g2_powers[1], &outsider);
    write_file("123");
    EXPECT(load(1) == THIMBLE_ERR_NOT_IN_SUBGROUP);

    /* tau = 0 */
    memset(g1_powers + 1, 0, sizeof g1_powers - sizeof *g1_powers);
    memset(g2_powers + 1, 0, sizeof g2_powers - sizeof *g2_powers);
    write_file("123");
    EXPECT(load(0) == THIMBLE_ERR_VERIFY);

    /* A file to which nobody has contributed */
    fr one;
    FR(from_u64)(&one, 1);
    make_powers(one);
    write_file("123");
    EXPECT(load(0) == THIMBLE_ERR_VERIFY);
}

void run_tests(void)
{
    make_powers(arbitrary(0));
    test_good_files();
    test_framing();
    test_points();
    test_consistency();
}
