/* Eight integers in radix 2^52, one to a lane, and the steps that vector.h is made of.
 *
 * Needs: a vec header, MONT52_SYMBOL, MONT52_LIMBS, and the digits of p, 2p and 4p: LANES_MODULUS (the table
 * of mont52.h), LANES_2P and LANES_4P.
 */
#ifndef THIMBLE_FP_LANES_RADIX52_H
#define THIMBLE_FP_LANES_RADIX52_H

#include "fp/lanes/mont52.h"

enum { LANES = 8, DIGITS = MONT52_LIMBS };

/* Between a sum and its carrying, digits are signed and may be long. */
typedef struct {
    vec digit[DIGITS];
} digits;

typedef struct {
    digits c[FE_DEGREE];
} lanes_loose;

#define EACH_DIGIT(j) UNROLL for (size_t j = 0; j < DIGITS; j++)

static VEC_INLINE void digits_add(digits *r, const digits *a, const digits *b)
{
    EACH_DIGIT (j)
        r->digit[j] = vec_add(a->digit[j], b->digit[j]);
}

static VEC_INLINE void digits_sub(digits *r, const digits *a, const digits *b)
{
    EACH_DIGIT (j)
        r->digit[j] = vec_sub(a->digit[j], b->digit[j]);
}

/* r = a + constant, or a - constant for a negative sign. */
static VEC_INLINE void digits_offset(digits *r, const digits *a, int sign, const uint64_t constant[DIGITS])
{
    EACH_DIGIT (j)
        r->digit[j] = vec_add(a->digit[j], vec_broadcast(sign < 0 ? 0 - constant[j] : constant[j]));
}

static VEC_INLINE void digits_select(digits *r, const digits *a, const digits *b, unsigned mask)
{
    EACH_DIGIT (j)
        r->digit[j] = vec_select(a->digit[j], b->digit[j], mask);
}

/* Bring every digit but the top one into [0, 2^52). The top one then has the sign. */
static VEC_INLINE void digits_carry(digits *r, const digits *a)
{
    vec t = a->digit[0];

    EACH_DIGIT (j) {
        const vec next = j + 1 < DIGITS ? vec_add(a->digit[j + 1], vec_shift_signed(t, DIGIT_BITS)) : t;

        r->digit[j] = j + 1 < DIGITS ? vec_and(t, vec_broadcast(DIGIT_MASK)) : t;
        t = next;
    }
}

/* r = lower unless that is negative, and then upper. Only `upper` is carried already. */
static VEC_INLINE void digits_choose(digits *r, const digits *lower, const digits *upper)
{
    digits t;

    digits_carry(&t, lower);
    digits_select(r, &t, upper, vec_is_negative(t.digit[DIGITS - 1]));
}

/* Bits [first, first + 64) of `count` pieces of `width` bits each. */
static VEC_INLINE vec bits_from(const vec *pieces, size_t count, unsigned width, size_t first)
{
    vec bits =
        first / width < count ? vec_shift_right(pieces[first / width], first % width) : vec_broadcast(0);

    UNROLL
    for (size_t next = first / width + 1; next < MIN(count, first / width + 3); next++) {
        if (next * width - first < (width == 64 ? DIGIT_BITS : 64))
            bits = vec_or(bits, vec_shift_left(pieces[next], (unsigned)(next * width - first)));
    }
    return bits;
}

/* From and to FP_WORDS vectors of 64-bit words. */
static VEC_INLINE void digits_from_words(digits *r, const vec *words)
{
    EACH_DIGIT (j)
        r->digit[j] = vec_and(bits_from(words, FP_WORDS, 64, DIGIT_BITS * j), vec_broadcast(DIGIT_MASK));
}

static VEC_INLINE void digits_to_words(vec *words, const digits *a)
{
    UNROLL
    for (size_t i = 0; i < FP_WORDS; i++)
        words[i] = bits_from(a->digit, DIGITS, DIGIT_BITS, 64 * i);
}

#endif
