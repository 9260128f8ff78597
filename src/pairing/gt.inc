/* GT, the subgroup of order r in fe6.
 *
 * Needs: cyclotomic.inc; the type gt; CURVE_NAME(name); and from G2 its endomorphism.h, EC_WINDOW and
 * EC_SUBGROUP_TEST, since the endomorphism there has the eigenvalue that GT_IMAGE_POWER steps of Frobenius
 * have here.
 */
#include "ec/digits.h"

/* The public gt and miller types both hold an fe6. */
#define VALUE(object) ((fe6 *)(object))
#define CONST_VALUE(object) ((const fe6 *)(object))

/* The final exponentiation goes far deeper than the operations on points, and deeper still in a larger field.
 */
static DEFINE_STACK_WIPER(wipe_deep_stack, 56 * sizeof(fe6))
#define WIPE_DEEP_STACK() WIPE_STACK_WITH(wipe_deep_stack)

    typedef fe6 element;
#define element_identity fe6_set_one
#define element_add fe6_mul
#define element_neg fe6_conjugate
#define element_double cyclotomic_sqr
#define element_image(r, a, power) fe6_frobenius(r, a, (power) * GT_IMAGE_POWER)
#include "ec/seed.inc"

/* A fixed power in the cyclotomic subgroup. Where the low digits are sparse, the squarings that they span run
 * compressed. */
static void element_mul_chain(fe6 *r, const fe6 *a, unsigned index)
{
    const chain *c = &CHAINS[index];
    fe6 powers[MAX_DECOMPRESSED], lowest = *a;
    size_t count = 0;

    if (c->compressed == 0) {
        element_mul_digits(r, a, c, 0);
        return;
    }
    powers[0] = *a;
    for (size_t i = 1; i <= c->compressed; i++) {
        cyclotomic_sqr_compressed(&powers[count], &powers[count]);
        if (i < c->compressed && c->digits[i] != 0) {
            powers[count + 1] = powers[count];
            count++;
        }
    }
    cyclotomic_decompress(powers, count + 1);
    element_mul_digits(r, &powers[count], c, c->compressed);
    for (size_t i = c->compressed; i-- > 0;) {
        if (c->digits[i] == 0)
            continue;

        fe6 *power = i > 0 ? &powers[--count] : &lowest;
        if (c->digits[i] < 0)
            fe6_conjugate(power, power);
        fe6_mul(r, r, power);
    }
}

#define cyclotomic_pow element_mul_chain

static MAYBE_UNUSED void cyclotomic_cube(fe6 *r, const fe6 *a)
{
    fe6 square;

    cyclotomic_sqr(&square, a);
    fe6_mul(r, a, &square);
}

/* Zero passes every equation below, so it goes first. Then a^(q^2 - q + 1) = 1, for the size q of fe, puts a
 * in the cyclotomic subgroup, where the last test may use its faster squarings. */
static bool is_in_gt_vartime(const fe6 *a)
{
    fe6 second, t;

    if (fe6_is_zero(a))
        return false;
    fe6_frobenius(&second, a, FE_DEGREE);
    fe6_frobenius(&t, &second, FE_DEGREE);
    fe6_mul(&t, &t, a);
    if (!fe6_equal(&t, &second))
        return false;
    element_polynomial(&t, a, EC_SUBGROUP_TEST, COUNT_OF(EC_SUBGROUP_TEST));
    return fe6_is_one(&t);
}

void CURVE_NAME(gt_identity)(gt *out)
{
    fe6_set_one(VALUE(out));
}

bool CURVE_NAME(gt_is_identity)(const gt *a)
{
    return ct_to_bool(fe6_is_one(CONST_VALUE(a)));
}

bool CURVE_NAME(gt_equal)(const gt *a, const gt *b)
{
    return ct_to_bool(fe6_equal(CONST_VALUE(a), CONST_VALUE(b)) & ~fe6_is_zero(CONST_VALUE(a)));
}

void CURVE_NAME(gt_mul)(gt *out, const gt *a, const gt *b)
{
    fe6_mul(VALUE(out), CONST_VALUE(a), CONST_VALUE(b));
}

void CURVE_NAME(gt_inv)(gt *out, const gt *a)
{
    fe6_conjugate(VALUE(out), CONST_VALUE(a));
}

/* The GLS method of ec/mul.inc, with Frobenius for psi. */
static NOINLINE void pow_secret(gt *out, const gt *a, const fr *k)
{
    enum {
        WINDOW = EC_WINDOW - 1,
        ENTRIES = (1 << (WINDOW - 1)) + 1,
        WINDOWS = CEIL_DIV(EC_PART_BITS, WINDOW)
    };
    fe6 table[ENTRIES], power, term, inverse;
    ec_split split;

    ec_split_scalar(&split, k);
    fe6_set_one(&table[0]);
    table[1] = *CONST_VALUE(a);
    for (size_t i = 2; i < ENTRIES; i++)
        fe6_mul(&table[i], &table[i - 1], &table[1]);

    fe6_set_one(&power);
    for (unsigned window = WINDOWS; window-- > 0;) {
        for (unsigned i = 0; i < EC_PARTS; i++) {
            const int32_t digit = booth_digit_at(split.part[i], EC_PART_BITS, window * WINDOW, WINDOW);

            words_lookup((uint64_t *)&term, (const uint64_t *)table, ENTRIES, digit_size(digit), FE6_WORDS);
            fe6_conjugate(&inverse, &term);
            fe6_select(&term, &term, &inverse, digit_is_negative(digit));
            element_image(&term, &term, i);
            fe6_mul(&power, &power, &term);
        }
        for (unsigned i = 0; window > 0 && i < WINDOW; i++)
            cyclotomic_sqr(&power, &power);
    }
    /* The zero that a failure left stays zero, even to the power 0. */
    fe6_select(VALUE(out), &power, &table[1], fe6_is_zero(&table[1]));
}

void CURVE_NAME(gt_pow)(gt *out, const gt *a, const fr *k)
{
    pow_secret(out, a, k);
    WIPE_DEEP_STACK();
}
