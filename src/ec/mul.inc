/* Constant-time scalar multiplication: GLV or GLS where there is an endomorphism, with Booth's digits.
 *
 * Needs: an engine (engines/engine.h), endomorphism.h, EC_WINDOW and EC_TABLE_SPACING.
 */

/* The multiples of one point: the engine's own, or if those are NULL, stored ones. */
typedef struct {
    const entry *entries;
    const ec_affine *stored;
} window_table;

typedef uint64_t scalar_part[EC_PART_WORDS];

/* With the engine's own multiples, the lowest window is this much narrower, which spares as many doublings.
 */
enum {
    MUL_WINDOWS = CEIL_DIV(EC_PART_BITS, MUL_WINDOW),
    SPARED_BITS = MUL_WINDOWS * MUL_WINDOW - EC_PART_BITS
};

static unsigned start_of_window(unsigned window)
{
    return window > 0 ? window * MUL_WINDOW - SPARED_BITS : 0;
}

static OWN_FRAME void find_stored_term(entry *r, const ec_affine *row, int32_t digit, unsigned power)
{
    ec_affine found;

    ec_affine_lookup(&found, row, EC_TABLE, digit);
    entry_enter(r, &found, power);
}

static OWN_FRAME void find_term(entry *r, window_table table, const scalar_part k, unsigned power,
                                unsigned window)
{
    const unsigned first = table.entries ? start_of_window(window) : window * EC_WINDOW;
    const unsigned width = table.entries ? start_of_window(window + 1) - first : EC_WINDOW;
    const int32_t digit = booth_digit_at(k, EC_PART_BITS, first, width);

    if (table.entries) {
        entry_lookup(r, table.entries, digit);
        entry_image(r, r, power);
    } else {
        find_stored_term(r, table.stored, digit, power);
    }
}

/* sum += one window of each of the table's parts, times its image of the table's point. Terms are found two
 * at a time if there is room, so that an addition runs while the later one is on its way. */
static NOINLINE void add_window(element *sum, window_table table, scalar_part *parts, unsigned window,
                                bool doubles_next)
{
    enum { TOGETHER = PARTS_PER_TABLE > 1 && !COMPACT ? 2 : 1 };
    entry terms[TOGETHER];

    for (unsigned first = 0; first < PARTS_PER_TABLE; first += TOGETHER) {
        UNROLL
        for (unsigned i = first; i < first + TOGETHER; i++)
            find_term(&terms[i - first], table, parts[i], i, window);
        UNROLL
        for (unsigned i = first; i < first + TOGETHER; i++)
            element_add_entry(sum, sum, &terms[i - first], doubles_next && i + 1 == PARTS_PER_TABLE);
    }
}

static OWN_FRAME void sum_windows(ec_point *r, const multiples *table, ec_split *k, size_t n)
{
    element sum;

    element_identity(&sum);
    for (unsigned window = MUL_WINDOWS; window-- > 0;) {
        for (size_t i = 0; i < n * TABLES_PER_POINT; i++)
            add_window(&sum, (window_table){table->entries + i * MUL_TABLE, NULL},
                       k[i / TABLES_PER_POINT].part + i % TABLES_PER_POINT, window,
                       window > 0 && i + 1 == n * TABLES_PER_POINT);
        element_double_times(&sum, window > 0 ? start_of_window(window) - start_of_window(window - 1) : 0);
    }
    element_leave(r, &sum);
}

/* r = the sum of [k[i]] (points[i], z). Overwrites z, and wipes the table and k. */
static NOINLINE void sum_of_multiples(ec_point *r, const multiples *table, const ec_affine *points, fe *z,
                                      ec_split *k, size_t n)
{
    fill_multiples(table, z, points, n);
    sum_windows(r, table, k, n);
    fe_mul(&r->Z, &r->Z, z);
    thimble_wipe(table->entries, n * TABLES_PER_POINT * MUL_TABLE * sizeof *table->entries);
    thimble_wipe(table->space, n * MUL_TABLE * sizeof *table->space);
    thimble_wipe(k, n * sizeof *k);
}

