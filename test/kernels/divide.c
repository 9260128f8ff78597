/* Checks thimble_divide against GMP, on every length. CMake builds this once for each way of multiplying. */
#include <stdlib.h>

#include "core/words.h"
#include "draw.h"
#include "fp/divsteps.h"
#include "guard.h"

enum { TRIALS_PER_MODULUS = 8 };

static uint64_t *guarded_number(size_t page, size_t count, guard_side side, const mpz_t x)
{
    return mpz_export(memset(guarded_words(page, count, side), 0, 8 * count), NULL, -1, 8, 0, 0, x);
}

/* The moduli are odd but seldom prime, which is as good if the divisor is zero or has an inverse. */
static bool quotient_is_right(const modulus *m, const mpz_t numerator, const mpz_t a, guard_side side)
{
    const size_t n = m->limbs, scratch_words = CEIL_DIV(DIVIDE_SCRATCH(n), LIMBS_PER_WORD);
    uint64_t *const p = guarded_number(0, n + 1, side, m->p), *const r = guarded_number(1, n, side, a);
    mpz_t expected, found;
    bool right = true;

    p[n] = negated_inverse(p[0]);
    mpz_inits(expected, found, NULL);
    if (mpz_sgn(a) == 0 || mpz_invert(expected, a, m->p)) {
        mpz_mul(expected, expected, numerator);
        mpz_mod(expected, expected, m->p);
        thimble_divide(r, guarded_number(2, n, side, numerator), r, p, n, (unsigned)mpz_sizeinbase(m->p, 2),
                       (signed_limb *)guarded_words(3, scratch_words, side));
        mpz_import(found, n, -1, 8, 0, 0, r);
        right = mpz_cmp(found, expected) == 0;
    }
    if (!right)
        gmp_fprintf(stderr, "%#Zx / %#Zx modulo %#Zx is not %#Zx\n", numerator, a, m->p, found);
    mpz_clears(expected, found, NULL);
    return right;
}

int main(int argc, char **argv)
{
    unsigned failures = 0;
    mpz_t numerator, a;

    draw_seed(argc > 1 ? strtoull(argv[1], NULL, 0) : 1);
    mpz_inits(numerator, a, NULL);
    for (size_t n = 1; n <= MAX_WORDS; n++) {
        for (unsigned which = 0; which < 3 * MODULI_PER_SHAPE; which++) {
            modulus m;

            draw_modulus(&m, n, which % 3, which / 3);
            for (unsigned i = 0; i < TRIALS_PER_MODULUS; i++) {
                draw_operand(numerator, m.p, a, &m);
                draw_operand(a, m.p, numerator, &m);
                failures += !quotient_is_right(&m, numerator, a, i % 2 ? GUARD_BEFORE : GUARD_AFTER);
            }
            modulus_clear(&m);
        }
    }
    mpz_clears(numerator, a, NULL);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
