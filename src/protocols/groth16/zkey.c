/* snarkjs's proving keys. */
#include "protocols/groth16/files.h"
#include "protocols/groth16/system.h"

enum { PROTOCOL = 1, HEADER, INPUTS, TERMS, A, B_IN_G1, B, SECRETS, H, KINDS };
enum { PROTOCOL_GROTH16 = 1, TERM_INDEX_BYTES = 12 };

/* Keys of other proof systems have other sections, and must be told apart first. */
static const file_format ZKEY = {"zkey", .version = 1, .needed = PROTOCOL, .known = H};

static thimble_status check_protocol(const reader sections[KINDS])
{
    reader section = sections[PROTOCOL];
    const uint64_t protocol = reader_integer(&section, 4);

    if (!reader_is_used_up(&section))
        return THIMBLE_ERR_LENGTH;
    if (protocol != PROTOCOL_GROTH16)
        return THIMBLE_ERR_UNSUPPORTED;
    for (size_t kind = HEADER; kind < KINDS; kind++) {
        if (!sections[kind].next)
            return THIMBLE_ERR_ENCODING;
    }
    return THIMBLE_OK;
}

static thimble_status read_header(key_file *out, reader header)
{
    const key_curve *curve = &out->shape.curve;
    const reader p = reader_modulus(&header), r = reader_modulus(&header);

    if (!header.next)
        return THIMBLE_ERR_LENGTH;
    if (!reader_holds(p, curve->p, curve->p_words) || !reader_holds(r, curve->fr.modulus, curve->fr.words))
        return THIMBLE_ERR_ARGUMENT;
    out->shape.variables = (uint32_t)reader_integer(&header, 4);
    out->shape.public_count = (uint32_t)reader_integer(&header, 4);
    out->shape.rows = (uint32_t)reader_integer(&header, 4);

    out->points[PART_ALPHA] = reader_take(&header, curve->g1_bytes).next;
    (void)reader_take(&header, curve->g1_bytes); /* beta in G1 */
    out->points[PART_BETA] = reader_take(&header, curve->g2_bytes).next;
    out->points[PART_GAMMA] = reader_take(&header, curve->g2_bytes).next;
    (void)reader_take(&header, curve->g1_bytes); /* delta in G1 */
    out->points[PART_DELTA] = reader_take(&header, curve->g2_bytes).next;

    const bool agrees = reader_is_used_up(&header) && (out->shape.rows & (out->shape.rows - 1)) == 0;
    return agrees && thimble_groth16_shape_is_possible(&out->shape) ? THIMBLE_OK : THIMBLE_ERR_LENGTH;
}

static thimble_status find_arrays(key_file *out, const reader sections[KINDS])
{
    static const uint8_t kind_of[PARTS] = {
        [PART_INPUTS] = INPUTS, [PART_A] = A, [PART_B] = B, [PART_SECRETS] = SECRETS, [PART_H] = H};
    bool agrees = sections[B_IN_G1].left == sections[A].left;

    for (key_part part = PART_INPUTS; part < PARTS; part++) {
        out->points[part] = sections[kind_of[part]].next;
        agrees &= sections[kind_of[part]].left == thimble_groth16_part_bytes(&out->shape, part);
    }
    out->system = sections[TERMS];
    out->terms = (uint32_t)reader_integer(&out->system, 4);
    agrees &= out->system.next &&
              out->system.left == (uint64_t)out->terms * (TERM_INDEX_BYTES + 8 * out->shape.curve.fr.words);
    return agrees ? THIMBLE_OK : THIMBLE_ERR_LENGTH;
}

thimble_status thimble_groth16_zkey_open(key_file *out, const key_curve *curve, const uint8_t *in, size_t len)
{
    reader sections[KINDS];
    thimble_status status = thimble_sections_find(sections, &ZKEY, in, len);

    *out = (key_file){.shape.curve = *curve, .whole = {in, len}};
    if (status == THIMBLE_OK)
        status = check_protocol(sections);
    if (status == THIMBLE_OK)
        status = read_header(out, sections[HEADER]);
    return status == THIMBLE_OK ? find_arrays(out, sections) : status;
}

