/* Polynomials in the curve's seed x and the endomorphism, applied to an element of a group written
 * additively. Cofactor clearing and every membership test are such polynomials. Constant time in the element.
 *
 * Needs: the type element; element_identity, _add, _neg, _double and _image; EC_PARTS; the type
 * polynomial_row; and CHAINS (chain.h), whose tables have at most CHAIN_TABLE entries. With
 * ELEMENT_HAS_OWN_CHAINS, the includer goes on to define element_mul_chain. soundness.py in the generator
 * follows the order of these steps.
 */

/* r = the sum of [digits[i] 2^(i - first)]a over i >= first. An entry of the table is negated where it lies,
 * when a digit's sign differs from that of its last use. */
static OWN_FRAME void element_mul_digits(element *r, const element *a, const chain *c, size_t first)
{
    element odd[CHAIN_TABLE];
    bool is_negated[CHAIN_TABLE] = {false};

    odd[0] = *a;
    if (c->table > 1)
        element_double(r, &odd[0]);
    for (size_t i = 1; i < CHAIN_TABLE && i < c->table; i++)
        element_add(&odd[i], &odd[i - 1], r);

    if (c->length == 0)
        element_identity(r);
    for (size_t i = c->length; i-- > first;) {
        const int8_t digit = c->digits[i];
        const size_t index = (size_t)(digit < 0 ? -digit : digit) / 2;
        const bool leading = i + 1 == c->length;

        if (!leading)
            element_double(r, r);
        if (digit == 0)
            continue;
        if (is_negated[index] != (digit < 0))
            element_neg(&odd[index], &odd[index]);
        is_negated[index] = digit < 0;
        if (leading)
            *r = odd[index];
        else
            element_add(r, r, &odd[index]);
    }
}

#ifdef ELEMENT_HAS_OWN_CHAINS
static void element_mul_chain(element *r, const element *a, unsigned index);
#else
static void element_mul_chain(element *r, const element *a, unsigned index)
{
    element_mul_digits(r, a, &CHAINS[index], 0);
}
#endif

/* A sum that does not begin by adding to the identity. */
typedef struct {
    element value;
    bool started;
} running_sum;

static void add_to_sum(running_sum *sum, const element *term)
{
    if (sum->started)
        element_add(&sum->value, &sum->value, term);
    else
        sum->value = *term;
    sum->started = true;
}

/* Add the images of a whose coefficients have this bit in their size. */
static OWN_FRAME void add_images(running_sum *sum, const element *a, const polynomial_row *row, unsigned bit)
{
    element term;

    for (unsigned i = 0; i < EC_PARTS; i++) {
        const int64_t coefficient = row->coefficients[i];

        if (((coefficient < 0 ? -coefficient : coefficient) >> bit & 1) == 0)
            continue;
        element_image(&term, a, i);
        if (coefficient < 0)
            element_neg(&term, &term);
        add_to_sum(sum, &term);
    }
}

/* Add what the higher bits of the coefficients stand for. Most are 0 or +-1, and have none. */
static OWN_FRAME void add_upper_images(running_sum *sum, const element *a, const polynomial_row *row)
{
    running_sum upper = *sum;

    upper.started = false;
    for (unsigned bit = 62; bit > 0; bit--) {
        add_images(&upper, a, row, bit);
        if (upper.started)
            element_double(&upper.value, &upper.value);
    }
    if (upper.started)
        add_to_sum(sum, &upper.value);
}

/* Images are taken of a alone. */
static void element_polynomial(element *r, const element *a, const polynomial_row *rows, size_t count)
{
    running_sum sum;

    element_identity(&sum.value);
    sum.started = false;
    for (const polynomial_row *row = rows; row < rows + count; row++) {
        if (sum.started)
            element_mul_chain(&sum.value, &sum.value, row->chain);
        add_images(&sum, a, row, 0);
        add_upper_images(&sum, a, row);
    }
    *r = sum.value;
}
