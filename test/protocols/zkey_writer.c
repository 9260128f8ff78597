#include "zkey_writer.h"

#include "protocols/groth16/key.h"

typedef struct {
    uint8_t *file;
    size_t len;
    const key_contents *key; /* which is the first member of every curve's key */
} writer;

static void put(writer *w, uint64_t value, size_t len)
{
    for (size_t i = 0; i < len && w->file; i++)
        w->file[w->len + i] = (uint8_t)(value >> 8 * i);
    w->len += len;
}

/* NULL stands for zeros. */
static void put_words(writer *w, const uint64_t *words, size_t len)
{
    for (size_t i = 0; i < len / 8; i++)
        put(w, words ? words[i] : 0, 8);
}

static void put_part(writer *w, key_part part)
{
    put_words(w, w->key->points[part], thimble_groth16_part_bytes(&w->key->shape, part));
}

static void put_header(writer *w)
{
    const key_shape *shape = &w->key->shape;

    put(w, 8 * shape->curve.p_words, 4);
    put_words(w, shape->curve.p, 8 * shape->curve.p_words);
    put(w, 8 * shape->curve.fr.words, 4);
    put_words(w, shape->curve.fr.modulus, 8 * shape->curve.fr.words);
    put(w, shape->variables, 4);
    put(w, shape->public_count, 4);
    put(w, shape->rows, 4);
    put_part(w, PART_ALPHA);
    put_words(w, NULL, shape->curve.g1_bytes);
    put_part(w, PART_BETA);
    put_part(w, PART_GAMMA);
    put_words(w, NULL, shape->curve.g1_bytes);
    put_part(w, PART_DELTA);
}

/* All of B and then all of A, each from its last row: an order that snarkjs never writes. */
static void put_terms(writer *w)
{
    const thimble_r1cs *system = w->key->system;
    writer count_goes = *w;
    uint64_t count = 0, value[MAX_WORDS];

    w->len += 4;
    for (size_t matrix = ROW_C; matrix-- > 0;) {
        for (size_t i = thimble_r1cs_constraint_count(system); i-- > 0;) {
            const r1cs_row row = r1cs_row_at(system, ROWS_PER_CONSTRAINT * i + matrix);

            for (size_t k = 0; k < row.count; k++, count++) {
                system->field.from_words(value,
                                         coefficient_at(&system->coefficients, row.terms[k].coefficient));
                put(w, matrix, 4);
                put(w, i, 4);
                put(w, row.terms[k].variable, 4);
                put_words(w, value, 8 * system->field.words);
            }
        }
    }
    put(&count_goes, count, 4);
}

static void put_section(writer *w, int kind)
{
    static const key_part part_of[ZKEY_KINDS] = {[ZKEY_INPUTS] = PART_INPUTS,
                                                 [ZKEY_A] = PART_A,
                                                 [ZKEY_B] = PART_B,
                                                 [ZKEY_SECRETS] = PART_SECRETS,
                                                 [ZKEY_H] = PART_H};

    if (kind == ZKEY_ODD)
        put(w, 0, 3);
    else if (kind == ZKEY_PROTOCOL)
        put(w, 1, 4);
    else if (kind == ZKEY_HEADER)
        put_header(w);
    else if (kind == ZKEY_TERMS)
        put_terms(w);
    else if (kind == ZKEY_B_IN_G1)
        put_words(w, NULL, thimble_groth16_part_bytes(&w->key->shape, PART_A));
    else
        put_part(w, part_of[kind]);
}

size_t write_zkey(uint8_t *out, size_t start[ZKEY_KINDS], const void *key, const char *kinds)
{
    writer w = {out, 0, key};

    for (const char *letter = "zkey"; *letter; letter++)
        put(&w, (uint8_t)*letter, 1);
    put(&w, 1, 4);
    put(&w, strlen(kinds), 4);
    for (; *kinds; kinds++) {
        const int kind = *kinds - '0';

        put(&w, kind == ZKEY_ODD ? 10 : kind, 4);

        writer length_goes = w;
        start[kind] = w.len += 8;
        put_section(&w, kind);
        put(&length_goes, w.len - start[kind], 8);
    }
    return w.len;
}