/* ---- The terms of A and B, which may come in any order ---- */

typedef struct {
    size_t row;
    uint32_t variable;
    reader value;
} zkey_term;

/* Each pass checks the indices again, since a mapped file may change under it. */
static bool take_term(zkey_term *out, reader *terms, const key_shape *shape, size_t constraints, job *j)
{
    const uint64_t matrix = reader_integer(terms, 4), constraint = reader_integer(terms, 4);

    out->row = (size_t)(ROWS_PER_CONSTRAINT * constraint + matrix);
    out->variable = (uint32_t)reader_integer(terms, 4);
    out->value = reader_take(terms, 8 * shape->curve.fr.words);
    job_require(j, matrix <= ROW_B && constraint < constraints && out->variable < shape->variables,
                THIMBLE_ERR_ENCODING);
    return job_ok(j);
}

/* The file has the coefficient times R^2, and an Fr holds it times R. */
static uint32_t number_coefficient(thimble_r1cs *system, reader value, job *j)
{
    const any_field *fr = &system->field;
    uint64_t twice_entered[MAX_WORDS], coefficient[MAX_WORDS];
    uint32_t number = COEFFICIENT_ONE;

    job_require(j, thimble_read_residues(twice_entered, value.next, value.left, fr->modulus, fr->words),
                THIMBLE_ERR_ENCODING);
    fr->to_words(coefficient, twice_entered);
    job_fail(j, thimble_coefficients_number(&number, &system->coefficients, coefficient));
    return number;
}

/* Leave in each row's start where it ends. */
static void measure_rows(const key_contents *key, const key_file *file, size_t constraints, job *j)
{
    uint32_t *starts = key->system->starts.items;
    reader terms = file->system;
    zkey_term term;

    for (size_t i = 0; i < file->terms && take_term(&term, &terms, &key->shape, constraints, j); i++)
        starts[term.row]++;
    for (size_t row = 1; row < key->system->starts.count; row++)
        starts[row] += starts[row - 1];
}

/* Fill each row from its end, which brings its start back to where it belongs. */
static void fill_rows(const key_contents *key, const key_file *file, size_t constraints, job *j)
{
    enum { TERMS_PER_REPORT = 1 << 14 };
    uint32_t *starts = key->system->starts.items;
    r1cs_term *placed = key->system->terms.items;
    reader terms = file->system;
    zkey_term term;

    memset(placed, 0, file->terms * sizeof *placed);
    for (size_t i = 0; i < file->terms && take_term(&term, &terms, &key->shape, constraints, j); i++) {
        if (starts[term.row] == (term.row > 0 ? starts[term.row - 1] : 0))
            job_fail(j, THIMBLE_ERR_ENCODING); /* the file has changed, and rows would overlap */
        else
            placed[--starts[term.row]] =
                (r1cs_term){term.variable, number_coefficient(key->system, term.value, j)};
        if (i % TERMS_PER_REPORT == TERMS_PER_REPORT - 1)
            thimble_job_advance(j, TERMS_PER_REPORT * (TERM_INDEX_BYTES + term.value.left));
    }
}

void thimble_groth16_zkey_read(key_contents *key, const key_file *file, job *j)
{
    const size_t rows = file->shape.rows;
    size_t constraints = 0;
    reader terms = file->system;
    zkey_term term;

    for (size_t i = 0; i < file->terms && take_term(&term, &terms, &file->shape, rows, j); i++)
        constraints = MAX(constraints, term.row / ROWS_PER_CONSTRAINT + 1);
    thimble_groth16_contents_allocate(key, &file->shape, j);
    thimble_groth16_system_resize(key, constraints, file->terms, j);
    if (!job_ok(j))
        return;
    measure_rows(key, file, constraints, j);
    fill_rows(key, file, constraints, j);
}
