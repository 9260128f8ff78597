#include "draw.h"

#include "core/compiler.h"

static uint64_t state;

void draw_seed(uint64_t seed)
{
    state = seed;
}

/* SplitMix64. */
static uint64_t any_word(void)
{
    uint64_t z = state += 0x9e3779b97f4a7c15;

    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

static unsigned below(unsigned bound)
{
    return (unsigned)(any_word() % bound);
}

static uint64_t zero_word(void)
{
    return 0;
}

static uint64_t full_word(void)
{
    return UINT64_MAX;
}

static uint64_t extreme_word(void)
{
    static const uint64_t extremes[] = {0, 0, 1, UINT32_MAX, (uint64_t)1 << 31, (uint64_t)1 << 63};
    const uint64_t word = extremes[below(COUNT_OF(extremes))];

    return below(8) == 0 ? any_word() : below(2) ? word : ~word;
}

/* x = top, followed by `count` words from the source. */
static void from_words(mpz_t x, uint64_t top, size_t count, uint64_t (*source)(void))
{
    mpz_import(x, 1, -1, sizeof top, 0, 0, &top);
    for (size_t i = 0; i < count; i++) {
        const uint64_t word = source();

        mpz_mul_2exp(x, x, 32);
        mpz_add_ui(x, x, (uint32_t)(word >> 32));
        mpz_mul_2exp(x, x, 32);
        mpz_add_ui(x, x, (uint32_t)word);
    }
}

void draw_modulus(modulus *m, size_t limbs, unsigned spare_bits, unsigned which)
{
    /* The limits of tools/thimble_gen/asm/shape.py, by spare bits. */
    static const uint64_t largest_top[] = {UINT64_MAX, UINT64_MAX / 2 - 1, UINT64_MAX / 4 - 1};
    static uint64_t (*const rests[])(void) = {zero_word, full_word, any_word};
    const uint64_t low = spare_bits < 2 ? largest_top[spare_bits + 1] + 1 : limbs > 1 ? 1 : 3;
    const uint64_t high = limbs > 1 ? largest_top[spare_bits] : (largest_top[spare_bits] - 1) | 1;
    const uint64_t tops[] = {low, high, low + (any_word() % (high - low) >> below(8))};

    m->limbs = limbs;
    mpz_inits(m->p, m->radix, m->p_radix, m->radix_inverse, m->two_products, NULL);
    from_words(m->p, tops[which / 3], limbs - 1, rests[which % 3]);
    mpz_setbit(m->p, 0);
    mpz_setbit(m->radix, 64 * limbs);
    mpz_mul(m->p_radix, m->p, m->radix);
    mpz_mul(m->two_products, m->p, m->p);
    mpz_mul_2exp(m->two_products, m->two_products, 1);
    m->c = 0;
    for (unsigned long c = 1; c <= 255; c += 2) {
        mpz_mul_ui(m->radix_inverse, m->p, 3 * c + 3);
        if (mpz_cmp(m->radix_inverse, m->radix) < 0)
            m->c = c;
    }
    mpz_invert(m->radix_inverse, m->radix, m->p);
}

void modulus_clear(modulus *m)
{
    mpz_clears(m->p, m->radix, m->p_radix, m->radix_inverse, m->two_products, NULL);
}

/* Replace x with x - 1, x or x + 1. */
static void nudge(mpz_t x)
{
    mpz_add_ui(x, x, below(3));
    mpz_sub_ui(x, x, 1);
}

void draw_operand(mpz_t x, const mpz_t bound, const mpz_t other, const modulus *m)
{
    const size_t words = CEIL_DIV(mpz_sizeinbase(bound, 2) - 1, 64);

    switch (below(12)) {
    case 0: /* the ends of the range */
        mpz_set_ui(x, 0);
        nudge(x);
        break;
    case 1: /* a difference next to zero */
        mpz_set(x, other);
        nudge(x);
        break;
    case 2: /* a sum next to the bound */
        mpz_neg(x, other);
        nudge(x);
        break;
    case 3: /* a Montgomery product of 1 or -1 */
        if (!mpz_invert(x, other, m->p))
            mpz_set_ui(x, 0);
        mpz_mul_si(x, x, below(2) ? 1 : -1);
        mpz_mul(x, x, m->radix);
        mpz_mod(x, x, m->p);
        break;
    case 4: /* a multiple of p, which reduces to exactly p before the last subtraction */
        from_words(x, 0, m->limbs, extreme_word);
        mpz_mul(x, x, m->p);
        break;
    case 5: /* extreme limbs, counting down from the bound */
        from_words(x, 0, below((unsigned)words), extreme_word);
        mpz_com(x, x);
        break;
    case 6:
    case 7:
        from_words(x, 0, words, any_word);
        break;
    default: /* extreme limbs, which dropping top bits spares and a division would scramble */
        from_words(x, 0, words, extreme_word);
        for (size_t bits = mpz_sizeinbase(bound, 2); mpz_cmp(x, bound) >= 0; bits--)
            mpz_tdiv_r_2exp(x, x, bits);
    }
    mpz_mod(x, x, bound);
}
