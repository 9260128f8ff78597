/* Membership of the subgroup by descent, on lanes: one power in Fp for each generator of the cofactor's
 * group, in place of a multiplication by r. docs/subgroup-checks.md has the argument. Constant time.
 *
 * A *character* is the Tate pairing with such a generator: a product of powers of linear forms in (U, V, W),
 * where (U/W, V/W) is the point in the Montgomery form, raised to DESCENT_EXPONENT. A member gives 1 for
 * each.
 *
 * Needs: lanes.h, power.inc, DESCENT_EXPONENT, and DESCENT_FORMS and DESCENT_POWERS, with a row for each
 * character.
 */
#include "ec/edwards/point_lanes.h"
#include "ec/scan.h"

enum { DESCENT_FACTORS = COUNT_OF(DESCENT_POWERS[0]) };

static void evaluate_form(lanes *r, const fe coefficients[3], const lanes uvw[3])
{
    lanes term;

    lanes_set_zero(r);
    for (size_t i = 0; i < 3; i++) {
        lanes_set(&term, &coefficients[i]);
        lanes_mul(&term, &term.loose, &uvw[i].loose);
        lanes_add(r, r, &term);
    }
}

static void evaluate_character(lanes *r, size_t index, const lanes uvw[3])
{
    lanes factor;

    lanes_set_one(r);
    for (size_t i = 0; i < DESCENT_FACTORS; i++) {
        evaluate_form(&factor, DESCENT_FORMS[index][i], uvw);
        for (unsigned power = DESCENT_POWERS[index][i]; power > 0; power /= 2) {
            if (power % 2 == 1)
                lanes_mul(r, &r->loose, &factor.loose);
            if (power > 1)
                lanes_sqr(&factor, &factor.loose);
        }
    }
    pow_public(r, r, LANES, DESCENT_EXPONENT);
}

/* A form is zero only at points of the cofactor's group. Of those, only the identity is a member. */
static lanes_mask members_of(const ec_affine *points, size_t count)
{
    lanes_mask members = ALL_LANES;
    point_lanes p;
    lanes one, uvw[3], value;

    load_points(&p, points, count);
    lanes_set_one(&one);
    lanes_butterfly(&uvw[1], &uvw[2], &one, &p.y);
    lanes_mul(&uvw[0], &uvw[1].loose, &p.x.loose);
    lanes_mul(&uvw[2], &uvw[2].loose, &p.x.loose);
    for (size_t i = 0; i < COUNT_OF(DESCENT_POWERS); i++) {
        evaluate_character(&value, i, uvw);
        members &= lanes_equal(&value, &one);
    }
    return members | lanes_equal(&p.y, &one);
}

#define sure_members_vartime members_of
#include "ec/count_members.inc"

#if !defined(THIMBLE_ENGINE_IFMA) && !defined(THIMBLE_ENGINE_TWIN)
ct_mask EC_NAME(is_in_subgroup_on_scalars)(const ec_affine *p)
{
    return ct_from_bit(members_of(p, 1));
}
#endif
