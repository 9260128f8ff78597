/* Variable-time scalar multiplication: Straus's method on the non-adjacent forms of split scalars.
 *
 * Needs: an engine (engines/engine.h) and endomorphism.h.
 */

enum { NAF_WIDTH = MIN(THIMBLE_WINDOW + 1, 5), NAF_TABLE = 1 << (NAF_WIDTH - 2) };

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
    element sum;
    size_t reached = 0; /* the bit that the sum has been doubled down to, once it has a term */

    fill_multiples(table, &z, points, n);
    element_identity(&sum);
    for (size_t bit = EC_PART_BITS; bit-- > 0;) {
        for (size_t i = 0; i < n; i++) {
            for (unsigned part = 0; part < EC_PARTS; part++) {
                const int8_t digit = k[i].part[part][bit];
                const entry *row =
                    table->entries + (i * TABLES_PER_POINT + part / PARTS_PER_TABLE) * NAF_TABLE;
                entry term;

                if (digit == 0)
                    continue;
                entry_image(&term, row + digit_size(digit) / 2, part % PARTS_PER_TABLE);
                element_double_times(&sum, reached > bit ? reached - bit : 0);
                element_add_entry_vartime(&sum, &sum, &term, digit < 0);
                reached = bit;
            }
        }
    }
    element_double_times(&sum, reached);
    element_leave(r, &sum);
    fe_mul(&r->Z, &r->Z, &z);
}

void ENGINE_NAME(EC_NAME, mul_vartime)(ec_point *out, const ec_point *p, const fr *k)
{
    const ec_affine base = {p->X, p->Y};
    entry entries[TABLES_PER_POINT * NAF_TABLE];
    entry_space space[NAF_TABLE];
    naf_split digits;

    naf_split_vartime(&digits, k);
    straus_vartime(out, &(multiples){entries, space, NAF_TABLE, true}, &base, p->Z, &digits, 1);
}

size_t ENGINE_NAME(EC_NAME, first_terms_vartime)(ec_point *r, const ec_affine *points, const fr *k, size_t n)
{
    enum { MOST = TABLES_AT_ONCE(NAF_TABLE, EC_FEW_VARTIME) };
    entry entries[MOST * TABLES_PER_POINT * NAF_TABLE];
    entry_space space[MOST * NAF_TABLE];
    ec_affine bases[MOST];
    naf_split digits[MOST];
    size_t seen, count = 0;
    fe one;

    for (seen = 0; seen < n && count < MOST; seen++) {
        if (ec_affine_is_identity(&points[seen]) || words_is_zero(k[seen].limb, FR_WORDS))
            continue;
        bases[count] = points[seen];
        naf_split_vartime(&digits[count++], &k[seen]);
    }
    fe_set_one(&one);
    if (count > 0)
        straus_vartime(r, &(multiples){entries, space, NAF_TABLE, true}, bases, one, digits, count);
    else
        ec_identity(r);
    return seen;
}
