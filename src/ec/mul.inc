/* Constant-time scalar multiplication: GLV on G1 and GLS on G2, with Booth's digits.
 *
 * Needs: multiples.inc, endomorphism.h, EC_WINDOW, and EC_GENERATOR_TABLE, whose row i holds the first
 * 2^(EC_WINDOW-1) multiples of [2^(EC_WINDOW EC_GENERATOR_SPACING i)] times the generator.
 */
#include "ec/digits.h"

enum { EC_TABLE = 1 << (EC_WINDOW - 1), EC_WINDOWS = CEIL_DIV(EC_PART_BITS, EC_WINDOW) };

/* sum += one window of each part of k, times its image of the table's point. */
static NOINLINE void add_window(ec_point *sum, const ec_affine *table, const ec_split *k, unsigned window)
{
    ec_affine term;

    for (unsigned i = 0; i < EC_PARTS; i++) {
        const int32_t digit = booth_digit_at(k->part[i], EC_PART_BITS, window * EC_WINDOW, EC_WINDOW);

        /* Zero matches no entry, which gives (0, 0), the identity. */
        words_lookup((uint64_t *)&term, (const uint64_t *)table, EC_TABLE, (uint64_t)digit_size(digit) - 1,
                     EC_AFFINE_WORDS);
        fe_neg_if(&term.y, &term.y, digit_is_negative(digit));
        ec_affine_image(&term, &term, i);
        ec_add_affine(sum, sum, &term);
    }
}

/* r = the sum of [k[i]] (points[i], z). Wipes the table and k. */
static NOINLINE void sum_of_multiples(ec_point *r, const multiples *table, const ec_affine *points, fe z,
                                      ec_split *k, size_t n)
{
    fill_multiples(table, &z, points, n);
    ec_identity(r);
    for (unsigned window = EC_WINDOWS; window-- > 0;) {
        for (size_t i = 0; i < n; i++)
            add_window(r, table->entries + i * EC_TABLE, &k[i], window);
        ec_double_times(r, window > 0 ? EC_WINDOW : 0);
    }
    fe_mul(&r->Z, &r->Z, &z);
    thimble_wipe(table->entries, n * EC_TABLE * sizeof *table->entries);
    thimble_wipe(table->ratios, n * EC_TABLE * sizeof *table->ratios);
    thimble_wipe(k, n * sizeof *k);
}

void EC_NAME(mul)(ec_point *out, const ec_point *p, const fr *k)
{
    ec_affine entries[EC_TABLE], base = {p->X, p->Y};
    fe ratios[EC_TABLE];
    ec_split split;

    ec_split_scalar(&split, k);
    sum_of_multiples(out, &(multiples){entries, ratios, EC_TABLE, false}, &base, p->Z, &split, 1);
    WIPE(base);
    WIPE_STACK();
}

void ec_sum_of_few(ec_point *r, const ec_affine *points, const fr *k, size_t n)
{
    ec_affine entries[EC_FEW * EC_TABLE], bases[EC_FEW];
    fe ratios[EC_FEW * EC_TABLE], one;
    ec_split splits[EC_FEW];

    CHECK(n <= EC_FEW);
    memset(bases, 0, sizeof bases);
    for (size_t i = 0; i < n; i++) {
        /* The identity would spoil the shared Z, so it becomes zero times the generator. */
        const ct_mask identity = ec_affine_is_identity(&points[i]);

        ec_affine_select(&bases[i], &points[i], &EC_GENERATOR, identity);
        ec_split_scalar(&splits[i], &k[i]);
        ct_keep_bytes((uint8_t *)&splits[i], sizeof splits[i], ~identity);
    }
    fe_set_one(&one);
    sum_of_multiples(r, &(multiples){entries, ratios, EC_TABLE, false}, bases, one, splits, n);
    WIPE(bases);
    WIPE_STACK();
}

void EC_NAME(mul_generator)(ec_point *out, const fr *k)
{
    ec_split split;

    ec_split_scalar(&split, k);
    ec_identity(out);
    for (unsigned column = EC_GENERATOR_SPACING; column-- > 0;) {
        for (unsigned row = 0; row * EC_GENERATOR_SPACING + column < EC_WINDOWS; row++)
            add_window(out, EC_GENERATOR_TABLE[row], &split, row * EC_GENERATOR_SPACING + column);
        ec_double_times(out, column > 0 ? EC_WINDOW : 0);
    }
    WIPE(split);
    WIPE_STACK();
}

/* Plain windows on the complete group law, since p may have small order. */
void EC_NAME(mul_bytes)(ec_point *out, const ec_point *p, const uint8_t *k, size_t len)
{
    enum { WINDOW = 4, ENTRIES = 1 << WINDOW };
    ec_point table[ENTRIES], sum, term;

    ec_identity(&table[0]);
    for (size_t i = 1; i < ENTRIES; i++) {
        if (i % 2 == 0)
            ec_double(&table[i], &table[i / 2]);
        else
            ec_add(&table[i], &table[i - 1], p);
    }
    ec_identity(&sum);
    for (size_t i = 0; i < len; i++) {
        for (int shift = 8 - WINDOW; shift >= 0; shift -= WINDOW) {
            ec_double_times(&sum, WINDOW);
            words_lookup((uint64_t *)&term, (const uint64_t *)table, ENTRIES,
                         (unsigned)k[i] >> shift & (ENTRIES - 1), EC_POINT_WORDS);
            ec_add(&sum, &sum, &term);
        }
    }
    *out = sum;
    WIPE(table);
    WIPE(sum);
    WIPE(term);
    WIPE_STACK();
}
