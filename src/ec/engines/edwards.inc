/* The engine of a twisted Edwards group (engine.h). Entries are addends (edwards/law.inc).
 *
 * Needs: edwards/law.inc; and with two EC_PARTS, ENDOMORPHISM_B and ENDOMORPHISM_C.
 */
#include "ec/engines/plain_elements.h"

typedef ec_point entry;
typedef char entry_space;
DEFINE_MULTIPLES();

#define element_add_entry(r, a, b, doubles_next) add_addend(r, a, b, !(doubles_next))

static void element_add_entry_vartime(element *r, const element *a, entry *b, bool subtract)
{
    if (subtract)
        ec_neg(b, b);
    add_addend(r, a, b, true);
}

#if EC_PARTS > 1
/* The endomorphism of degree two, from section 3.2 of "Bandersnatch: a fast elliptic curve built over the
 * BLS12-381 scalar field":
 *   x' = c (1 - y^2) / (x y),  y' = b (y^2 + b) / (y^2 - b)
 * x' is 0/0 at the identity and (0, -1), which both go to the identity. Cost: 8M + 2S. */
static OWN_FRAME void apply_endomorphism(ec_point *p)
{
    const ct_mask in_kernel = fe_is_zero(&p->X);
    fe yy, zz, e, f, g, h;

    fe_sqr(&yy, &p->Y);
    fe_sqr(&zz, &p->Z);
    fe_mul(&g, &p->X, &p->Y);
    fe_sub(&e, &zz, &yy);
    fe_mul(&zz, &zz, &ENDOMORPHISM_B);
    fe_mul(&e, &e, &ENDOMORPHISM_C);
    fp_butterfly(&h, &f, &yy, &zz);
    fe_mul(&h, &h, &ENDOMORPHISM_B);
    fe_select(&g, &g, &FP_ONE, in_kernel);
    fe_select(&h, &h, &f, in_kernel);
    from_fractions(p, &e, &g, &h, &f, true);
}
#endif

/* A table serves one part, so the power is 0 in both. */
#define entry_image(r, a, power) ((void)(power), *(r) = *(a))

static void entry_enter(entry *r, const ec_affine *p, unsigned power)
{
    (void)power;
    ec_from_affine(r, p);
    make_addend(r, r);
}

static void entry_lookup(entry *r, const entry *table, int32_t digit)
{
    const ct_mask is_zero = ct_is_zero((uint32_t)digit);

    element_lookup(r, table, MUL_TABLE, (uint64_t)digit_size(digit) - 1);
    fe_select(&r->Y, &r->Y, &FP_ONE, is_zero);
    fe_select(&r->Z, &r->Z, &FP_ONE, is_zero);
    fe_neg_if(&r->X, &r->X, digit_is_negative(digit));
    fe_neg_if(&r->XY, &r->XY, digit_is_negative(digit));
}

static void fill_row(entry *row, const multiples *table, const ec_point *p)
{
    ec_point multiple = *p;
    entry step;

    make_addend(&row[0], p);
    step = row[0];
    if (table->odd_only) {
        ec_double(&step, p);
        make_addend(&step, &step);
    }
    for (size_t k = 1; k < table->each; k++) {
        add_addend(&multiple, &multiple, &step, true);
        make_addend(&row[k], &multiple);
    }
}

/* The contract is that of multiples.inc, for the points (x/z, y/z). Each entry has its own Z, so the shared
 * one ends as 1. */
static OWN_FRAME void fill_multiples(const multiples *table, fe *z, const ec_affine *points, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        entry *row = table->entries + i * TABLES_PER_POINT * table->each;
        ec_point p;

        from_fractions(&p, &points[i].x, z, &points[i].y, z, true);
        fill_row(row, table, &p);
#if EC_PARTS > 1
        apply_endomorphism(&p);
        fill_row(row + table->each, table, &p);
#endif
    }
    fe_set_one(z);
}
