#include "protocols/circom/formats.h"
#include "protocols/r1cs/r1cs.h"

typedef struct {
    uint64_t variables, outputs, public_inputs, secret_inputs, rows, terms;
} counts;

/* circom writes these sections, with a count of zero, for any circuit that is allowed custom gates. */
static bool lists_any(reader section)
{
    return section.next && (reader_integer(&section, 4) != 0 || !reader_is_used_up(&section));
}

/* Afterwards every count is below the length of some section. */
static thimble_status read_counts(counts *n, const reader sections[R1CS_KINDS], const any_field *f)
{
    reader header = sections[R1CS_HEADER];
    const reader modulus = reader_modulus(&header);

    n->variables = reader_integer(&header, 4);
    n->outputs = reader_integer(&header, 4);
    n->public_inputs = reader_integer(&header, 4);
    n->secret_inputs = reader_integer(&header, 4);
    (void)reader_take(&header, 8);
    n->rows = ROWS_PER_CONSTRAINT * reader_integer(&header, 4);
    if (!reader_is_used_up(&header))
        return THIMBLE_ERR_LENGTH;
    if (!reader_holds(modulus, f->modulus, f->words))
        return THIMBLE_ERR_ARGUMENT;
    if (lists_any(sections[R1CS_GATES]) || lists_any(sections[R1CS_GATE_USES]))
        return THIMBLE_ERR_UNSUPPORTED;

    const uint64_t known = 1 + n->outputs + n->public_inputs;
    if (known > n->variables || sections[R1CS_LABELS].left != R1CS_LABEL_BYTES * n->variables)
        return THIMBLE_ERR_LENGTH;
    /* circom still counts the secret inputs that it has optimised away. */
    n->secret_inputs = MIN(n->secret_inputs, n->variables - known);

    reader rows = sections[R1CS_CONSTRAINTS];
    n->terms = 0;
    for (uint64_t i = 0; i < n->rows && rows.next; i++) {
        const uint64_t terms = reader_integer(&rows, 4);

        (void)reader_take(&rows, terms * (4 + 8 * f->words));
        n->terms += terms;
    }
    return reader_is_used_up(&rows) ? THIMBLE_OK : THIMBLE_ERR_LENGTH;
}

static thimble_status read_term(thimble_r1cs *r1cs, reader *rows)
{
    const any_field *f = &r1cs->field;
    const uint64_t variable = reader_integer(rows, 4);
    uint64_t coefficient[MAX_WORDS];

    for (size_t i = 0; i < f->words; i++)
        coefficient[i] = reader_integer(rows, 8);
    if (variable >= r1cs->variables || !words_less(coefficient, f->modulus, f->words))
        return THIMBLE_ERR_ENCODING;
    f->from_words(coefficient, coefficient);
    return thimble_r1cs_add_term(r1cs, (uint32_t)variable, coefficient);
}

static thimble_status read_row(thimble_r1cs *r1cs, reader *rows)
{
    thimble_status status = THIMBLE_OK;

    for (uint64_t terms = reader_integer(rows, 4); terms > 0 && status == THIMBLE_OK; terms--)
        status = read_term(r1cs, rows);
    return status == THIMBLE_OK ? thimble_r1cs_end_row(r1cs) : status;
}

static thimble_status fill(thimble_r1cs *r1cs, const counts *n, reader rows)
{
    thimble_status status = thimble_growing_reserve(&r1cs->starts, (size_t)n->rows, sizeof(uint32_t));

    r1cs->variables = (uint32_t)n->variables;
    r1cs->outputs = (uint32_t)n->outputs;
    r1cs->public_inputs = (uint32_t)n->public_inputs;
    r1cs->secret_inputs = (uint32_t)n->secret_inputs;
    if (status == THIMBLE_OK)
        status = thimble_growing_reserve(&r1cs->terms, (size_t)n->terms, sizeof(r1cs_term));
    for (uint64_t i = 0; i < n->rows && status == THIMBLE_OK; i++)
        status = read_row(r1cs, &rows);
    return status;
}

thimble_status thimble_r1cs_decode(thimble_r1cs **out, const char *curve, const uint8_t *file, size_t len)
{
    reader sections[R1CS_KINDS];
    any_field field;
    counts n;

    if (!out)
        return THIMBLE_ERR_ARGUMENT;
    *out = NULL;
    if (!thimble_any_field_find(&field, curve))
        return THIMBLE_ERR_ARGUMENT;

    thimble_status status = thimble_sections_find(sections, &R1CS_FILE, file, len);

    if (status == THIMBLE_OK)
        status = read_counts(&n, sections, &field);
    if (status == THIMBLE_OK)
        status = thimble_r1cs_new(out, &field);
    if (status == THIMBLE_OK)
        status = fill(*out, &n, sections[R1CS_CONSTRAINTS]);
    if (status != THIMBLE_OK) {
        thimble_r1cs_free(*out);
        *out = NULL;
    }
    return status;
}
