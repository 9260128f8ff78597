/* The vector engine of lanes.h: eight lanes in radix 2^52, over Fp, Fp2 or Fp4. tools/thimble_gen/lanes.py
 * follows the bounds through each function here, and must change with them.
 *
 * Needs: radix52.h, LANES_SCALE_BITS = log2 s, and the residues LANES_ENTER = s^4 R and LANES_SCALE_DOWN = s
 * R.
 */
#ifndef THIMBLE_FP_LANES_VECTOR_H
#define THIMBLE_FP_LANES_VECTOR_H

#define EACH_COEFFICIENT(i) for (size_t i = 0; i < FE_DEGREE; i++)

enum { PADDED_WORDS = CEIL_DIV(FE_WORDS, 4) * 4 };

static VEC_INLINE void lanes_load(lanes *r, const void *const places[LANES], size_t offset)
{
    vec words[PADDED_WORDS];

    UNROLL
    for (size_t i = 0; i < FE_WORDS; i += 4)
        vec_gather(words + i, places, offset + 8 * i, MIN(FE_WORDS - i, 4));
    UNROLL
    EACH_COEFFICIENT (i)
        digits_from_words(&r->loose.c[i], words + i * FP_WORDS);
}

static VEC_INLINE void lanes_store(void *const places[LANES], size_t offset, const lanes *a)
{
    vec words[PADDED_WORDS];
    lanes reduced;

    lanes_reduce(&reduced, a);
    UNROLL
    EACH_COEFFICIENT (i)
        digits_to_words(words + i * FP_WORDS, &reduced.loose.c[i]);
    for (size_t i = FE_WORDS; i < PADDED_WORDS; i++)
        words[i] = vec_broadcast(0);
    UNROLL
    for (size_t i = 0; i < FE_WORDS; i += 4)
        vec_scatter(places, offset + 8 * i, MIN(FE_WORDS - i, 4), words + i);
}

static VEC_INLINE void digits_broadcast(digits *r, const uint64_t words[FP_WORDS])
{
    EACH_DIGIT (j)
        r->digit[j] = vec_broadcast(words_bits(words, FP_WORDS, DIGIT_BITS * j, DIGIT_BITS));
}

static VEC_INLINE void lanes_broadcast(lanes *r, const fe *a)
{
    EACH_COEFFICIENT (i)
        digits_broadcast(&r->loose.c[i], (const uint64_t *)a + i * FP_WORDS);
}

/* ---- Sums ---- */

static VEC_INLINE void lanes_add_loose(lanes_loose *r, const lanes *a, const lanes *b)
{
    EACH_COEFFICIENT (i) {
        digits t;

        digits_add(&t, &a->loose.c[i], &b->loose.c[i]);
        digits_carry(&r->c[i], &t);
    }
}

static VEC_INLINE void lanes_sub_loose(lanes_loose *r, const lanes *a, const lanes *b)
{
    lanes_signed_sub_loose(r, 0, a, b);
}

/* (negate ? 2p - a : a) + 2p - b */
static VEC_INLINE void lanes_signed_sub_loose(lanes_loose *r, lanes_mask negate, const lanes *a,
                                              const lanes *b)
{
    EACH_COEFFICIENT (i) {
        digits t;

        EACH_DIGIT (j)
            t.digit[j] = vec_sub(vec_broadcast(LANES_2P[j]), a->loose.c[i].digit[j]);
        digits_select(&t, &a->loose.c[i], &t, negate);
        digits_sub(&t, &t, &b->loose.c[i]);
        digits_offset(&t, &t, 1, LANES_2P);
        digits_carry(&r->c[i], &t);
    }
}

static VEC_INLINE void lanes_add(lanes *r, const lanes *a, const lanes *b)
{
    EACH_COEFFICIENT (i) {
        digits lower, upper;

        digits_add(&upper, &a->loose.c[i], &b->loose.c[i]);
        digits_offset(&lower, &upper, -1, LANES_2P);
        digits_carry(&upper, &upper);
        digits_choose(&r->loose.c[i], &lower, &upper);
    }
}

