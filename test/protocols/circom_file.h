/* Writes small .r1cs and .wtns files for CURVE, without the library's writers. */
#ifndef THIMBLE_TEST_PROTOCOLS_CIRCOM_FILE_H
#define THIMBLE_TEST_PROTOCOLS_CIRCOM_FILE_H

#include <thimble/r1cs.h>

#include "one_curve.h"

/* A file, and where the contents of each kind of section start. */
typedef struct {
    uint8_t bytes[10240];
    size_t len, start[10];
} circom_file;

static inline void set_integer(uint8_t *bytes, uint64_t value, size_t len)
{
    for (size_t i = 0; i < len; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

static inline uint8_t *extend(circom_file *f, size_t len)
{
    EXPECT(len <= sizeof f->bytes - f->len);
    f->len += len;
    return f->bytes + f->len - len;
}

static inline void add_integer(circom_file *f, uint64_t value, size_t len)
{
    set_integer(extend(f, len), value, len);
}

static inline void add_modulus(circom_file *f, const char *curve, const char *field)
{
    const size_t len = thimble_curve_type_size(curve, field);
    uint8_t modulus[128];

    SUCCEEDS(thimble_curve_modulus(modulus, len, curve, field));
    add_integer(f, len, 4);
    for (size_t i = len; i-- > 0;)
        add_integer(f, modulus[i], 1);
}

/* Sections of these kinds, as digits, each with what `contents` adds. Kind 0 has an odd length, which
 * misaligns what follows it. */
static inline void write_sections(circom_file *f, const char *magic, uint32_t version, const char *kinds,
                                  void (*contents)(circom_file *f, int kind, const void *of), const void *of)
{
    memcpy(f->bytes, magic, f->len = 4);
    add_integer(f, version, 4);
    add_integer(f, strlen(kinds), 4);
    for (; *kinds; kinds++) {
        const int kind = *kinds - '0';

        add_integer(f, kind, 4);
        add_integer(f, 0, 8);
        f->start[kind] = f->len;
        if (kind == 0)
            add_integer(f, 0, 3);
        else
            contents(f, kind, of);
        set_integer(f->bytes + f->start[kind] - 8, f->len - f->start[kind], 8);
    }
}

/* ---- A circuit ---- */

enum { V_ONE, V_OUT, V_IN, V_X, V_Y, V_Z, VARIABLES, PUBLIC_VALUES = 2, CONSTRAINTS = 3 };

/* Each row ends with END, and the coefficient WIDE stands for one that fills its limbs. */
typedef struct {
    int variable, coefficient;
} term;
enum { WIDE = 1000 };
#define END {-1, 0}

typedef struct {
    const term *terms;
    size_t count;
} circuit;
#define CIRCUIT(terms) (&(const circuit){terms, COUNT_OF(terms)})

/* clang-format off */
static const term SAMPLE[] = {
    {V_X, 1}, END,            {V_X, 1}, END,               {V_Y, 1}, END,
    {V_X, 3}, {V_Y, 1}, END,  {V_ONE, -1}, {V_IN, 1}, END, {V_Z, 1}, END,
    END,                      END,                         {V_OUT, -1}, {V_X, WIDE}, {V_Z, 1}, END};
/* clang-format on */

static inline fr value_of(int coefficient)
{
    fr a;

    FR(from_u64)(&a, coefficient < 0 ? -coefficient : coefficient);
    if (coefficient < 0)
        FR(neg)(&a, &a);
    return coefficient == WIDE ? arbitrary(WIDE) : a;
}

static inline void solve_sample(fr w[VARIABLES], fr x)
{
    fr t = value_of(3), u = value_of(WIDE);

    w[V_ONE] = value_of(1);
    w[V_IN] = value_of(7);
    w[V_X] = x;
    FR(sqr)(&w[V_Y], &x);
    FR(mul)(&t, &t, &x);
    FR(add)(&t, &t, &w[V_Y]);
    FR(sub)(&w[V_Z], &w[V_IN], &w[V_ONE]);
    FR(mul)(&w[V_Z], &w[V_Z], &t);
    FR(mul)(&u, &u, &x);
    FR(add)(&w[V_OUT], &u, &w[V_Z]);
}

static inline void add_element(circom_file *f, fr a)
{
    FR(to_bytes_le)(extend(f, sizeof a), &a);
}

static inline void add_rows(circom_file *f, const circuit *c)
{
    for (const term *t = c->terms; t < c->terms + c->count; t++) {
        size_t count = 0;

        while (t[count].variable >= 0)
            count++;
        for (add_integer(f, count, 4); count > 0; count--, t++) {
            add_integer(f, t->variable, 4);
            add_element(f, value_of(t->coefficient));
        }
    }
}

/* Where each count of the header is. */
enum { AT_VARIABLES = 4 + sizeof(fr), AT_OUTPUTS = AT_VARIABLES + 4, AT_PUBLIC_INPUTS = AT_VARIABLES + 8 };
enum { AT_SECRET_INPUTS = AT_VARIABLES + 12, AT_CONSTRAINTS = AT_VARIABLES + 24 };

static inline void add_r1cs_section(circom_file *f, int kind, const void *of)
{
    const circuit *c = of;
    size_t rows = 0;

    for (size_t i = 0; i < c->count; i++)
        rows += c->terms[i].variable < 0;
    if (kind == 1) {
        add_modulus(f, CURVE_STRING, "fr");
        add_integer(f, VARIABLES, 4);
        for (size_t i = 0; i < 3; i++) /* an output, a public input and a secret one */
            add_integer(f, 1, 4);
        add_integer(f, VARIABLES, 8);
        add_integer(f, rows / 3, 4);
    } else if (kind == 2) {
        add_rows(f, c);
    } else if (kind == 3) {
        for (size_t i = 0; i < VARIABLES; i++)
            add_integer(f, i, 8);
    } else {
        add_integer(f, 0, 4); /* no custom gates */
    }
}

static inline void write_r1cs(circom_file *f, const char *kinds, const circuit *c)
{
    write_sections(f, "r1cs", 1, kinds, add_r1cs_section, c);
}

static inline void add_wtns_section(circom_file *f, int kind, const void *witness)
{
    if (kind == 1) {
        add_modulus(f, CURVE_STRING, "fr");
        add_integer(f, VARIABLES, 4);
    }
    for (size_t i = 0; kind == 2 && i < VARIABLES; i++)
        add_element(f, ((const fr *)witness)[i]);
}

static inline void write_wtns(circom_file *f, const char *kinds, const fr witness[VARIABLES])
{
    write_sections(f, "wtns", 2, kinds, add_wtns_section, witness);
}

#endif
