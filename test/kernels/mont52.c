/* Checks one implementation of the kernels in radix 2^52 against GMP, on every length that was built in.
 * The contract in src/fp/lanes/mont52.h fixes every bit of a result, so those that pass agree. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <gmp.h>

#include "guard.h"
#include "mont52_subject.h"

enum { BITS = 52, LANES = 8, FACTORS = 4, MODULI = 12, TRIALS_PER_MODULUS = 60, EXIT_SKIPPED = 77 };
#define MASK ((UINT64_C(1) << BITS) - 1)

typedef enum { SQR = 1, MUL = 2, MUL_SUM = 4 } operand_count;

/* Every assembly file declares this, though these kernels do not read it. */
unsigned char thimble_backend_flags;

static gmp_randstate_t generator;

static unsigned long below(unsigned long bound)
{
    return gmp_urandomm_ui(generator, bound);
}

/* Digits that are all the largest, or each at an edge, or in long runs of bits, or uniform. */
static void draw_digits(mpz_t x, size_t limbs, unsigned long style)
{
    static const uint64_t edges[] = {0, 1, MASK / 2, MASK / 2 + 1, MASK - 1, MASK, MASK, MASK};
    uint64_t digits[limbs];

    for (size_t i = 0; i < limbs; i++)
        digits[i] = style == 0 ? MASK : edges[below(sizeof edges / sizeof *edges)];
    mpz_import(x, limbs, -1, sizeof *digits, 0, 64 - BITS, digits);
    if (style == 2)
        mpz_rrandomb(x, generator, BITS * limbs);
    if (style == 3)
        mpz_urandomb(x, generator, BITS * limbs);
}

static void write_digits(uint64_t *to, size_t stride, size_t limbs, const mpz_t x)
{
    uint64_t digits[limbs];

    memset(digits, 0, sizeof digits);
    mpz_export(digits, NULL, -1, sizeof *digits, 0, 64 - BITS, x);
    for (size_t i = 0; i < limbs; i++)
        to[i * stride] = digits[i];
}

typedef struct {
    size_t limbs;
    mpz_t p, factor; /* -1/p modulo the radix */
    mpz_t operands[FACTORS], result, t;
} model;

/* The result of the contract, and whether it fits. */
static bool evaluate(model *m, operand_count count)
{
    mpz_mul(m->result, m->operands[0], m->operands[count == SQR ? 0 : 1]);
    if (count == MUL_SUM)
        mpz_addmul(m->result, m->operands[2], m->operands[3]);
    mpz_mul(m->t, m->result, m->factor);
    mpz_fdiv_r_2exp(m->t, m->t, BITS * m->limbs);
    mpz_addmul(m->result, m->t, m->p);
    mpz_fdiv_q_2exp(m->result, m->result, BITS * m->limbs);
    return mpz_sizeinbase(m->result, 2) <= BITS * m->limbs;
}

static void draw_modulus(model *m, unsigned which)
{
    draw_digits(m->p, m->limbs, which % 4);
    mpz_fdiv_q_2exp(m->p, m->p, which < 4 ? 0 : which < 8 ? 4 : below(BITS));
    mpz_setbit(m->p, 0);
    mpz_ui_pow_ui(m->t, 2, BITS * m->limbs);
    mpz_invert(m->factor, m->p, m->t);
    mpz_sub(m->factor, m->t, m->factor);
}

/* The output is operand number `alias`, if there is one. */
static bool trial_passes(const mont52_subject *s, model *m, operand_count count, bool half, size_t alias,
                         guard_side side)
{
    const size_t n = s->limbs;
    uint64_t *x[FACTORS], expected[n * LANES], *table = guarded_words(FACTORS + 1, n + 2, side);
    uint64_t *r = guarded_words(FACTORS, n * LANES, side);

    for (size_t i = 0; i < count; i++)
        x[i] = guarded_words(i, n * LANES, side);
    for (size_t lane = 0; lane < LANES; lane++) {
        for (size_t i = 0; i < count; i++)
            draw_digits(m->operands[i], n, lane == 0 ? 0 : below(4));
        for (size_t i = 0; !evaluate(m, count); i = (i + 1) % count)
            mpz_fdiv_q_2exp(m->operands[i], m->operands[i], 1);
        for (size_t i = 0; i < count; i++)
            write_digits(x[i] + lane, LANES, n, m->operands[i]);
        if (half && lane >= LANES / 2)
            mpz_set_ui(m->result, 0);
        write_digits(expected + lane, LANES, n, m->result);
    }
    write_digits(table, 1, n, m->factor);
    table[n] = table[0];
    table[n + 1] = MASK;
    write_digits(table, 1, n, m->p);

    r = alias < count ? x[alias] : r;
    if (count == SQR)
        (half ? s->sqr_half : s->sqr)(r, x[0], table);
    else if (count == MUL)
        (half ? s->mul_half : s->mul)(r, x[0], x[1], table);
    else
        s->mul_sum(r, x[0], x[1], x[2], x[3], table);
    if (memcmp(r, expected, sizeof expected) == 0)
        return true;
    gmp_fprintf(stderr, "wrong result of %d operands on %d lanes, with output %zu, modulo %Zx\n", (int)count,
                half ? LANES / 2 : LANES, alias, m->p);
    return false;
}

static bool subject_passes(const mont52_subject *s)
{
    model m = {.limbs = s->limbs};
    mpz_t *x = m.operands;
    bool passes = true;

    mpz_inits(m.p, m.factor, m.result, m.t, x[0], x[1], x[2], x[3], NULL);
    for (unsigned which = 0; which < MODULI; which++) {
        draw_modulus(&m, which);
        for (size_t i = 0; i < TRIALS_PER_MODULUS; i++) {
            for (operand_count count = SQR; passes && count <= MUL_SUM; count *= 2) {
                const size_t alias = i / 2 % (count + 1);
                const guard_side side = i % 2 ? GUARD_BEFORE : GUARD_AFTER;

                passes = trial_passes(s, &m, count, false, alias, side) &&
                         (count == MUL_SUM || trial_passes(s, &m, count, true, alias, side));
            }
        }
    }
    mpz_clears(m.p, m.factor, m.result, m.t, x[0], x[1], x[2], x[3], NULL);
    return passes;
}

static bool cpu_has_ifma(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512ifma");
#else
    return false;
#endif
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3) {
        fprintf(stderr, "usage: %s ifma|twin52 [SEED]\n", argv[0]);
        return EXIT_FAILURE;
    }
    if (strcmp(argv[1], "ifma") == 0 && !cpu_has_ifma()) {
        puts("Skipped: the assembly needs AVX-512 IFMA, which this CPU lacks.");
        return EXIT_SKIPPED;
    }

    const unsigned long seed = argc > 2 ? strtoul(argv[2], NULL, 0) : 1;
    unsigned lengths = 0, failures = 0;

    gmp_randinit_default(generator);
    for (const mont52_subject *const *s = mont52_subjects; *s; s++) {
        if (strcmp((*s)->implementation, argv[1]) != 0)
            continue;
        fprintf(stderr, "%zu limbs, seed %lu\n", (*s)->limbs, seed);
        gmp_randseed_ui(generator, seed);
        failures += !subject_passes(*s);
        lengths++;
    }
    gmp_randclear(generator);
    printf("%s: %u lengths, %u failed\n", argv[1], lengths, failures);
    return lengths && !failures ? EXIT_SUCCESS : EXIT_FAILURE;
}
