/* Fixed powers and square roots in a prime field, on lanes. Single elements use the scalar engine. Values are
 * entered, in and out.
 *
 * Needs: lanes.h; with p - 1 = q 2^s for odd q and z a non-square, FP_TWO_ADICITY = s,
 * FP_ROOT_EXPONENT = (q-1)/2, FP_NONSQUARE_ORDER_2S = z^q and FP_NONSQUARE_ROOT = z^((q+1)/2).
 */

static void sqr_times(lanes *r, size_t times)
{
    for (size_t i = 0; i < times; i++)
        lanes_sqr(r, &r->loose);
}

/* r = a^exponent by sliding windows. Constant time in a only. */
static void pow_public(lanes *r, const lanes *a, const uint64_t exponent[FP_WORDS])
{
    enum { WIDEST = 5 };
    lanes odd[1 << (WIDEST - 1)];

    odd[0] = *a;
    lanes_sqr(r, &a->loose);
    for (size_t i = 1; i < COUNT_OF(odd); i++)
        lanes_mul(&odd[i], &odd[i - 1].loose, &r->loose);

    lanes_set_one(r);
    for (size_t left = words_bit_length_vartime(exponent, FP_WORDS); left > 0;) {
        unsigned width = words_bits(exponent, FP_WORDS, left - 1, 1) ? (unsigned)MIN(left, WIDEST) : 1;
        uint64_t window = words_bits(exponent, FP_WORDS, left - width, width);

        for (; width > 1 && window % 2 == 0; width--)
            window /= 2;
        sqr_times(r, width);
        if (window != 0)
            lanes_mul(r, &r->loose, &odd[window / 2].loose);
        left -= width;
    }
    WIPE(odd);
}

static void enter_constant(lanes *r, const fp *a)
{
    lanes_broadcast(r, a);
    lanes_enter(r, r);
}

static void mul_unless(lanes *r, const lanes *factor, lanes_mask keep)
{
    lanes t;

    lanes_mul(&t, &r->loose, &factor->loose);
    lanes_select(&r->loose, &t.loose, &r->loose, keep);
    WIPE(t);
}

/* Returns the lanes that hold squares; r is a root of a in those, and of z a in the others.
 *
 * Tonelli and Shanks, taking every step whether it is needed or not. Throughout, r^2 = a b (z a b for a
 * non-square), and each step halves the bound on the order of b. Cost: one power and s^2/2 squarings. */
static lanes_mask square_root(lanes *r, const lanes *a)
{
    lanes b, t, one, r_factor, b_factor;
    lanes_mask is_square = ALL_LANES;

    lanes_set_one(&one);
    enter_constant(&r_factor, &FP_NONSQUARE_ROOT);
    enter_constant(&b_factor, &FP_NONSQUARE_ORDER_2S);
    pow_public(&t, a, FP_ROOT_EXPONENT);
    lanes_mul(r, &t.loose, &a->loose);
    lanes_mul(&b, &t.loose, &r->loose);
    for (size_t order = FP_TWO_ADICITY; order > 0; order--) {
        t = b;
        sqr_times(&t, order - 1);

        const lanes_mask halved = lanes_equal(&t, &one) | lanes_is_zero(&t);
        if (order == FP_TWO_ADICITY)
            is_square = halved;
        mul_unless(r, &r_factor, halved);
        mul_unless(&b, &b_factor, halved);
        r_factor = b_factor;
        lanes_sqr(&b_factor, &b_factor.loose);
    }
    WIPE(b);
    WIPE(t);
    return is_square;
}
