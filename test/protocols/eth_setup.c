#include "eth_setup.h"

#include <stdio.h>

#include "expect.h"

fr tau;
uint8_t lagrange[N][POINT], powers[N][POINT], g2_powers[G2_POWERS][2 * POINT];
char text[MIB];

void encode_multiples(uint8_t out[][POINT], const fr *scalars, size_t n)
{
    static BLS(g1_affine) points[N];

    BLS(g1_generator)(points);
    SUCCEEDS(BLS(g1_mul_fixed_array_vartime)(points, points, scalars, n, &alone));
    for (size_t i = 0; i < n; i++)
        SUCCEEDS(BLS(g1_encode)(out[i], POINT, &points[i], THIMBLE_COMPRESSED));
}

void make_points(uint64_t inverse, size_t wrong)
{
    static fr scalars[N];
    BLS(g2_affine) affine;
    BLS(g2) point;

    BLS(fr_from_u64)(&tau, inverse);
    BLS(fr_inv)(&tau, &tau);
    BLS(fr_from_u64)(&scalars[0], 1);
    for (size_t i = 1; i < N; i++)
        BLS(fr_mul)(&scalars[i], &scalars[i - 1], &tau);
    for (size_t i = 0; i < G2_POWERS; i++) {
        BLS(g2_mul_generator)(&point, &scalars[i]);
        BLS(g2_to_affine)(&affine, &point);
        SUCCEEDS(BLS(g2_encode)(g2_powers[i], sizeof g2_powers[i], &affine, THIMBLE_COMPRESSED));
    }
    if (wrong < N)
        scalars[wrong] = tau;
    encode_multiples(powers, scalars, N);
    SUCCEEDS(BLS(fr_ifft)(scalars, 12, &alone));
    encode_multiples(lagrange, scalars, N);
}

static char *write_lines(char *out, const uint8_t *bytes, size_t count, size_t size, bool untidy)
{
    static const char *const prefixes[] = {"", "0x", "  0X"}, *const ends[] = {"\n", "\r\n", "\r", "\t\n\n"};

    for (size_t i = 0; i < count; i++) {
        out += sprintf(out, "%s", prefixes[untidy ? i % 3 : 0]);
        for (size_t k = 0; k < size; k++)
            out += sprintf(out, untidy && i % 5 == 0 ? "%02X" : "%02x", *bytes++);
        out += sprintf(out, "%s", ends[untidy ? i % 4 : 0]);
    }
    return out;
}

size_t write_text(bool untidy)
{
    char *out = text + sprintf(text, untidy ? "\xEF\xBB\xBF\r\n4096 \r\n065\r\n" : "4096\n65\n");

    out = write_lines(out, *lagrange, N, POINT, untidy);
    out = write_lines(out, *g2_powers, G2_POWERS, 2 * POINT, untidy);
    return (size_t)(write_lines(out, *powers, N, POINT, untidy) - text);
}
