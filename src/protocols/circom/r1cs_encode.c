#include "protocols/circom/formats.h"
#include "protocols/r1cs/r1cs.h"

static uint64_t header_bytes(const thimble_r1cs *r1cs)
{
    enum { COUNTS = 5 * 4 + 8 };

    return 4 + 8 * r1cs->field.words + COUNTS;
}

static size_t row_count(const thimble_r1cs *r1cs)
{
    return ROWS_PER_CONSTRAINT * thimble_r1cs_constraint_count(r1cs);
}

static uint64_t constraint_bytes(const thimble_r1cs *r1cs)
{
    const uint64_t terms = ((const uint32_t *)r1cs->starts.items)[row_count(r1cs)];

    return 4 * (uint64_t)row_count(r1cs) + terms * (4 + 8 * r1cs->field.words);
}

static uint64_t label_bytes(const thimble_r1cs *r1cs)
{
    return (uint64_t)R1CS_LABEL_BYTES * r1cs->variables;
}

size_t thimble_r1cs_encoded_size(const thimble_r1cs *r1cs)
{
    if (!r1cs)
        return 0;

    const uint64_t len = FILE_PREFIX_BYTES + 3 * SECTION_PREFIX_BYTES + header_bytes(r1cs) +
                         constraint_bytes(r1cs) + label_bytes(r1cs);
    return len <= PTRDIFF_MAX ? (size_t)len : 0;
}

static uint8_t *write_header(uint8_t *out, const thimble_r1cs *r1cs)
{
    out = write_modulus(out, r1cs->field.modulus, r1cs->field.words);
    out = write_integer(out, r1cs->variables, 4);
    out = write_integer(out, r1cs->outputs, 4);
    out = write_integer(out, r1cs->public_inputs, 4);
    out = write_integer(out, r1cs->secret_inputs, 4);
    out = write_integer(out, r1cs->variables, 8);
    return write_integer(out, thimble_r1cs_constraint_count(r1cs), 4);
}

static uint8_t *write_row(uint8_t *out, const thimble_r1cs *r1cs, r1cs_row row)
{
    uint64_t coefficient[MAX_WORDS];

    out = write_integer(out, row.count, 4);
    for (size_t i = 0; i < row.count; i++) {
        r1cs->field.to_words(coefficient, coefficient_at(&r1cs->coefficients, row.terms[i].coefficient));
        out = write_integer(out, row.terms[i].variable, 4);
        out = write_words(out, coefficient, r1cs->field.words);
    }
    return out;
}

thimble_status thimble_r1cs_encode(uint8_t *out, size_t len, const thimble_r1cs *r1cs)
{
    if (!out && len > 0)
        return THIMBLE_ERR_ARGUMENT;
    if (len == 0 || len != thimble_r1cs_encoded_size(r1cs)) {
        clear_output(out, len);
        return r1cs ? THIMBLE_ERR_LENGTH : THIMBLE_ERR_ARGUMENT;
    }
    out = write_file_prefix(out, &R1CS_FILE);
    out = write_section_prefix(out, R1CS_HEADER, header_bytes(r1cs));
    out = write_header(out, r1cs);
    out = write_section_prefix(out, R1CS_CONSTRAINTS, constraint_bytes(r1cs));
    for (size_t i = 0; i < row_count(r1cs); i++)
        out = write_row(out, r1cs, r1cs_row_at(r1cs, i));
    out = write_section_prefix(out, R1CS_LABELS, label_bytes(r1cs));
    for (uint32_t i = 0; i < r1cs->variables; i++)
        out = write_integer(out, i, R1CS_LABEL_BYTES);
    return THIMBLE_OK;
}
