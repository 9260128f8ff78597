/* Polynomials in the curve's seed x and the endomorphism, applied to an element of a group written
 * additively. Cofactor clearing and every membership test are such polynomials. Constant time in the element.
 *
 * Needs: the type element; element_identity, _add, _neg, _double, _image and _mul_seed; EC_PARTS; and
 * SEED_DIGITS, the signed digits of x from the lowest, each zero or one of the first SEED_TABLE odd numbers.
 */

static void element_mul_seed(element *r, const element *a);

/* r = the sum of [SEED_DIGITS[i] 2^(i - first)]a over i >= first */
static void element_mul_seed_digits(element *r, const element *a, size_t first)
{
    element odd[SEED_TABLE], term;

    odd[0] = *a;
    if (SEED_TABLE > 1)
        element_double(&term, a);
    for (size_t i = 1; i < SEED_TABLE; i++)
        element_add(&odd[i], &odd[i - 1], &term);

    for (size_t i = COUNT_OF(SEED_DIGITS); i-- > first;) {
        const int8_t digit = SEED_DIGITS[i];
        const bool leading = i + 1 == COUNT_OF(SEED_DIGITS);

        if (!leading)
            element_double(r, r);
        if (digit == 0)
            continue;
        term = odd[(digit < 0 ? -digit : digit) / 2];
        if (digit < 0)
            element_neg(&term, &term);
        if (leading)
            *r = term;
        else
            element_add(r, r, &term);
    }
}

/* Horner's rule in x, from the highest power. Entry i of a row multiplies the endomorphism's power i. Images
 * are taken of a alone. */
static void element_polynomial(element *r, const element *a, const int8_t (*rows)[EC_PARTS], size_t count)
{
    element sum, term;
    bool started = false;

    element_identity(&sum);
    for (size_t row = 0; row < count; row++) {
        if (started)
            element_mul_seed(&sum, &sum);
        for (unsigned i = 0; i < EC_PARTS; i++) {
            const int8_t coefficient = rows[row][i];

            if (coefficient != 0)
                element_image(&term, a, i);
            if (coefficient < 0)
                element_neg(&term, &term);
            for (int times = coefficient < 0 ? -coefficient : coefficient; times > 0; times--) {
                if (started)
                    element_add(&sum, &sum, &term);
                else
                    sum = term;
                started = true;
            }
        }
    }
    *r = sum;
}
