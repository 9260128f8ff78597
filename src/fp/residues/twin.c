#include "fp/residues/twin.h"

#include "fp/digit.h"
#include "fp/residues/choices.h"
#include "fp/residues/table.h"

enum { MOST_MODULI = 24, FIRST = 0, SECOND = 1 };

typedef struct {
    size_t size, lanes; /* of a base: its moduli, and those with the zeros that fill its last vector */
    void *const *areas;
} machine;

/* Two accumulators for each lane of one base. */
typedef uint64_t sums[MOST_MODULI][2];

static uint64_t *at(const machine *m, int place, size_t base)
{
    return (uint64_t *)m->areas[(unsigned)place / AREA_SIZE] +
           (2 * ((unsigned)place % AREA_SIZE) + base) * m->lanes;
}

static const uint64_t *row(const machine *m, size_t index, size_t base)
{
    return at(m, AREA_TABLE * AREA_SIZE + (int)index, base);
}

static uint64_t fold(uint64_t lane, uint64_t excess)
{
    return (lane & ((UINT64_C(1) << MODULUS_BITS) - 1)) + (lane >> MODULUS_BITS) * excess;
}

static void add_up(const machine *m, int target, const int16_t *terms, size_t count, bool folds)
{
    for (size_t base = FIRST; base <= SECOND; base++) {
        const uint64_t *excesses = row(m, ROW_EXCESSES, base);
        uint64_t total[MOST_MODULI] = {0}, *r = at(m, target, base);

        for (size_t k = 0; k < count; k++) {
            const uint64_t *term = at(m, terms[2 * k], base);

            for (size_t i = 0; i < m->size; i++)
                total[i] += term[i] * (uint64_t)terms[2 * k + 1];
        }
        for (size_t i = 0; i < m->lanes; i++)
            r[i] = folds ? fold(total[i], excesses[i]) : total[i];
    }
}

static void add_products(const machine *m, sums s, size_t base, const int16_t *factors, size_t count)
{
    for (size_t i = 0; i < m->size; i++) {
        s[i][0] = DIGIT_MASK;
        s[i][1] = 0;
    }
    for (size_t k = 0; k < count; k++) {
        const uint64_t *x = at(m, factors[2 * k], base), *y = at(m, factors[2 * k + 1], base);

        for (size_t i = 0; i < m->size; i++)
            add_halves(s[i], x[i], y[i]);
    }
}

static void add_multiple(const machine *m, sums s, uint64_t factor, const uint64_t *lanes)
{
    for (size_t i = 0; i < m->size; i++)
        add_halves(s[i], factor, lanes[i]);
}

/* Montgomery's reduction in each lane. */
static void divide(const machine *m, uint64_t *r, sums s, size_t base, bool folds)
{
    const uint64_t *moduli = row(m, ROW_MODULI, base), *inverses = row(m, ROW_INVERSES, base);
    const uint64_t *excesses = row(m, ROW_EXCESSES, base);

    memset(r, 0, m->lanes * sizeof *r);
    for (size_t i = 0; i < m->size; i++) {
        uint64_t halves[2] = {0, s[i][1] + (s[i][0] >> DIGIT_BITS)};

        add_halves(halves, inverses[i] * (s[i][0] + 1), moduli[i]);
        r[i] = folds ? fold(halves[1], excesses[i]) : halves[1];
    }
}

static void reduce(const machine *m, int target, const int16_t *factors, size_t count, bool folds)
{
    uint64_t *first = at(m, target, FIRST), *second = at(m, target, SECOND);
    sums s;

    add_products(m, s, FIRST, factors, count);
    divide(m, first, s, FIRST, folds);

    add_products(m, s, SECOND, factors, count);
    for (size_t i = 0; i < m->size; i++)
        add_multiple(m, s, first[i], row(m, ROW_SPREAD + i, SECOND));
    divide(m, second, s, SECOND, true);

    const uint64_t k = residues_correction(second, row(m, ROW_CORRECTION, SECOND), m->size);
    add_products(m, s, FIRST, factors, 0);
    for (size_t i = 0; i < m->size; i++)
        add_multiple(m, s, second[i], row(m, ROW_SPREAD + i, FIRST));
    add_multiple(m, s, k, row(m, ROW_CORRECTION, FIRST));
    add_multiple(m, s, k >> DIGIT_BITS, row(m, ROW_HIGH_CORRECTION, FIRST));
    divide(m, first, s, FIRST, true);
}

void thimble_residues_run(const int16_t *program, size_t size, void *const areas[AREAS])
{
    const machine m = {size, CEIL_DIV(size, VECTOR_LANES) * VECTOR_LANES, areas};

    CHECK(size <= MOST_MODULI);
    for (const int16_t *step = program; step[0] != STEP_END; step += 3 + 2 * step[2]) {
        const int kind = step[0], target = step[1];
        const int16_t *pairs = step + 3;

        if (kind == STEP_SUM || kind == STEP_FOLDED_SUM) {
            add_up(&m, target, pairs, (size_t)step[2], kind == STEP_FOLDED_SUM);
        } else if (kind == STEP_DIGIT) {
            for (size_t i = 0; i < 2 * m.lanes; i++)
                at(&m, target, FIRST)[i] = ((const uint64_t *)areas[pairs[0]])[pairs[1]];
        } else {
            reduce(&m, target, pairs, (size_t)step[2], kind == STEP_FOLDED_REDUCTION);
        }
    }
}

KERNEL_ABI void thimble_residues_select_twin(void *r, const void *a, const void *b, const ct_mask *mask,
                                             size_t blocks)
{
    words_select(r, a, b, *mask, blocks * SELECT_WORDS);
}

KERNEL_ABI void thimble_residues_lookup_twin(void *r, const void *table, const uint64_t *index,
                                             size_t entries, size_t stride)
{
    uint64_t found[LOOKUP_WORDS] = {0};

    for (size_t entry = 0; entry < entries; entry++) {
        const uint64_t *words = (const uint64_t *)table + entry * (stride / sizeof *words);
        const ct_mask is_wanted = ct_is_zero(*index ^ entry);

        for (size_t i = 0; i < LOOKUP_WORDS; i++)
            found[i] |= words[i] & is_wanted;
    }
    memcpy(r, found, sizeof found);
}

KERNEL_ABI void thimble_residues_clear_registers_twin(void)
{
}
