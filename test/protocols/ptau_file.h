/* Writes a small .ptau file for CURVE. */
#ifndef THIMBLE_TEST_PROTOCOLS_PTAU_FILE_H
#define THIMBLE_TEST_PROTOCOLS_PTAU_FILE_H

#include "one_curve.h"

typedef ON_CURVE(g2_affine) g2_affine;

enum { K = 2, G1_COUNT = (2 << K) - 1, G2_COUNT = 1 << K, FP_BYTES = sizeof(ON_CURVE(fp)) };
enum { HEADER = 1, TAU_G1, TAU_G2, OTHER = 7, KINDS };

static g1_affine g1_powers[G1_COUNT];
static g2_affine g2_powers[G2_COUNT];

/* The file, and where the contents of each kind of section start. */
static uint8_t file[2 * (sizeof g1_powers + sizeof g2_powers)];
static size_t file_len, start[KINDS];

static void make_powers(fr tau)
{
    ON_CURVE(g1) p;
    ON_CURVE(g2) q;
    fr power;

    FR(from_u64)(&power, 1);
    for (size_t i = 0; i < G1_COUNT; i++) {
        ON_CURVE(g1_mul_generator)(&p, &power);
        ON_CURVE(g1_to_affine)(&g1_powers[i], &p);
        if (i < G2_COUNT) {
            ON_CURVE(g2_mul_generator)(&q, &power);
            ON_CURVE(g2_to_affine)(&g2_powers[i], &q);
        }
        FR(mul)(&power, &power, &tau);
    }
}

static void put(uint64_t value, size_t len)
{
    for (size_t i = 0; i < len; i++)
        file[file_len++] = (uint8_t)(value >> 8 * i);
}

static void put_points(const void *points, size_t len)
{
    for (const uint64_t *word = points; len > 0; len -= 8)
        put(*word++, 8);
}

/* Sections of these kinds, as digits. OTHER has an odd length, which misaligns what follows it. */
static void write_file(const char *kinds)
{
    static const size_t lengths[KINDS] = {
        [HEADER] = 12 + FP_BYTES, sizeof g1_powers, sizeof g2_powers, [OTHER] = 3};
    uint8_t modulus[FP_BYTES];

    SUCCEEDS(thimble_curve_modulus(modulus, FP_BYTES, CURVE_STRING, "fp"));
    memcpy(file, "ptau", file_len = 4);
    put(1, 4);
    put(strlen(kinds), 4);
    for (; *kinds; kinds++) {
        const int kind = *kinds - '0';

        put(kind, 4);
        put(lengths[kind], 8);
        start[kind] = file_len;
        if (kind == HEADER) {
            put(FP_BYTES, 4);
            for (size_t i = FP_BYTES; i-- > 0;)
                put(modulus[i], 1);
            put(K, 4);
            put(28, 4);
        } else if (kind == OTHER) {
            put(0, lengths[kind]);
        } else {
            put_points(kind == TAU_G1 ? (void *)g1_powers : g2_powers, lengths[kind]);
        }
    }
}

#endif
