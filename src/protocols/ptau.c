#include "protocols/ptau.h"

#include "protocols/circom/sections.h"

enum { HEADER = 1, TAU_G1 = 2, TAU_G2 = 3, KINDS };

static const file_format PTAU = {"ptau", .version = 1, .needed = TAU_G2, .known = TAU_G2};

static thimble_status read_header(uint64_t *k, reader header, const uint64_t *p, const ptau_curve *curve)
{
    const reader modulus = reader_modulus(&header);

    *k = reader_integer(&header, 4);
    (void)reader_take(&header, 4);
    if (!reader_is_used_up(&header))
        return THIMBLE_ERR_LENGTH;
    return reader_holds(modulus, p, curve->modulus_words) ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

thimble_status thimble_ptau_find_powers(ptau_powers *out, const uint8_t *file, size_t len, const uint64_t *p,
                                        const ptau_curve *curve)
{
    enum { LARGEST_K = 48 }; /* far past any memory, and short of overflowing a length */
    reader sections[KINDS];
    uint64_t k = 0;
    thimble_status status = thimble_sections_find(sections, &PTAU, file, len);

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
