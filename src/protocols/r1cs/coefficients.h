/* The coefficients of a constraint system. Few of them differ, so each is kept once and known by its number.
 *
 * Repeats are found in a cache of fixed size, so no choice of values makes this slow: at worst a value gets a
 * second number. 1 and -1 never do.
 */
#ifndef THIMBLE_PROTOCOLS_R1CS_COEFFICIENTS_H
#define THIMBLE_PROTOCOLS_R1CS_COEFFICIENTS_H

#include "core/growing.h"
#include "fp/any_field.h"

enum { COEFFICIENT_ONE, COEFFICIENT_MINUS_ONE };

typedef struct {
    size_t words;
    growing values; /* an array of the curve's _fr */
    uint32_t *cache;
} coefficients;

/* Freeing is safe after a failure, and on all zero. */
thimble_status thimble_coefficients_begin(coefficients *table, const any_field *field);
void thimble_coefficients_free(coefficients *table);

/* The number of a value, which does not lie in the table. Fails as thimble_growing_reserve does. */
thimble_status thimble_coefficients_number(uint32_t *out, coefficients *table, const uint64_t *value);

static inline const uint64_t *coefficient_at(const coefficients *table, uint32_t number)
{
    return (const uint64_t *)table->values.items + (size_t)number * table->words;
}

#endif
