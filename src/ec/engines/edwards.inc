/* The engine of a twisted Edwards group (engine.h). Entries are addends (edwards/law.inc).
 *
 * Needs: edwards/law.inc; and with two EC_PARTS, ENDOMORPHISM_B and ENDOMORPHISM_C.
 */
#include "ec/engines/plain_elements.h"

typedef ec_point entry;
typedef char entry_space;
DEFINE_MULTIPLES();

#define element_add_entry add_addend

static void element_add_entry_vartime(element *r, const element *a, entry *b, bool subtract)
{
    if (subtract)
        ec_neg(b, b);
    add_addend(r, a, b);
}

/* The endomorphism of degree two, from section 3.2 of "Bandersnatch: a fast elliptic curve built over the
 * BLS12-381 scalar field":
 *   x' = c (1 - y^2) / (x y),  y' = b (y^2 + b) / (y^2 - b)
 * x' is 0/0 at the identity and (0, -1), which both go to the identity. Cost: 9M + 2S. */
static void entry_image(entry *r, const entry *a, unsigned power)
{
    if (power == 0) {
        *r = *a;
        return;
    }
#if EC_PARTS > 1
    const ct_mask in_kernel = fe_is_zero(&a->X);
    fe yy, zz, e, f, g, h;

    fe_sqr(&yy, &a->Y);
    fe_sqr(&zz, &a->Z);
    fe_mul(&g, &a->X, &a->Y);
    fe_sub(&e, &zz, &yy);
    fe_mul(&zz, &zz, &ENDOMORPHISM_B);
    fe_mul(&e, &e, &ENDOMORPHISM_C);
    fp_butterfly(&h, &f, &yy, &zz);
    fe_mul(&h, &h, &ENDOMORPHISM_B);
    fe_select(&g, &g, &FP_ONE, in_kernel);
    fe_select(&h, &h, &f, in_kernel);
    from_fractions(r, &e, &g, &h, &f, true);
    make_addend(r, r);
#endif
}

static void entry_enter(entry *r, const ec_affine *p, unsigned power)
{
    ec_from_affine(r, p);
    if (power == 0)
        make_addend(r, r);
    else
        entry_image(r, r, power);
}

static void entry_lookup(entry *r, const entry *table, int32_t digit)
{
    const ct_mask is_zero = ct_is_zero((uint32_t)digit);

    element_lookup(r, table, EC_TABLE, (uint64_t)digit_size(digit) - 1);
    fe_select(&r->Y, &r->Y, &FP_ONE, is_zero);
    fe_select(&r->Z, &r->Z, &FP_ONE, is_zero);
    fe_neg_if(&r->X, &r->X, digit_is_negative(digit));
    fe_neg_if(&r->XY, &r->XY, digit_is_negative(digit));
}

/* The contract is that of multiples.inc, for the points (x/z, y/z). Each entry has its own Z, so the shared
 * one ends as 1. */
static void fill_multiples(const multiples *table, fe *z, const ec_affine *points, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        entry *row = table->entries + i * table->each, step;
        element multiple;

        from_fractions(&multiple, &points[i].x, z, &points[i].y, z, true);
        make_addend(&row[0], &multiple);
        step = row[0];
        if (table->odd_only) {
            ec_double(&step, &multiple);
            make_addend(&step, &step);
        }
        for (size_t k = 1; k < table->each; k++) {
            add_addend(&multiple, &multiple, &step);
            make_addend(&row[k], &multiple);
        }
    }
    fe_set_one(z);
}
