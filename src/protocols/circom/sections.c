#include "protocols/circom/sections.h"

bool thimble_read_residues(void *out, const uint8_t *in, size_t len, const uint64_t *modulus, size_t words)
{
    uint64_t *all = out;
    ct_mask reduced = CT_TRUE;

    thimble_words_from_bytes(all, len / 8, in, len, LITTLE_ENDIAN_BYTES);
    for (size_t at = 0; at < len / 8; at += words)
        reduced &= words_less(all + at, modulus, words);
    return ct_to_bool(reduced);
}

/* Each section takes 12 bytes or more, so the file's length bounds the loop whatever its count says. */
static thimble_status read_sections(reader *sections, uint32_t known, reader file, uint64_t count)
{
    for (uint64_t i = 0; i < count && file.next; i++) {
        const uint64_t kind = reader_integer(&file, 4), len = reader_integer(&file, 8);
        const reader section = reader_take(&file, len);

        if (!section.next || kind == 0 || kind > known)
            continue;
        if (sections[kind].next)
            return THIMBLE_ERR_ENCODING;
        sections[kind] = section;
    }
    return reader_is_used_up(&file) ? THIMBLE_OK : THIMBLE_ERR_LENGTH;
}

thimble_status thimble_sections_find(reader *sections, const file_format *format, const uint8_t *file,
                                     size_t len)
{
    for (uint32_t kind = 0; kind <= format->known; kind++)
        sections[kind] = (reader){NULL, 0};
    if (!file && len > 0)
        return THIMBLE_ERR_ARGUMENT;
    if (len < FILE_PREFIX_BYTES || len > PTRDIFF_MAX)
        return THIMBLE_ERR_LENGTH;
    if (memcmp(file, format->magic, 4) != 0)
        return THIMBLE_ERR_ENCODING;

    reader rest = {file + 4, len - 4};
    const uint64_t version = reader_integer(&rest, 4), count = reader_integer(&rest, 4);

    if (version != format->version)
        return THIMBLE_ERR_UNSUPPORTED;

    thimble_status status = read_sections(sections, format->known, rest, count);

    for (uint32_t kind = 1; kind <= format->needed && status == THIMBLE_OK; kind++)
        status = sections[kind].next ? THIMBLE_OK : THIMBLE_ERR_ENCODING;
    return status;
}
