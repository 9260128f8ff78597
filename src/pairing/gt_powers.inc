/* Powers in the cyclotomic subgroup, and the test of membership of GT.
 *
 * Needs: an engine (engines/engine.h); and from G2 its endomorphism.h and EC_SUBGROUP_TEST, since
 * the endomorphism there has the eigenvalue that GT_IMAGE_POWER steps of Frobenius have here.
 */
#include "ec/digits.h"

typedef fe6 element;
#define element_identity fe6_set_one
#define element_add fe6_mul
#define element_neg fe6_conjugate
#define element_double cyclotomic_sqr
#define element_image(r, a, power) fe6_frobenius(r, a, (power) * GT_IMAGE_POWER)
#include "ec/seed.inc"

#define cyclotomic_pow element_mul_chain

static MAYBE_UNUSED OWN_FRAME void cyclotomic_cube(fe6 *r, const fe6 *a)
{
    fe6 square;

    cyclotomic_sqr(&square, a);
    fe6_mul(r, a, &square);
}

static bool are_equal_vartime(const fe6 *a, const fe6 *b)
{
    gt first, second;

    fe6_leave(&first, a);
    fe6_leave(&second, b);
    return memcmp(&first, &second, sizeof first) == 0;
}

/* a^(q^2 - q + 1) = 1, for the size q of fe, puts a in the cyclotomic subgroup, where the last test may use
 * its faster squarings. */
bool ENGINE_NAME(CURVE_NAME, is_in_gt_vartime)(const gt *a)
{
    fe6 value, second, t;

    fe6_enter(&value, a);
    fe6_frobenius(&second, &value, FE_DEGREE);
    fe6_frobenius(&t, &second, FE_DEGREE);
    fe6_mul(&t, &t, &value);
    if (!are_equal_vartime(&t, &second))
        return false;
    element_polynomial(&t, &value, EC_SUBGROUP_TEST, COUNT_OF(EC_SUBGROUP_TEST));
    fe6_set_one(&second);
    return are_equal_vartime(&t, &second);
}

enum {
    WINDOW = MAX(THIMBLE_WINDOW - 1, 2),
    ENTRIES = (1 << (WINDOW - 1)) + 1,
    WINDOWS = CEIL_DIV(EC_PART_BITS, WINDOW)
};

DEFINE_POWER_WIPER(wipe_power, ENTRIES + 3)

/* The GLS method of ec/mul.inc, with Frobenius for psi. */
static NOINLINE void pow_secret(gt *out, const gt *a, const fr *k)
{
    fe6 table[ENTRIES], power, term, inverse;
    ec_split split;

    ec_split_scalar(&split, k);
    fe6_set_one(&table[0]);
    fe6_enter(&table[1], a);
    for (size_t i = 2; i < ENTRIES; i++)
        fe6_mul(&table[i], &table[i - 1], &table[1]);

    fe6_set_one(&power);
    for (unsigned window = WINDOWS; window-- > 0;) {
        for (unsigned i = 0; i < EC_PARTS; i++) {
            const int32_t digit = booth_digit_at(split.part[i], EC_PART_BITS, window * WINDOW, WINDOW);

            fe6_lookup(&term, table, ENTRIES, digit_size(digit));
            fe6_conjugate(&inverse, &term);
            fe6_select(&term, &term, &inverse, digit_is_negative(digit));
            element_image(&term, &term, i);
            fe6_mul(&power, &power, &term);
        }
        for (unsigned i = 0; window > 0 && i < WINDOW; i++)
            cyclotomic_sqr(&power, &power);
    }
    fe6_leave(out, &power);
}

void ENGINE_NAME(CURVE_NAME, gt_pow)(gt *r, const gt *a, const fr *k)
{
    pow_secret(r, a, k);
    wipe_power();
}
