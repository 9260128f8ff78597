#include "protocols/r1cs/coefficients.h"

#include "core/os.h"

enum { CACHE_BITS = 14 };

static bool holds(const coefficients *table, uint32_t number, const uint64_t *value)
{
    return memcmp(coefficient_at(table, number), value, 8 * table->words) == 0;
}

thimble_status thimble_coefficients_begin(coefficients *table, const any_field *field)
{
    uint64_t units[2 * MAX_WORDS] = {0};
    uint64_t *minus_one = units + field->words;

    *table =
        (coefficients){.words = field->words, .cache = thimble_os_allocate(sizeof(uint32_t) << CACHE_BITS)};
    if (!table->cache)
        return THIMBLE_ERR_MEMORY;
    memset(table->cache, 0, sizeof(uint32_t) << CACHE_BITS);
    memcpy(units, field->one, 8 * field->words);
    field->sub(minus_one, minus_one, units);
    return thimble_growing_append(&table->values, units, 2, 8 * field->words);
}

void thimble_coefficients_free(coefficients *table)
{
    thimble_growing_free(&table->values);
    thimble_os_free(table->cache);
    table->cache = NULL;
}

thimble_status thimble_coefficients_number(uint32_t *out, coefficients *table, const uint64_t *value)
{
    for (*out = COEFFICIENT_ONE; *out <= COEFFICIENT_MINUS_ONE; ++*out) {
        if (holds(table, *out, value))
            return THIMBLE_OK;
    }

    uint32_t *cached = &table->cache[(value[0] * UINT64_C(0x9e3779b97f4a7c15)) >> (64 - CACHE_BITS)];
    thimble_status status = THIMBLE_OK;

    if (!holds(table, *cached, value)) {
        status = thimble_growing_append(&table->values, value, 1, 8 * table->words);
        if (status == THIMBLE_OK)
            *cached = (uint32_t)table->values.count - 1;
    }
    *out = *cached;
    return status;
}
