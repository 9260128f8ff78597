#include "ec/hints/euclid.h"

#include "core/words.h"

/* A row of the extended algorithm: remainder = +-factor s modulo r, with signs that alternate. */
typedef struct {
    uint64_t remainder[MAX_WORDS], factor[MAX_WORDS];
} row;

static bool is_less_vartime(const uint64_t *a, const uint64_t *b, size_t n)
{
    while (n > 1 && a[n - 1] == b[n - 1])
        n--;
    return a[n - 1] < b[n - 1];
}

/* r = r + a 2^shift or r - a 2^shift, which must fit. r is not a. */
static inline void add_shifted_vartime(uint64_t *r, const uint64_t *a, size_t shift, bool subtract, size_t n)
{
    const uint64_t flip = subtract ? UINT64_MAX : 0;
    uint64_t below = 0, carry = subtract;

    for (size_t i = shift / 64; i < n; i++, a++) {
        const uint64_t term = (*a << shift % 64 | below) ^ flip, sum = r[i] + term;

        below = *a >> 1 >> (63 - shift % 64);
        r[i] = sum + carry;
        carry = (sum < term) | (r[i] < sum);
    }
}

/* The row after a and b, in the place of a, whose remainder is the greater. The quotient is taken in powers
 * of two that cannot overshoot, each of which removes over a quarter of the remainder. */
static void reduce_vartime(row *a, const row *b, size_t n)
{
    const size_t divisor_bits = words_bit_length_vartime(b->remainder, n);

    do {
        const size_t gap = words_bit_length_vartime(a->remainder, n) - divisor_bits;
        const size_t shift = gap > 0 ? gap - 1 : 0;

        add_shifted_vartime(a->remainder, b->remainder, shift, true, n);
        add_shifted_vartime(a->factor, b->factor, shift, false, CEIL_DIV(n, 2));
    } while (!is_less_vartime(a->remainder, b->remainder, n));
}

/* Euclid on (r, s), up to the first remainder that is at most sqrt r. Factors start at 1 and never fall.
 * Neighbouring rows have a.remainder b.factor + b.remainder a.factor = r, and a.remainder is above sqrt r, so
 * b.factor is below it. */
bool thimble_half_euclid_vartime(uint64_t *u, uint64_t *v, const uint64_t *s, const uint64_t *r,
                                 const uint64_t *root, size_t n)
{
    row rows[2] = {[1].factor = {1}};
    size_t last = 1;

    memcpy(rows[0].remainder, r, n * sizeof *r);
    memcpy(rows[1].remainder, s, n * sizeof *s);
    for (; is_less_vartime(root, rows[last].remainder, n); last ^= 1)
        reduce_vartime(&rows[last ^ 1], &rows[last], n);
    memcpy(u, rows[last].remainder, n * sizeof *u);
    memcpy(v, rows[last].factor, n * sizeof *v);
    return last == 0;
}
