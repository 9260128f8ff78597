/* The container of iden3's binary files: .ptau, .r1cs, .wtns and .zkey. Its integers are little-endian, and
 * nothing in it is aligned.
 *
 *   file     four letters, the version (4 bytes), the number of sections (4), and the sections in any order
 *   section  its kind (4), its length (8), and that many bytes
 *   modulus  within a section: its length (4), a multiple of 8, and that many bytes
 */
#ifndef THIMBLE_PROTOCOLS_CIRCOM_SECTIONS_H
#define THIMBLE_PROTOCOLS_CIRCOM_SECTIONS_H

#include "core/words.h"

enum { FILE_PREFIX_BYTES = 12, SECTION_PREFIX_BYTES = 12 };

/* ---- Reading ---- */

/* Bytes still to be read. After a read past their end, `next` is NULL and every read gives NULL or zero. */
typedef struct {
    const uint8_t *next;
    size_t left;
} reader;

static inline reader reader_take(reader *r, uint64_t len)
{
    if (!r->next || len > r->left)
        return *r = (reader){NULL, 0};

    const reader part = {r->next, (size_t)len};
    r->next += part.left;
    r->left -= part.left;
    return part;
}

/* An integer of up to 8 bytes. */
static inline uint64_t reader_integer(reader *r, size_t len)
{
    const reader bytes = reader_take(r, len);
    uint64_t value = 0;

    if (bytes.next)
        thimble_words_from_bytes(&value, 1, bytes.next, len, LITTLE_ENDIAN_BYTES);
    return value;
}

static inline reader reader_modulus(reader *r)
{
    return reader_take(r, reader_integer(r, 4));
}

/* Whether the reads so far took exactly the bytes that there were. */
static inline bool reader_is_used_up(const reader *r)
{
    return r->next && r->left == 0;
}

/* Whether the bytes are exactly these words. */
static inline bool reader_holds(reader r, const uint64_t *words, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        if (reader_integer(&r, 8) != words[i])
            return false;
    }
    return reader_is_used_up(&r);
}

/* Fill `len` bytes of field elements of `words` words, such as points, from their words as they lie in memory
 * on a little-endian machine. Returns false if any is not below the modulus. */
bool thimble_read_residues(void *out, const uint8_t *in, size_t len, const uint64_t *modulus, size_t words);

/* Sections of the kinds 1 to `needed` must be there, and those up to `known` may be. The rest are skipped. */
typedef struct {
    char magic[5];
    uint32_t version, needed, known;
} file_format;

/* Check the framing, and set sections[kind] for every kind from 0 to format->known: `next` is NULL if there
 * is none. Returns THIMBLE_ERR_ARGUMENT for a NULL file, THIMBLE_ERR_LENGTH if it is truncated or has bytes
 * to spare, THIMBLE_ERR_UNSUPPORTED for another version, or THIMBLE_ERR_ENCODING for other letters, or a
 * section that is missing or repeated. */
thimble_status thimble_sections_find(reader *sections, const file_format *format, const uint8_t *file,
                                     size_t len);

/* ---- Writing, into room that the caller has measured. Each returns where it stopped. ---- */

static inline uint8_t *write_integer(uint8_t *out, uint64_t value, size_t len)
{
    for (size_t i = 0; i < len; i++)
        out[i] = (uint8_t)(value >> 8 * i);
    return out + len;
}

static inline uint8_t *write_words(uint8_t *out, const uint64_t *words, size_t n)
{
    thimble_words_to_bytes(out, words, n, LITTLE_ENDIAN_BYTES);
    return out + 8 * n;
}

static inline uint8_t *write_modulus(uint8_t *out, const uint64_t *words, size_t n)
{
    return write_words(write_integer(out, 8 * n, 4), words, n);
}

/* For a file of the needed sections alone. */
static inline uint8_t *write_file_prefix(uint8_t *out, const file_format *format)
{
    memcpy(out, format->magic, 4);
    return write_integer(write_integer(out + 4, format->version, 4), format->needed, 4);
}

static inline uint8_t *write_section_prefix(uint8_t *out, uint32_t kind, uint64_t len)
{
    return write_integer(write_integer(out, kind, 4), len, 8);
}

/* What a refused call leaves in its output. A length that no object can have is not believed. */
static inline void clear_output(void *out, size_t len)
{
    if (out && len <= PTRDIFF_MAX)
        memset(out, 0, len);
}

#endif
