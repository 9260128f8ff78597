/* A curve's Fr as a value, for code that is compiled once and learns its field when it runs.
 *
 * An element is `words` words, laid out as that curve's _fr. Outputs may be inputs.
 */
#ifndef THIMBLE_FP_ANY_FIELD_H
#define THIMBLE_FP_ANY_FIELD_H

#include "core/words.h"

typedef void any_unary(uint64_t *r, const uint64_t *a);
typedef void any_binary(uint64_t *r, const uint64_t *a, const uint64_t *b);

typedef struct {
    const char *curve;
    size_t bits, words;
    const uint64_t *modulus, *one;
    any_binary *add, *sub, *mul;
    any_unary *inv;        /* 0 gives 0 */
    any_unary *from_words; /* the residue of any `words` words */
    any_unary *to_words;   /* the integer below the modulus */
} any_field;

static inline bool any_field_has_modulus(const any_field *f, const uint64_t *modulus, size_t words)
{
    return f->words == words && memcmp(f->modulus, modulus, 8 * words) == 0;
}

/* The Fr of the curve with this name, or false if the build has none. The name may be NULL. */
bool thimble_any_field_find(any_field *out, const char *curve);

#endif
