/* Our own format for keys. */
#include "protocols/groth16/files.h"
#include "protocols/groth16/system.h"

static const char MAGIC[16] = "thimble groth16";

/* The name is padded so that the points are aligned, should a later release use them where they lie. */
enum { VERSION = 1, NAME_BYTES = 32, COUNTS = 7, TERM_BYTES = 8 };

/* The coefficients 1 and -1 have the first numbers, and are not stored. */
enum { UNITS = COEFFICIENT_MINUS_ONE + 1 };

static uint64_t system_bytes(const key_file *file)
{
    return (uint64_t)file->coefficients * 8 * file->shape.curve.fr.words +
           (uint64_t)file->constraints * ROWS_PER_CONSTRAINT * 4 + (uint64_t)file->terms * TERM_BYTES;
}

/* Advances the job by len. */
static void compute_checksum(uint8_t out[SHA256_BYTES], const uint8_t *in, size_t len, job *j)
{
    enum { PIECE = 1 << 20 };
    sha256 hash;

    thimble_sha256_begin(&hash);
    for (size_t at = 0; at < len && job_ok(j); at += PIECE) {
        thimble_sha256_feed(&hash, in + at, MIN(len - at, PIECE));
        thimble_job_advance(j, MIN(len - at, PIECE));
    }
    thimble_sha256_end(out, &hash);
}

static uint8_t *write_name(uint8_t *out, const char *curve)
{
    memset(out, 0, NAME_BYTES);
    for (size_t i = 0; curve[i] != '\0'; i++)
        out[i] = (uint8_t)curve[i];
    return out + NAME_BYTES;
}

/* ---- Reading ---- */