void ENGINE_NAME(EC_NAME, mul)(ec_point *out, const ec_point *p, const fr *k)
{
    entry entries[TABLES_PER_POINT * MUL_TABLE];
    entry_space space[MUL_TABLE];
    ec_split split;
    fe z;

    memcpy(&z, &p->Z, sizeof z); /* an assignment can leave a word in a register that the wipe then saves */
    ec_split_scalar(&split, k);
    sum_of_multiples(out, &(multiples){entries, space, MUL_TABLE, false}, CONST_XY_OF(p), &z, &split, 1);
    WIPE(z);
    wipe_engine();
}

size_t ENGINE_NAME(EC_NAME, first_terms)(ec_point *r, const ec_affine *points, const fr *k, size_t n)
{
    enum { MOST = TABLES_AT_ONCE(MUL_TABLE, EC_FEW) };
    entry entries[MOST * TABLES_PER_POINT * MUL_TABLE];
    entry_space space[MOST * MUL_TABLE];
    ec_affine bases[MOST];
    ec_split splits[MOST];
    fe z;

    n = MIN(n, MOST);
    memset(bases, 0, sizeof bases);
    for (size_t i = 0; i < n; i++) {
        /* The identity would spoil the shared Z, so it becomes zero times the generator. */
        const ct_mask identity = ec_affine_is_identity(&points[i]);

        ec_affine_select(&bases[i], &points[i], &EC_GENERATOR, identity);
        ec_split_scalar(&splits[i], &k[i]);
        ct_keep_bytes((uint8_t *)&splits[i], sizeof splits[i], ~identity);
    }
    fe_set_one(&z);
    sum_of_multiples(r, &(multiples){entries, space, MUL_TABLE, false}, bases, &z, splits, n);
    WIPE(z);
    WIPE(bases);
    wipe_engine();
    return n;
}

/* Each row of the table serves EC_TABLE_SPACING windows, which leaves few doublings. */
static void sum_from_rows(element *r, const ec_table *table, scalar_part *parts)
{
    element_identity(r);
    for (unsigned column = EC_TABLE_SPACING; column-- > 0;) {
        for (unsigned window = column; window * EC_WINDOW < EC_PART_BITS; window += EC_TABLE_SPACING)
            add_window(r, (window_table){NULL, table->multiples[window / EC_TABLE_SPACING]}, parts, window,
                       false);
        element_double_times(r, column > 0 ? EC_WINDOW : 0);
    }
}

/* Out of line, so that the wipe reaches what it leaves. */
static NOINLINE void mul_table(ec_point *out, const ec_table *table, const fr *k)
{
    ec_split split;
    element sum;

    ec_split_scalar(&split, k);
    sum_from_rows(&sum, table, split.part);
#if TABLES_PER_POINT > 1
    element second;

    sum_from_rows(&second, table, split.part + 1);
    apply_endomorphism(&second);
    element_add(&sum, &sum, &second);
#endif
    element_leave(out, &sum);
}

void ENGINE_NAME(EC_NAME, mul_table)(ec_point *out, const ec_table *table, const fr *k)
{
    mul_table(out, table, k);
    wipe_engine();
}

enum { PLAIN_WINDOW = THIMBLE_WINDOW > 3 ? 4 : 2, PLAIN_ENTRIES = 1 << PLAIN_WINDOW };

/* Out of line, so that the wipe reaches the term. */
static NOINLINE void append_digit(element *sum, const element *table, unsigned digit)
{
    element term;

    element_double_times(sum, PLAIN_WINDOW);
    element_lookup(&term, table, PLAIN_ENTRIES, digit);
    element_add(sum, sum, &term);
}

/* Plain windows, since p may have small order. The engine's group law must be complete. */
void ENGINE_NAME(EC_NAME, mul_bytes)(ec_point *out, const ec_point *p, const uint8_t *k, size_t len)
{
    element table[PLAIN_ENTRIES], sum;

    element_identity(&table[0]);
    element_enter(&table[1], p);
    for (size_t i = 2; i < PLAIN_ENTRIES; i++) {
        if (i % 2 == 0)
            element_double(&table[i], &table[i / 2]);
        else
            element_add(&table[i], &table[i - 1], &table[1]);
    }
    element_identity(&sum);
    for (size_t i = 0; i < len; i++) {
        for (int shift = 8 - PLAIN_WINDOW; shift >= 0; shift -= PLAIN_WINDOW)
            append_digit(&sum, table, (unsigned)k[i] >> shift & (PLAIN_ENTRIES - 1));
    }
    element_leave(out, &sum);
    WIPE(table);
    WIPE(sum);
    wipe_engine();
}
