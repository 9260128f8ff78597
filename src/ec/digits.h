/* Signed digits of integers in two's complement. */
#ifndef THIMBLE_EC_DIGITS_H
#define THIMBLE_EC_DIGITS_H

#include "core/words.h"

/* Booth's digit, in [-2^(width-1), 2^(width-1)], from a window's bits and the one below them. The windows of
 * an integer may have any widths, and there is no carry to pass between them. */
static inline int32_t booth_digit(uint32_t bits, unsigned width)
{
    return (int32_t)((bits + 1) >> 1) - (int32_t)(bits >> width << width);
}

/* The digit of weight 2^first in an integer of `bits` bits, sign included. The top window may be narrower. */
static inline int32_t booth_digit_at(const uint64_t *k, unsigned bits, unsigned first, unsigned width)
{
    const size_t words = CEIL_DIV(bits, 64);

    width = MIN(width, bits - first);
    return booth_digit(first > 0 ? (uint32_t)words_bits(k, words, first - 1, width + 1)
                                 : (uint32_t)words_bits(k, words, 0, width) << 1,
                       width);
}

static inline ct_mask digit_is_negative(int32_t digit)
{
    return ct_from_bit((uint32_t)digit >> 31);
}

static inline uint32_t digit_size(int32_t digit)
{
    const uint32_t negative = (uint32_t)digit_is_negative(digit);

    return ((uint32_t)digit ^ negative) - negative;
}

/* The non-adjacent form of an integer of `bits` bits: that many digits, lowest first, each zero or odd and
 * below 2^(width-1) in size. */
static inline void naf_digits_vartime(int8_t *digits, const uint64_t *k, unsigned bits, unsigned width)
{
    unsigned carry = 0;

    memset(digits, 0, bits);
    for (unsigned i = 0; i < bits;) {
        const unsigned taken = MIN(width, bits - i);
        const unsigned window = (unsigned)words_bits(k, CEIL_DIV(bits, 64), i, taken);

        if (window % 2 == carry) {
            i++;
            continue;
        }
        digits[i] = (int8_t)((int)(window + carry) - (int)(window >> (taken - 1) << taken));
        carry = window >> (taken - 1);
        i += taken;
    }
}

#endif
