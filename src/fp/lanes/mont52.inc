/* The C twins of the kernels in radix 2^52, a lane at a time.
 *
 * Needs: what mont52.h does.
 */
#include "fp/lanes/mont52.h"

enum { N = MONT52_LIMBS };

/* The factors come in pairs. The lanes from `used` on become zero. */
static void sum_of_products(uint64_t *r, const uint64_t *const *factors, size_t count, const uint64_t *m,
                            size_t used)
{
    for (size_t lane = 0; lane < 8; lane++) {
        uint64_t t[2 * N + 1] = {0};

        for (size_t i = 0; i < N && lane < used; i++) {
            for (size_t k = 0; k < count; k += 2) {
                for (size_t j = 0; j < N; j++)
                    add_halves(&t[i + j], factors[k][8 * j + lane], factors[k + 1][8 * i + lane]);
            }

            const uint64_t q = t[i] * m[N];
            for (size_t j = 0; j < N; j++)
                add_halves(&t[i + j], q, m[j]);
            t[i + 1] += t[i] >> DIGIT_BITS;
        }
        for (size_t j = 0; j < N; j++) {
            r[8 * j + lane] = t[N + j] & DIGIT_MASK;
            t[N + j + 1] += t[N + j] >> DIGIT_BITS;
        }
    }
}

KERNEL_ABI void MONT52_SYMBOL(mul_twin)(void *r, const void *a, const void *b, const uint64_t *m)
{
    sum_of_products(r, (const uint64_t *const[]){a, b}, 2, m, 8);
}

KERNEL_ABI void MONT52_SYMBOL(sqr_twin)(void *r, const void *a, const uint64_t *m)
{
    MONT52_SYMBOL(mul_twin)(r, a, a, m);
}

KERNEL_ABI void MONT52_SYMBOL(mul_sum_twin)(void *r, const void *a, const void *b, const void *c,
                                            const void *d, const uint64_t *m)
{
    sum_of_products(r, (const uint64_t *const[]){a, b, c, d}, 4, m, 8);
}

KERNEL_ABI void MONT52_SYMBOL(mul_half_twin)(void *r, const void *a, const void *b, const uint64_t *m)
{
    sum_of_products(r, (const uint64_t *const[]){a, b}, 2, m, 4);
}

KERNEL_ABI void MONT52_SYMBOL(sqr_half_twin)(void *r, const void *a, const uint64_t *m)
{
    MONT52_SYMBOL(mul_half_twin)(r, a, a, m);
}
