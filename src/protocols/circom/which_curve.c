/* Which curve of this build one of circom's files is for. */
#include <thimble/r1cs.h>

#include "protocols/circom/formats.h"

/* Only a .zkey names Fp. */
typedef struct {
    reader fr, fp;
} moduli;

/* Its first section names the protocol, and the second starts with the moduli p and r. */
static thimble_status read_zkey(moduli *m, const uint8_t *file, size_t len)
{
    enum { PROTOCOL = 1, HEADER = 2, GROTH16 = 1 };
    const file_format start = {"zkey", .version = 1, .needed = HEADER, .known = HEADER};
    reader sections[HEADER + 1];
    const thimble_status status = thimble_sections_find(sections, &start, file, len);

    if (status != THIMBLE_OK)
        return status;

    const uint64_t protocol = reader_integer(&sections[PROTOCOL], 4);
    if (!reader_is_used_up(&sections[PROTOCOL]))
        return THIMBLE_ERR_LENGTH;
    m->fp = reader_modulus(&sections[HEADER]);
    m->fr = reader_modulus(&sections[HEADER]);
    return protocol == GROTH16 ? THIMBLE_OK : THIMBLE_ERR_UNSUPPORTED;
}

static thimble_status read_moduli(moduli *m, const uint8_t *file, size_t len)
{
    const bool has_magic = file && len >= 4;

    if (has_magic && memcmp(file, "zkey", 4) == 0)
        return read_zkey(m, file, len);

    const bool is_wtns = has_magic && memcmp(file, WTNS_FILE.magic, 4) == 0;
    reader sections[MAX((int)R1CS_KINDS, (int)WTNS_KINDS)];
    const thimble_status status =
        thimble_sections_find(sections, is_wtns ? &WTNS_FILE : &R1CS_FILE, file, len);

    m->fr = reader_modulus(&sections[1]); /* the header of either */
    return status;
}

static bool is_modulus(reader modulus, const char *curve, const char *field)
{
    const size_t len = thimble_curve_type_size(curve, field);
    uint8_t bytes[8 * MAX_WORDS];
    uint64_t words[MAX_WORDS];

    if (thimble_curve_modulus(bytes, len, curve, field) != THIMBLE_OK)
        return false;
    thimble_words_from_bytes(words, len / 8, bytes, len, BIG_ENDIAN_BYTES);
    return reader_holds(modulus, words, len / 8);
}

static bool has_pairing(const char *curve)
{
    return thimble_curve_type_size(curve, "gt") > 0;
}

thimble_status thimble_circom_curve(const char **curve, const uint8_t *file, size_t len)
{
    moduli m = {{NULL, 0}, {NULL, 0}};

    if (!curve)
        return THIMBLE_ERR_ARGUMENT;
    *curve = NULL;

    const thimble_status status = read_moduli(&m, file, len);
    if (status != THIMBLE_OK)
        return status;
    if (!m.fr.next)
        return THIMBLE_ERR_LENGTH;
    for (size_t i = 0; thimble_curve_name(i) && !has_pairing(*curve); i++) {
        const char *name = thimble_curve_name(i);
        const bool fits = is_modulus(m.fr, name, "fr") &&
                          (!m.fp.next || (has_pairing(name) && is_modulus(m.fp, name, "fp")));

        if (fits && (!*curve || has_pairing(name)))
            *curve = name;
    }
    return *curve ? THIMBLE_OK : THIMBLE_ERR_UNSUPPORTED;
}
