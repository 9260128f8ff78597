/* Elements of a circuit's field, as values. Only the field's own words of one mean anything. */
#ifndef THIMBLE_CIRCUIT_ELEMENT_H
#define THIMBLE_CIRCUIT_ELEMENT_H

#include <curves/lists.h>

#include "fp/any_field.h"

typedef struct {
    uint64_t limb[MAX_FR_WORDS];
} element;

static const element ELEMENT_ZERO = {{0}};

/* Item i of an array of the curve's _fr. */
static inline element element_load(const any_field *f, const void *array, size_t i)
{
    element r = ELEMENT_ZERO;

    memcpy(r.limb, (const uint8_t *)array + 8 * f->words * i, 8 * f->words);
    return r;
}

static inline void element_store(const any_field *f, void *array, size_t i, element a)
{
    memcpy((uint8_t *)array + 8 * f->words * i, a.limb, 8 * f->words);
}

static inline element element_one(const any_field *f)
{
    return element_load(f, f->one, 0);
}

static inline bool element_is_reduced(const any_field *f, element a)
{
    return words_less(a.limb, f->modulus, f->words) != 0;
}

static inline bool element_equal(const any_field *f, element a, element b)
{
    return memcmp(a.limb, b.limb, 8 * f->words) == 0;
}

static inline bool element_is_zero(const any_field *f, element a)
{
    return element_equal(f, a, ELEMENT_ZERO);
}

static inline element element_add(const any_field *f, element a, element b)
{
    f->add(a.limb, a.limb, b.limb);
    return a;
}

static inline element element_sub(const any_field *f, element a, element b)
{
    f->sub(a.limb, a.limb, b.limb);
    return a;
}

static inline element element_neg(const any_field *f, element a)
{
    return element_sub(f, ELEMENT_ZERO, a);
}

static inline element element_mul(const any_field *f, element a, element b)
{
    f->mul(a.limb, a.limb, b.limb);
    return a;
}

/* 0 gives 0. */
static inline element element_inv(const any_field *f, element a)
{
    f->inv(a.limb, a.limb);
    return a;
}

/* sum += a b */
static inline void element_accumulate(const any_field *f, element *sum, const uint64_t *a, const uint64_t *b)
{
    element product;

    f->mul(product.limb, a, b);
    f->add(sum->limb, sum->limb, product.limb);
}

/* An integer of no more words than the field has, modulo its prime. */
static inline element element_from_words(const any_field *f, const uint64_t *words, size_t count)
{
    element integer = ELEMENT_ZERO, r = ELEMENT_ZERO;

    memcpy(integer.limb, words, 8 * count);
    f->from_words(r.limb, integer.limb);
    return r;
}

static inline element element_from_u64(const any_field *f, uint64_t value)
{
    return element_from_words(f, &value, 1);
}

/* The integer below the prime. */
static inline void element_to_words(const any_field *f, uint64_t words[MAX_FR_WORDS], element a)
{
    memset(words, 0, sizeof a);
    f->to_words(words, a.limb);
}

#endif
