/* Bernstein and Yang, "Fast constant-time gcd computation and modular inversion", starting from delta = 1/2.
 *
 *   divstep(delta, f, g) = (1 - delta, g, (g - f)/2)            if delta > 0 and g is odd
 *                          (1 + delta, f, (g + (g mod 2) f)/2)  otherwise
 *
 * From (f, g) = (p, a) this ends at (+-1, 0). Alongside, d and e keep d a = f numerator and e a = g numerator
 * modulo p. Numbers are signed, in digits of STEPS bits, of which only the top one may be negative.
 */
#include "fp/divsteps.h"

#include "core/words.h"
#include "core/yield.h"

/* Steps go in rounds that are short enough to pack, and several rounds make a digit. */
enum { STEPS = DIVSTEPS_PER_DIGIT, ROUNDS = LIMB_BITS == 64 ? 3 : 2, ROUND = STEPS / ROUNDS };

#define DIGIT_MASK (((limb)1 << STEPS) - 1)

/* 2^STEPS (f', g') = (row[0] . (f, g), row[1] . (f, g)). The sizes in a row sum to at most 2^STEPS. */
typedef struct {
    signed_limb row[2][2];
} transition;

static limb sign_mask(signed_limb x)
{
    return (limb)ct_from_bit((limb)x >> (LIMB_BITS - 1));
}

/* A packed row is x + u 2^21 + v 2^42: the low bits of f or g, and the coefficients that have made it. None
 * of the three grows past 2^ROUND in size, so one addition or shift of the word acts on all of them. */
enum { U_SHIFT = 21, V_SHIFT = 42 };

static void unpack_row(signed_limb row[2], int64_t packed)
{
    const int64_t v = (packed + ((int64_t)1 << (V_SHIFT - 1))) >> V_SHIFT;
    const int64_t u_and_v = (packed + ((int64_t)1 << (U_SHIFT - 1))) >> U_SHIFT;

    row[0] = (signed_limb)(u_and_v - v * ((int64_t)1 << (V_SHIFT - U_SHIFT)));
    row[1] = (signed_limb)v;
}

/* ROUND divsteps, which depend on that many low bits alone. eta = -delta - 1/2 is negative when delta > 0. */
static inline int64_t take_round(transition *t, int64_t eta, limb low_f, limb low_g)
{
    const limb low_bits = ((limb)1 << ROUND) - 1;
    int64_t f = (int64_t)(low_f & low_bits) + ((int64_t)1 << (U_SHIFT + ROUND));
    int64_t g = (int64_t)(low_g & low_bits) + ((int64_t)1 << (V_SHIFT + ROUND));

    for (unsigned i = 0; i < ROUND; i++) {
        const int64_t subtract = (int64_t)ct_hide((ct_mask)(eta >> 63));
        const int64_t odd = (int64_t)ct_from_bit((uint64_t)g & 1), swap = subtract & odd;
        const int64_t sum = g + (((f ^ subtract) - subtract) & odd);

        eta = (eta ^ swap) - 1;
        f ^= (f ^ g) & swap;
        g = sum >> 1;
    }
    unpack_row(t->row[0], f);
    unpack_row(t->row[1], g);
    return eta;
}

static int64_t take_steps(transition *total, int64_t eta, limb f, limb g)
{
    transition t, before = {{{1, 0}, {0, 1}}};

    for (unsigned round = 0; round < ROUNDS; round++) {
        eta = take_round(&t, eta, f, g);

        const limb next_f = ((limb)t.row[0][0] * f + (limb)t.row[0][1] * g) >> ROUND;
        g = ((limb)t.row[1][0] * f + (limb)t.row[1][1] * g) >> ROUND;
        f = next_f;
        for (size_t i = 0; i < 2; i++) {
            for (size_t j = 0; j < 2; j++)
                total->row[i][j] = t.row[i][0] * before.row[0][j] + t.row[i][1] * before.row[1][j];
        }
        before = *total;
    }
    return eta;
}

