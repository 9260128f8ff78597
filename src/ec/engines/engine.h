/* What both engines (fp/residues/engine.h) do in a group. dispatch.inc chooses between them.
 *
 * mul.inc, mul_vartime.inc and polynomials.inc have the algorithms. They compute with an engine's `element`,
 * a running sum, and its `entry`, a point of a table, for which scalars.inc, edwards.inc and residues.inc
 * each define:
 *
 *   element_enter, element_leave         from and to an ec_point
 *   element_identity, _add, _neg, _double, _double_times, _lookup
 *   element_image, _is_identity          on a pairing curve; the second gives a mask
 *   element_add_entry                    told whether a doubling comes next
 *   element_add_entry_vartime            may subtract, and may overwrite the entry
 *   entry_enter                          from an image of an ec_affine
 *   entry_image, entry_lookup, fill_multiples
 *   wipe_engine, wipe_polynomial         wipe what a multiplication, and a polynomial, left on the stack
 *
 * Needs: ec.h, and the type ec_table.
 */
#ifndef THIMBLE_EC_ENGINES_ENGINE_H
#define THIMBLE_EC_ENGINES_ENGINE_H

#include "ec/digits.h"
#include "fp/residues/engine.h"

enum { EC_TABLE = 1 << (EC_WINDOW - 1) };

/* Row i of a table holds the first multiples of [2^(EC_WINDOW EC_TABLE_SPACING i)] times its base. Callers
 * keep tables, so their shape is fixed. */
#define EC_GENERATOR_TABLE EC_NAME(generator_table)
extern const ec_table EC_GENERATOR_TABLE;

/* The public header has these contracts. */
typedef void mul_function(ec_point *out, const ec_point *p, const fr *k);
typedef void mul_table_function(ec_point *out, const ec_table *table, const fr *k);
typedef void mul_bytes_function(ec_point *out, const ec_point *p, const uint8_t *k, size_t len);
typedef void clear_cofactor_function(ec_point *out, const ec_point *p);
ENGINES_DECLARE(mul_function, EC_NAME, mul);
ENGINES_DECLARE(mul_function, EC_NAME, mul_vartime);
ENGINES_DECLARE(mul_table_function, EC_NAME, mul_table);
ENGINES_DECLARE(mul_bytes_function, EC_NAME, mul_bytes);
ENGINES_DECLARE(clear_cofactor_function, EC_NAME, clear_cofactor);

/* For a point of the curve. */
typedef ct_mask membership_function(const ec_affine *p);
ENGINES_DECLARE(membership_function, EC_NAME, is_in_subgroup);

/* r = the sum of [k[i]]points[i] over as many of the first n as have room for their tables. Returns how many.
 */
typedef size_t first_terms_function(ec_point *r, const ec_affine *points, const fr *k, size_t n);
ENGINES_DECLARE(first_terms_function, EC_NAME, first_terms);
ENGINES_DECLARE(first_terms_function, EC_NAME, first_terms_vartime);

/* An image of a Weierstrass point costs a product or two, so all parts of a scalar read one table. On an
 * Edwards curve it costs more than an addition, and each part has its own. */
#if EC_IS_EDWARDS
#define TABLES_PER_POINT EC_PARTS
#else
#define TABLES_PER_POINT 1
#endif
enum { PARTS_PER_TABLE = EC_PARTS / TABLES_PER_POINT };

/* The digits of a point that is multiplied only once. Two tables pay for narrower ones. */
enum { MUL_WINDOW = MAX(THIMBLE_WINDOW + 1 - TABLES_PER_POINT, 2), MUL_TABLE = 1 << (MUL_WINDOW - 1) };

/* For how many points tables of this many entries go on the stack together, up to `most`. */
#define TABLES_AT_ONCE(entries, most) \
    MIN((size_t)(most), MAX((COMPACT ? 0 : 24 * 1024) / (sizeof(entry) * TABLES_PER_POINT * (entries)), 1))

/* Tables for one point after another. */
#define DEFINE_MULTIPLES()                                               \
    typedef struct {                                                     \
        entry *entries;                                                  \
        entry_space *space; /* for fill_multiples, one for each entry */ \
        size_t each;                                                     \
        bool odd_only; /* p, 3p, 5p, ... in place of p, 2p, 3p, ... */   \
    } multiples

/* r = [digit]p from the first `count` multiples of p. Zero matches none, which gives (0, 0). */
static inline void ec_affine_lookup(ec_affine *r, const ec_affine *table, size_t count, int32_t digit)
{
    words_lookup((uint64_t *)r, (const uint64_t *)table, count, (uint64_t)digit_size(digit) - 1,
                 EC_AFFINE_WORDS);
    fe_neg_if(&r->SIGNED, &r->SIGNED, digit_is_negative(digit));
#if EC_IS_EDWARDS
    fe_select(&r->y, &r->y, &FP_ONE, ct_is_zero((uint32_t)digit));
#endif
}

#endif