static thimble_status read_prefix(reader *rest, const char *curve)
{
    const reader magic = reader_take(rest, sizeof MAGIC);
    const uint64_t version = reader_integer(rest, 4);

    if (!rest->next)
        return THIMBLE_ERR_LENGTH;
    if (memcmp(magic.next, MAGIC, sizeof MAGIC) != 0)
        return THIMBLE_ERR_ENCODING;
    if (version != VERSION)
        return THIMBLE_ERR_UNSUPPORTED;

    const reader name = reader_take(rest, NAME_BYTES);
    uint8_t wanted[NAME_BYTES];

    if (!name.next)
        return THIMBLE_ERR_LENGTH;
    (void)write_name(wanted, curve);
    return memcmp(name.next, wanted, NAME_BYTES) == 0 ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

thimble_status thimble_groth16_file_open(key_file *out, const key_curve *curve, const uint8_t *in, size_t len)
{
    reader rest = {in, len};

    *out = (key_file){.shape.curve = *curve, .whole = rest};
    if (!in && len > 0)
        return THIMBLE_ERR_ARGUMENT;

    const thimble_status status =
        len <= PTRDIFF_MAX ? read_prefix(&rest, curve->fr.curve) : THIMBLE_ERR_LENGTH;
    if (status != THIMBLE_OK)
        return status;
    out->shape.variables = (uint32_t)reader_integer(&rest, 4);
    out->shape.public_count = (uint32_t)reader_integer(&rest, 4);
    out->shape.rows = (uint32_t)reader_integer(&rest, 4);
    out->constraints = (uint32_t)reader_integer(&rest, 4);
    out->coefficients = (uint32_t)reader_integer(&rest, 4);
    out->terms = (uint32_t)reader_integer(&rest, 4);

    const uint64_t has_c = reader_integer(&rest, 4);
    if (!thimble_groth16_shape_is_possible(&out->shape) || out->constraints > out->shape.rows)
        return THIMBLE_ERR_LENGTH;
    out->has_c = has_c == 1;
    out->domain = reader_take(&rest, 2 * (8 * curve->fr.words)).next;
    for (key_part part = PART_ALPHA; part < PARTS; part++)
        out->points[part] = reader_take(&rest, thimble_groth16_part_bytes(&out->shape, part)).next;
    out->system = reader_take(&rest, system_bytes(out));
    (void)reader_take(&rest, SHA256_BYTES);
    if (!reader_is_used_up(&rest))
        return THIMBLE_ERR_LENGTH;
    return has_c <= 1 ? THIMBLE_OK : THIMBLE_ERR_ENCODING;
}

static void read_elements(void *out, reader *in, size_t count, const any_field *fr, job *j)
{
    const reader bytes = reader_take(in, count * 8 * fr->words);

    job_require(j, thimble_read_residues(out, bytes.next, bytes.left, fr->modulus, fr->words),
                THIMBLE_ERR_ENCODING);
}

/* The system has been resized, and has room for the coefficients. */
static void read_system(thimble_r1cs *system, const key_file *file, job *j)
{
    growing *values = &system->coefficients.values;
    uint32_t *starts = system->starts.items;
    r1cs_term *terms = system->terms.items;
    reader in = file->system;
    bool in_range = true;

    read_elements((uint64_t *)values->items + UNITS * system->field.words, &in, file->coefficients,
                  &system->field, j);
    values->count += file->coefficients;
    for (size_t row = 1; row < system->starts.count; row++) {
        starts[row] = (uint32_t)reader_integer(&in, 4);
        in_range &= starts[row] >= starts[row - 1];
    }
    for (size_t i = 0; i < file->terms; i++) {
        terms[i].variable = (uint32_t)reader_integer(&in, 4);
        terms[i].coefficient = (uint32_t)reader_integer(&in, 4);
        in_range &= terms[i].variable < file->shape.variables && terms[i].coefficient < values->count;
    }
    job_require(j, in_range && starts[system->starts.count - 1] == file->terms, THIMBLE_ERR_ENCODING);
}

void thimble_groth16_file_read(key_contents *key, const key_file *file, job *j)
{
    const any_field *fr = &file->shape.curve.fr;
    const size_t summed = file->whole.left - SHA256_BYTES;
    reader domain = {file->domain, 2 * (8 * fr->words)};
    uint8_t checksum[SHA256_BYTES];

    compute_checksum(checksum, file->whole.next, summed, j);
    job_require(j, memcmp(checksum, file->whole.next + summed, SHA256_BYTES) == 0, THIMBLE_ERR_ENCODING);
    read_elements(key->root, &domain, 1, fr, j);
    read_elements(key->shift, &domain, 1, fr, j);
    key->has_c = file->has_c;
    thimble_groth16_contents_allocate(key, &file->shape, j);
    thimble_groth16_system_resize(key, file->constraints, file->terms, j);
    if (job_ok(j))
        job_fail(
            j, thimble_growing_reserve(&key->system->coefficients.values, file->coefficients, 8 * fr->words));
    if (job_ok(j))
        read_system(key->system, file, j);
}

/* ---- Writing ---- */

static key_file counts_of(const key_contents *key)
{
    return (key_file){.shape = key->shape,
                      .constraints = (uint32_t)thimble_r1cs_constraint_count(key->system),
                      .coefficients = (uint32_t)key->system->coefficients.values.count - UNITS,
                      .terms = (uint32_t)key->system->terms.count};
}

/* The file is no larger than the key, which is in memory. */
size_t thimble_groth16_file_size(const key_contents *key)
{
    if (!key)
        return 0;

    const key_file file = counts_of(key);
    const any_field *fr = &key->shape.curve.fr;
    return sizeof MAGIC + 4 + NAME_BYTES + (size_t)4 * COUNTS + 2 * (8 * fr->words) +
           thimble_groth16_point_bytes(&key->shape) + (size_t)system_bytes(&file) + SHA256_BYTES;
}

static uint8_t *write_header(uint8_t *out, const key_contents *key)
{
    const key_file file = counts_of(key);
    const any_field *fr = &key->shape.curve.fr;
    const uint32_t counts[COUNTS] = {file.shape.variables,
                                     file.shape.public_count,
                                     file.shape.rows,
                                     file.constraints,
                                     file.coefficients,
                                     file.terms,
                                     key->has_c};

    memcpy(out, MAGIC, sizeof MAGIC);
    out = write_name(write_integer(out + sizeof MAGIC, VERSION, 4), fr->curve);
    for (size_t i = 0; i < COUNTS; i++)
        out = write_integer(out, counts[i], 4);
    return write_words(write_words(out, key->root, fr->words), key->shift, fr->words);
}

/* Advances the job by their bytes. */
static uint8_t *write_points(uint8_t *out, const key_contents *key, job *j)
{
    enum { PIECE = 1 << 17 };
    const uint64_t *words = key->points[PART_ALPHA];
    const size_t n = thimble_groth16_point_bytes(&key->shape) / 8;

    for (size_t at = 0; at < n && job_ok(j); at += PIECE) {
        (void)write_words(out + 8 * at, words + at, MIN(n - at, PIECE));
        thimble_job_advance(j, 8 * MIN(n - at, PIECE));
    }
    return out + 8 * n;
}

static uint8_t *write_system(uint8_t *out, const thimble_r1cs *system)
{
    const uint32_t *starts = system->starts.items;
    const r1cs_term *terms = system->terms.items;

    out = write_words(out, coefficient_at(&system->coefficients, UNITS),
                      (system->coefficients.values.count - UNITS) * system->field.words);
    for (size_t row = 1; row < system->starts.count; row++)
        out = write_integer(out, starts[row], 4);
    for (size_t i = 0; i < system->terms.count; i++)
        out = write_integer(write_integer(out, terms[i].variable, 4), terms[i].coefficient, 4);
    return out;
}

thimble_status thimble_groth16_file_write(uint8_t *out, size_t len, const key_contents *key,
                                          const thimble_exec *exec)
{
    job j;

    if (!key || !out || len != thimble_groth16_file_size(key)) {
        clear_output(out, len);
        return key && (out || len == 0) ? THIMBLE_ERR_LENGTH : THIMBLE_ERR_ARGUMENT;
    }
    thimble_job_begin(&j, exec, thimble_groth16_point_bytes(&key->shape) + len);

    uint8_t *checksum = write_system(write_points(write_header(out, key), key, &j), key->system);
    compute_checksum(checksum, out, len - SHA256_BYTES, &j);

    const thimble_status status = thimble_job_end(&j);
    if (status != THIMBLE_OK)
        clear_output(out, len);
    return status;
}
