#include "protocols/ptau.h"

#include "core/bytes.h"
#include "core/words.h"

enum { VERSION = 1, HEADER = 1, TAU_G1 = 2, TAU_G2 = 3, KINDS };

/* Bytes still to be read. After a read past their end, `next` is NULL and every read gives NULL or zero. */
typedef struct {
    const uint8_t *next;
    size_t left;
} reader;

static reader take(reader *r, uint64_t len)
{
    if (!r->next || len > r->left)
        return *r = (reader){NULL, 0};

    const reader part = {r->next, (size_t)len};
    r->next += part.left;
    r->left -= part.left;
    return part;
}

static uint64_t take_integer(reader *r, size_t len)
{
    const reader bytes = take(r, len);
    uint64_t value = 0;

    if (bytes.next)
        thimble_words_from_bytes(&value, 1, bytes.next, len, LITTLE_ENDIAN_BYTES);
    return value;
}

static bool is_used_up(const reader *r)
{
    return r->next && r->left == 0;
}

/* Each section takes 12 bytes or more, so the file's length bounds the loop whatever its count says. */
static thimble_status find_sections(reader sections[KINDS], reader file)
{
    const reader magic = take(&file, 4);
    const uint64_t version = take_integer(&file, 4), count = take_integer(&file, 4);

    if (!file.next)
        return THIMBLE_ERR_LENGTH;
    if (memcmp(magic.next, "ptau", 4) != 0)
        return THIMBLE_ERR_ENCODING;
    if (version != VERSION)
        return THIMBLE_ERR_UNSUPPORTED;
    for (uint64_t i = 0; i < count && file.next; i++) {
        const uint64_t kind = take_integer(&file, 4), len = take_integer(&file, 8);
        const reader section = take(&file, len);

        if (!section.next || kind < HEADER || kind >= KINDS)
            continue;
        if (sections[kind].next)
            return THIMBLE_ERR_ENCODING;
        sections[kind] = section;
    }
    if (!is_used_up(&file))
        return THIMBLE_ERR_LENGTH;
    return sections[HEADER].next && sections[TAU_G1].next && sections[TAU_G2].next ? THIMBLE_OK
                                                                                   : THIMBLE_ERR_ENCODING;
}

static thimble_status read_header(uint64_t *k, reader header, const uint64_t *p, const ptau_curve *curve)
{
    reader modulus = take(&header, take_integer(&header, 4));

    *k = take_integer(&header, 4);
    (void)take(&header, 4);
    if (!is_used_up(&header))
        return THIMBLE_ERR_LENGTH;
    for (size_t i = 0; i < curve->modulus_words; i++) {
        if (take_integer(&modulus, 8) != p[i])
            return THIMBLE_ERR_ARGUMENT;
    }
    return is_used_up(&modulus) ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

thimble_status thimble_ptau_find_powers(ptau_powers *out, const uint8_t *file, size_t len, const uint64_t *p,
                                        const ptau_curve *curve)
{
    enum { LARGEST_K = 48 }; /* far past any memory, and short of overflowing a length */
    reader sections[KINDS] = {{NULL, 0}};
    uint64_t k = 0;

    if (!file && len > 0)
        return THIMBLE_ERR_ARGUMENT;

    thimble_status status =
        len <= PTRDIFF_MAX ? find_sections(sections, (reader){file, len}) : THIMBLE_ERR_LENGTH;
    if (status == THIMBLE_OK)
        status = read_header(&k, sections[HEADER], p, curve);
    if (status != THIMBLE_OK)
        return status;
    if (k == 0 || k > LARGEST_K)
        return THIMBLE_ERR_LENGTH;

    const uint64_t g2_count = UINT64_C(1) << k, g1_count = 2 * g2_count - 1;
    if (sections[TAU_G1].left != g1_count * curve->g1_bytes ||
        sections[TAU_G2].left != g2_count * curve->g2_bytes)
        return THIMBLE_ERR_LENGTH;
    *out = (ptau_powers){sections[TAU_G1].next, sections[TAU_G2].next, (size_t)g1_count};
    return THIMBLE_OK;
}
