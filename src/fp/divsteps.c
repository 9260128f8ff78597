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

enum { STEPS = LIMB_BITS - 2, MAX_DIGITS = 64 * MAX_WORDS / STEPS + 1 };

#define DIGIT_MASK (((limb)1 << STEPS) - 1)

/* 2^STEPS (f', g') = (row[0] . (f, g), row[1] . (f, g)). The sizes in a row sum to at most 2^STEPS. */
typedef struct {
    signed_limb row[2][2];
} transition;

static limb sign_mask(signed_limb x)
{
    return (limb)ct_from_bit((limb)x >> (LIMB_BITS - 1));
}

/* STEPS divsteps, which depend on the low digits alone. eta = -delta - 1/2 is negative when delta > 0. */
static limb take_steps(transition *t, limb eta, limb f, limb g)
{
    limb fu = 1, fv = 0, gu = 0, gv = 1;

    for (unsigned i = 0; i < STEPS; i++) {
        const limb subtract = sign_mask((signed_limb)eta), odd = (limb)ct_from_bit(g & 1);
        const limb swap = subtract & odd;
        const limb next_g = g + (((f ^ subtract) - subtract) & odd);
        const limb next_gu = gu + (((fu ^ subtract) - subtract) & odd);
        const limb next_gv = gv + (((fv ^ subtract) - subtract) & odd);

        eta = (eta ^ swap) - 1;
        f ^= (f ^ g) & swap;
        fu = (fu ^ ((fu ^ gu) & swap)) << 1;
        fv = (fv ^ ((fv ^ gv) & swap)) << 1;
        g = next_g >> 1;
        gu = next_gu;
        gv = next_gv;
    }
    *t = (transition){{{(signed_limb)fu, (signed_limb)fv}, {(signed_limb)gu, (signed_limb)gv}}};
    return eta;
}

/* (x, y) = (t (x, y) + multiple p) / 2^STEPS, where the division is exact. */
static inline void transform(signed_limb *x, signed_limb *y, const transition *t,
                             const signed_limb multiple[2], const signed_limb *p, size_t digits)
{
    signed_double_limb sum_x = 0, sum_y = 0;

    for (size_t i = 0; i < digits; i++) {
        sum_x += (signed_double_limb)t->row[0][0] * x[i] + (signed_double_limb)t->row[0][1] * y[i] +
                 (signed_double_limb)multiple[0] * p[i];
        sum_y += (signed_double_limb)t->row[1][0] * x[i] + (signed_double_limb)t->row[1][1] * y[i] +
                 (signed_double_limb)multiple[1] * p[i];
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
                    unsigned bits)
{
    static const signed_limb none[2] = {0, 0};
    /* (45907 bits + 30179) / 19929 steps are enough, by the convex hulls of "Bounds on divsteps iterations in
     * safegcd". This is no fewer, and needs no division. */
    const unsigned steps = (2359 * bits >> 10) + 2;
    signed_limb p[MAX_DIGITS] = {0}, f[MAX_DIGITS] = {0}, g[MAX_DIGITS] = {0};
    signed_limb d[MAX_DIGITS] = {0}, e[MAX_DIGITS] = {0};
    size_t digits = 1;
    limb eta = (limb)-1;
    transition t;

    while (digits * STEPS <= 64 * n)
        digits++;
    from_words(p, digits, m, n);
    from_words(f, digits, m, n);
    from_words(g, digits, a, n);
    from_words(e, digits, numerator, n);
    for (unsigned done = 0; done < steps; done += STEPS) {
        eta = take_steps(&t, eta, (limb)f[0], (limb)g[0]);

        const signed_limb multiple[2] = {exact_multiple(t.row[0], d, e, (limb)m[n], digits),
                                         exact_multiple(t.row[1], d, e, (limb)m[n], digits)};
        transform(d, e, &t, multiple, p, digits);
        transform(f, g, &t, none, p, digits);
    }
    lift_and_negate(d, p, sign_mask(f[digits - 1]), digits);
    lift_and_negate(d, p, 0, digits);
    to_words(r, n, d, digits);
    WIPE(d);
    WIPE(e);
    WIPE(t);
}
