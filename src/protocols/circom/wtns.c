#include "protocols/circom/formats.h"
#include "protocols/r1cs/r1cs.h"

static thimble_status find_elements(reader *elements, any_field *f, const char *curve, const uint8_t *file,
                                    size_t len)
{
    reader sections[WTNS_KINDS];
    const thimble_status status = thimble_any_field_find(f, curve)
                                      ? thimble_sections_find(sections, &WTNS_FILE, file, len)
                                      : THIMBLE_ERR_ARGUMENT;
    if (status != THIMBLE_OK)
        return status;

    const reader modulus = reader_modulus(&sections[WTNS_HEADER]);
    const uint64_t count = reader_integer(&sections[WTNS_HEADER], 4);

    if (!reader_is_used_up(&sections[WTNS_HEADER]))
        return THIMBLE_ERR_LENGTH;
    if (!reader_holds(modulus, f->modulus, f->words))
        return THIMBLE_ERR_ARGUMENT;
    *elements = sections[WTNS_ELEMENTS];
    return count > 0 && elements->left == count * 8 * f->words ? THIMBLE_OK : THIMBLE_ERR_LENGTH;
}

thimble_status thimble_wtns_count(size_t *count, const char *curve, const uint8_t *file, size_t len)
{
    any_field f;
    reader elements;

    if (!count)
        return THIMBLE_ERR_ARGUMENT;

    const thimble_status status = find_elements(&elements, &f, curve, file, len);

    *count = status == THIMBLE_OK ? elements.left / (8 * f.words) : 0;
    return status;
}

static NOINLINE thimble_status read_elements(uint64_t *witness, const any_field *f, reader elements)
{
    const size_t width = 8 * f->words;
    ct_mask reduced = CT_TRUE;

    for (size_t at = 0; at < elements.left; at += width) {
        uint64_t *element = witness + at / 8;

        thimble_words_from_bytes(element, f->words, elements.next + at, width, LITTLE_ENDIAN_BYTES);
        reduced &= words_less(element, f->modulus, f->words);
        f->from_words(element, element);
    }
    ct_keep_bytes((uint8_t *)witness, elements.left, reduced);
    return ct_require(THIMBLE_OK, reduced, THIMBLE_ERR_ENCODING);
}

thimble_status thimble_wtns_decode(void *witness, size_t witness_len, const char *curve, const uint8_t *file,
                                   size_t len)
{
    any_field f;
    reader elements;

    if (!witness && witness_len > 0)
        return THIMBLE_ERR_ARGUMENT;

    thimble_status status = find_elements(&elements, &f, curve, file, len);

    if (status == THIMBLE_OK && witness_len != elements.left)
        status = THIMBLE_ERR_LENGTH;
    if (status != THIMBLE_OK) {
        clear_output(witness, witness_len);
        return status;
    }
    status = read_elements(witness, &f, elements);
    WIPE_STACK();
    return status;
}

static size_t header_bytes(const any_field *f)
{
    return 4 + 8 * f->words + 4;
}

static size_t file_bytes(const any_field *f, uint64_t count)
{
    const uint64_t len =
        FILE_PREFIX_BYTES + 2 * SECTION_PREFIX_BYTES + header_bytes(f) + count * 8 * f->words;

    return count > 0 && count <= UINT32_MAX && len <= PTRDIFF_MAX ? (size_t)len : 0;
}

size_t thimble_wtns_encoded_size(const char *curve, size_t count)
{
    any_field f;

    return thimble_any_field_find(&f, curve) ? file_bytes(&f, count) : 0;
}

static NOINLINE void write_file(uint8_t *out, const any_field *f, const uint64_t *witness, size_t count)
{
    uint64_t element[MAX_WORDS];

    out = write_file_prefix(out, &WTNS_FILE);
    out = write_section_prefix(out, WTNS_HEADER, header_bytes(f));
    out = write_modulus(out, f->modulus, f->words);
    out = write_integer(out, count, 4);
    out = write_section_prefix(out, WTNS_ELEMENTS, count * 8 * f->words);
    for (size_t i = 0; i < count; i++, witness += f->words) {
        f->to_words(element, witness);
        out = write_words(out, element, f->words);
    }
}

thimble_status thimble_wtns_encode(uint8_t *out, size_t len, const char *curve, const void *witness,
                                   size_t witness_len)
{
    any_field f;

    if ((!out && len > 0) || (!witness && witness_len > 0) || !thimble_any_field_find(&f, curve)) {
        clear_output(out, len);
        return THIMBLE_ERR_ARGUMENT;
    }

    const size_t count = witness_len / (8 * f.words);
    if (len == 0 || witness_len != count * 8 * f.words || len != file_bytes(&f, count)) {
        clear_output(out, len);
        return THIMBLE_ERR_LENGTH;
    }

    const ct_mask reduced = thimble_witness_is_reduced(&f, witness, count);
    write_file(out, &f, witness, count);
    ct_keep_bytes(out, len, reduced);
    WIPE_STACK();
    return ct_require(THIMBLE_OK, reduced, THIMBLE_ERR_ARGUMENT);
}
