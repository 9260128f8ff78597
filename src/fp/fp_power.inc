/* Powers in a prime field, and the square roots and Legendre symbols that rest on them.
 *
 * Needs: fp.h; with p - 1 = q 2^s for odd q and z a non-square, FP_TWO_ADICITY = s,
 * FP_ROOT_EXPONENT = (q-1)/2, FP_NONSQUARE_ORDER_2S = z^q and FP_NONSQUARE_ROOT = z^((q+1)/2).
 */

enum { POWER_WINDOW = 4, POWER_TABLE = 1 << POWER_WINDOW };

static void fp_sqr_times(fp *r, const fp *a, size_t times)
{
    *r = *a;
    for (size_t i = 0; i < times; i++)
        fp_sqr(r, r);
}

/* r = a^exponent by sliding windows. Constant time in a only. */
static void fp_pow_public(fp *r, const fp *a, const uint64_t exponent[FP_WORDS])
{
    fp odd[POWER_TABLE], power = FP_ONE;

    odd[0] = *a;
    fp_sqr(r, a);
    for (size_t i = 1; i < POWER_TABLE; i++)
        fp_mul(&odd[i], &odd[i - 1], r);

    for (size_t left = words_bit_length_vartime(exponent, FP_WORDS); left > 0;) {
        unsigned width =
            words_bits(exponent, FP_WORDS, left - 1, 1) ? (unsigned)MIN(left, POWER_WINDOW + 1) : 1;
        uint64_t window = words_bits(exponent, FP_WORDS, left - width, width);

        for (; width > 1 && window % 2 == 0; width--)
            window /= 2;
        fp_sqr_times(&power, &power, width);
        if (window != 0)
            fp_mul(&power, &power, &odd[window / 2]);
        left -= width;
    }
    *r = power;
    WIPE(odd);
    WIPE(power);
}

void FP_NAME(pow)(fp *out, const fp *a, const uint8_t *exponent, size_t len)
{
    fp table[POWER_TABLE], power = FP_ONE, entry;

    table[0] = FP_ONE;
    for (size_t i = 1; i < POWER_TABLE; i++)
        fp_mul(&table[i], &table[i - 1], a);
    for (size_t i = 0; i < len; i++) {
        for (int shift = 8 - POWER_WINDOW; shift >= 0; shift -= POWER_WINDOW) {
            fp_sqr_times(&power, &power, POWER_WINDOW);
            words_lookup(entry.limb, (const uint64_t *)table, POWER_TABLE,
                         (unsigned)exponent[i] >> shift & (POWER_TABLE - 1), FP_WORDS);
            fp_mul(&power, &power, &entry);
        }
    }
    *out = power;
    WIPE(table);
    WIPE(power);
    WIPE(entry);
}

/* Tonelli and Shanks, taking every step whether it is needed or not. Throughout, a x^2 = b (z b for a
 * non-square), and each step halves the bound on the order of b. Cost: one power and s^2/2 squarings. */
ct_mask FP_NAME(inverse_root)(fp *r, const fp *a)
{
    fp x, b, t, x_factor = FP_NONSQUARE_ROOT, b_factor = FP_NONSQUARE_ORDER_2S;
    ct_mask is_square = CT_TRUE;

    fp_pow_public(&x, a, FP_ROOT_EXPONENT);
    fp_sqr(&b, &x);
    fp_mul(&b, &b, a);
    for (size_t order = FP_TWO_ADICITY; order > 0; order--) {
        fp_sqr_times(&t, &b, order - 1);

        const ct_mask halved = fp_equal(&t, &FP_ONE) | fp_is_zero(&t);
        if (order == FP_TWO_ADICITY)
            is_square = halved;
        fp_mul(&t, &x, &x_factor);
        fp_select(&x, &t, &x, halved);
        fp_mul(&t, &b, &b_factor);
        fp_select(&b, &t, &b, halved);
        x_factor = b_factor;
        fp_sqr(&b_factor, &b_factor);
    }
    *r = x;
    WIPE(x);
    WIPE(b);
    WIPE(t);
    return is_square;
}

ct_mask FP_NAME(root)(fp *r, const fp *a)
{
    fp inverse;
    const ct_mask is_square = fp_inverse_root(&inverse, a);

    fp_mul(r, &inverse, a);
    WIPE(inverse);
    return is_square;
}

thimble_status FP_NAME(sqrt)(fp *out, const fp *a)
{
    const ct_mask is_square = fp_sqrt(out, a);
    fp negated;

    fp_neg(&negated, out);
    fp_select(out, out, &negated, ct_from_bit(FP_NAME(is_odd)(out)));
    fp_select(out, &FP_ZERO, out, is_square);
    WIPE(negated);
    WIPE_STACK();
    return ct_require(THIMBLE_OK, is_square, THIMBLE_ERR_ARGUMENT);
}

/* Euler's criterion. */
int32_t FP_NAME(legendre)(const fp *a)
{
    fp power;

    fp_pow_public(&power, a, FP_HALF);
    return (int32_t)(fp_equal(&power, &FP_ONE) & 2) - (int32_t)(~fp_is_zero(&power) & 1);
}

bool FP_NAME(is_square)(const fp *a)
{
    return !((uint32_t)FP_NAME(legendre)(a) >> 31);
}