static VEC_INLINE void lanes_sub(lanes *r, const lanes *a, const lanes *b)
{
    EACH_COEFFICIENT (i) {
        digits lower, upper;

        digits_sub(&lower, &a->loose.c[i], &b->loose.c[i]);
        digits_offset(&upper, &lower, 1, LANES_2P);
        digits_carry(&upper, &upper);
        digits_choose(&r->loose.c[i], &lower, &upper);
    }
}

static VEC_INLINE void lanes_butterfly(lanes *sum, lanes *difference, const lanes *a, const lanes *b)
{
    const lanes x = *a, y = *b;

    lanes_add(sum, &x, &y);
    lanes_sub(difference, &x, &y);
}

static VEC_INLINE void lanes_reduce(lanes *r, const lanes *a)
{
    UNROLL
    EACH_COEFFICIENT (i) {
        digits lower;

        digits_offset(&lower, &a->loose.c[i], -1, LANES_MODULUS);
        digits_choose(&r->loose.c[i], &lower, &a->loose.c[i]);
    }
}

/* ---- Products ---- */

#include "fp/lanes/vector_product.h"

static inline void lanes_mul(lanes *r, const lanes_loose *a, const lanes_loose *b)
{
    product(r, a, LANES_4P, b);
}

/* r = 2^bits a as an integer. r is not a. */
static ALWAYS_INLINE void shift_up(lanes_loose *r, const lanes_loose *a, unsigned bits)
{
    const size_t whole = bits / DIGIT_BITS;
    const unsigned part = bits % DIGIT_BITS;

    EACH_COEFFICIENT (i) {
        const vec *digit = a->c[i].digit;

        EACH_DIGIT (j) {
            vec t = j >= whole ? vec_shift_left(digit[j - whole], part) : vec_broadcast(0);

            if (j > whole)
                t = vec_or(t, vec_shift_right(digit[j - whole - 1], DIGIT_BITS - part));
            r->c[i].digit[j] = vec_and(t, vec_broadcast(DIGIT_MASK));
        }
    }
}

static VEC_INLINE void lanes_mul_scaled_up(lanes *r, const lanes *a, const lanes_loose *b)
{
    lanes_loose scaled;

    shift_up(&scaled, b, LANES_SCALE_BITS);
    product(r, &a->loose, LANES_2P, &scaled);
}

#if FE_DEGREE == 1
static VEC_INLINE void lanes_mul_stored(lanes *r, const lanes *a, const lanes *b)
{
    lanes_loose scaled;

    shift_up(&scaled, &b->loose, 2 * LANES_SCALE_BITS);
    product(r, &a->loose, LANES_MODULUS, &scaled);
}
#endif

static inline void mul_by_residue(lanes *r, const lanes *a, const fp *residue)
{
    digits factor;

    digits_broadcast(&factor, residue->limb);
    EACH_COEFFICIENT (i)
        MONT52(mul)(&r->loose.c[i], &a->loose.c[i], &factor, LANES_MODULUS);
}

static inline void lanes_enter(lanes *r, const lanes *a)
{
    mul_by_residue(r, a, &LANES_ENTER);
}

static inline void lanes_leave(lanes *r, const lanes *a)
{
    mul_by_residue(r, a, &FP_ONE);
}

static inline void lanes_scale_down(lanes *r, const lanes *a)
{
    mul_by_residue(r, a, &LANES_SCALE_DOWN);
}

/* ---- Masks ---- */

static VEC_INLINE void lanes_select(lanes_loose *r, const lanes_loose *a, const lanes_loose *b,
                                    lanes_mask mask)
{
    EACH_COEFFICIENT (i)
        digits_select(&r->c[i], &a->c[i], &b->c[i], mask);
}

static VEC_INLINE lanes_mask lanes_same(const lanes *a, const lanes *b)
{
    vec difference = vec_broadcast(0);

    EACH_COEFFICIENT (i) {
        EACH_DIGIT (j)
            difference = vec_or(difference, vec_xor(a->loose.c[i].digit[j], b->loose.c[i].digit[j]));
    }
    return vec_is_zero(difference);
}

#endif
