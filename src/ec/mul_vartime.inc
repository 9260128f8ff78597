/* Variable-time scalar multiplication: Straus's method on the non-adjacent forms of split scalars.
 *
 * Needs: multiples.inc and endomorphism.h.
 */
#include "ec/digits.h"

enum { NAF_WIDTH = 5, NAF_TABLE = 1 << (NAF_WIDTH - 2) };

typedef struct {
    int8_t part[EC_PARTS][EC_PART_BITS];
} naf_split;

static void naf_split_vartime(naf_split *r, const fr *k)
{
    ec_split split;

    ec_split_scalar(&split, k);
    for (size_t i = 0; i < EC_PARTS; i++)
        naf_digits_vartime(r->part[i], split.part[i], EC_PART_BITS, NAF_WIDTH);
}

/* r = the sum of [k[i]] (points[i], z) */
static void straus_vartime(ec_point *r, const multiples *table, const ec_affine *points, fe z,
                           const naf_split *k, size_t n)
{
    fill_multiples(table, &z, points, n);
    ec_identity(r);
    for (size_t bit = EC_PART_BITS; bit-- > 0;) {
        if (!fe_is_zero(&r->Z))
            ec_double(r, r);
        for (size_t i = 0; i < n; i++) {
            for (unsigned part = 0; part < EC_PARTS; part++) {
                const int8_t digit = k[i].part[part][bit];
                ec_affine term;

                if (digit == 0)
                    continue;
                ec_affine_image(&term, &table->entries[i * NAF_TABLE + digit_size(digit) / 2], part);
                ec_add_affine_vartime(r, r, &term, digit < 0);
            }
        }
    }
    fe_mul(&r->Z, &r->Z, &z);
}

void EC_NAME(mul_vartime)(ec_point *out, const ec_point *p, const fr *k)
{
    ec_affine entries[NAF_TABLE], base = {p->X, p->Y};
    fe ratios[NAF_TABLE];
    naf_split digits;

    naf_split_vartime(&digits, k);
    straus_vartime(out, &(multiples){entries, ratios, NAF_TABLE, true}, &base, p->Z, &digits, 1);
}

void ec_sum_of_few_vartime(ec_point *r, const ec_affine *points, const fr *k, size_t n)
{
    ec_affine entries[EC_FEW_VARTIME * NAF_TABLE], bases[EC_FEW_VARTIME];
    fe ratios[EC_FEW_VARTIME * NAF_TABLE], one;
    naf_split digits[EC_FEW_VARTIME];
    size_t count = 0;

    CHECK(n <= EC_FEW_VARTIME);
    for (size_t i = 0; i < n; i++) {
        if (ec_affine_is_identity(&points[i]) || words_is_zero(k[i].limb, FR_WORDS))
            continue;
        bases[count] = points[i];
        naf_split_vartime(&digits[count++], &k[i]);
    }
    fe_set_one(&one);
    if (count > 0)
        straus_vartime(r, &(multiples){entries, ratios, NAF_TABLE, true}, bases, one, digits, count);
    else
        ec_identity(r);
}