/* (x, y) = (t (x, y) + multiple p) / 2^STEPS, where the division is exact. */
static inline void transform(signed_limb *x, signed_limb *y, const transition *t,
                             const signed_limb multiple[2], const signed_limb *p, size_t digits)
{
    signed_double_limb sum_x = 0, sum_y = 0;

    for (size_t i = 0; i < digits; i++) {
        sum_x += limb_signed_mul(t->row[0][0], x[i]) + limb_signed_mul(t->row[0][1], y[i]) +
                 limb_signed_mul(multiple[0], p[i]);
        sum_y += limb_signed_mul(t->row[1][0], x[i]) + limb_signed_mul(t->row[1][1], y[i]) +
                 limb_signed_mul(multiple[1], p[i]);
        if (i > 0) {
            x[i - 1] = (signed_limb)((limb)sum_x & DIGIT_MASK);
            y[i - 1] = (signed_limb)((limb)sum_y & DIGIT_MASK);
        }
        sum_x >>= STEPS;
        sum_y >>= STEPS;
    }
    x[digits - 1] = (signed_limb)sum_x;
    y[digits - 1] = (signed_limb)sum_y;
}

/* The multiple of p that makes row . (d, e) divisible by 2^STEPS and keeps the quotient, like d and e, in
 * (-2p, p): it first lifts each negative operand into (-p, p), and then takes away less than 2^STEPS p. */
static signed_limb exact_multiple(const signed_limb row[2], const signed_limb *d, const signed_limb *e,
                                  limb negated_inverse, size_t digits)
{
    const limb u = (limb)row[0], v = (limb)row[1];
    const limb lift = (u & sign_mask(d[digits - 1])) + (v & sign_mask(e[digits - 1]));
    const limb low = u * (limb)d[0] + v * (limb)e[0];

    return (signed_limb)(lift - ((lift - negated_inverse * low) & DIGIT_MASK));
}

/* x = (x + (x < 0 ? p : 0)), negated if the mask says so. */
static void lift_and_negate(signed_limb *x, const signed_limb *p, limb negate, size_t digits)
{
    const limb negative = sign_mask(x[digits - 1]);
    signed_limb carry = 0;

    for (size_t i = 0; i < digits; i++) {
        carry += (signed_limb)((((limb)x[i] + ((limb)p[i] & negative)) ^ negate) - negate);
        x[i] = i + 1 < digits ? (signed_limb)((limb)carry & DIGIT_MASK) : carry;
        carry >>= STEPS;
    }
}

static void from_words(signed_limb *x, size_t digits, const uint64_t *a, size_t n)
{
    for (size_t i = 0; i < digits; i++)
        x[i] = (signed_limb)words_bits(a, n, i * STEPS, STEPS);
}

static void to_words(uint64_t *r, size_t n, const signed_limb *x, size_t digits)
{
    memset(r, 0, n * sizeof *r);
    for (size_t i = 0; i < digits; i++) {
        const size_t word = i * STEPS / 64, shift = i * STEPS % 64;

        if (word < n)
            r[word] |= (uint64_t)x[i] << shift;
        if (word + 1 < n)
            r[word + 1] |= (uint64_t)x[i] >> 1 >> (63 - shift);
    }
}

void thimble_divide(uint64_t *r, const uint64_t *numerator, const uint64_t *a, const uint64_t *m, size_t n,
                    unsigned bits, signed_limb *scratch)
{
    static const signed_limb none[2] = {0, 0};
    /* (45907 bits + 30179) / 19929 steps are enough, by the convex hulls of "Bounds on divsteps iterations in
     * safegcd". This is no fewer, and needs no division. */
    const unsigned steps = (2359 * bits >> 10) + 2;
    const size_t digits = DIVIDE_DIGITS(n);
    signed_limb *const p = scratch, *const f = p + digits, *const g = f + digits;
    signed_limb *const d = g + digits, *const e = d + digits;
    int64_t eta = -1;
    transition t;

    memset(d, 0, digits * sizeof *d);
    from_words(p, digits, m, n);
    from_words(f, digits, m, n);
    from_words(g, digits, a, n);
    from_words(e, digits, numerator, n);
    for (unsigned done = 0; done < steps; done += STEPS) {
        YIELD();
        eta = take_steps(&t, eta, (limb)f[0], (limb)g[0]);

        const signed_limb multiple[2] = {exact_multiple(t.row[0], d, e, (limb)m[n], digits),
                                         exact_multiple(t.row[1], d, e, (limb)m[n], digits)};
        transform(d, e, &t, multiple, p, digits);
        transform(f, g, &t, none, p, digits);
    }
    lift_and_negate(d, p, sign_mask(f[digits - 1]), digits);
    lift_and_negate(d, p, 0, digits);
    to_words(r, n, d, digits);
    thimble_wipe(f, 4 * digits * sizeof *f);
    WIPE(t);
}
