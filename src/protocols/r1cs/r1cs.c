#include "protocols/r1cs/r1cs.h"

#include "core/os.h"

thimble_status thimble_r1cs_new(thimble_r1cs **out, const any_field *field)
{
    thimble_r1cs *r1cs = thimble_os_allocate(sizeof *r1cs);

    *out = NULL;
    if (!r1cs)
        return THIMBLE_ERR_MEMORY;
    *r1cs = (thimble_r1cs){.field = *field, .variables = 1};

    thimble_status status = thimble_coefficients_begin(&r1cs->coefficients, field);

    if (status == THIMBLE_OK) /* so that even an empty row has an address */
        status = thimble_growing_reserve(&r1cs->terms, 1, sizeof(r1cs_term));
    if (status == THIMBLE_OK)
        status = thimble_r1cs_end_row(r1cs);
    if (status == THIMBLE_OK)
        *out = r1cs;
    else
        thimble_r1cs_free(r1cs);
    return status;
}

void thimble_r1cs_free(thimble_r1cs *r1cs)
{
    if (!r1cs)
        return;
    thimble_coefficients_free(&r1cs->coefficients);
    thimble_growing_free(&r1cs->terms);
    thimble_growing_free(&r1cs->starts);
    thimble_os_free(r1cs);
}

const char *thimble_r1cs_curve(const thimble_r1cs *r1cs)
{
    return r1cs ? r1cs->field.curve : NULL;
}

size_t thimble_r1cs_constraint_count(const thimble_r1cs *r1cs)
{
    return r1cs ? (r1cs->starts.count - 1) / ROWS_PER_CONSTRAINT : 0;
}

size_t thimble_r1cs_variable_count(const thimble_r1cs *r1cs)
{
    return r1cs ? r1cs->variables : 0;
}

size_t thimble_r1cs_public_count(const thimble_r1cs *r1cs)
{
    return r1cs ? (size_t)r1cs->outputs + r1cs->public_inputs : 0;
}

void thimble_r1cs_evaluate(uint64_t *out, const thimble_r1cs *r1cs, size_t row, const uint64_t *witness)
{
    const any_field *f = &r1cs->field;
    const r1cs_row r = r1cs_row_at(r1cs, row);
    uint64_t product[MAX_WORDS];

    memset(out, 0, 8 * f->words);
    for (size_t i = 0; i < r.count; i++) {
        const uint64_t *value = witness + r.terms[i].variable * f->words;

        if (r.terms[i].coefficient > COEFFICIENT_MINUS_ONE) {
            f->mul(product, value, coefficient_at(&r1cs->coefficients, r.terms[i].coefficient));
            value = product;
        }
        (r.terms[i].coefficient == COEFFICIENT_MINUS_ONE ? f->sub : f->add)(out, out, value);
    }
}
