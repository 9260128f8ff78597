/* Square roots in a prime field, on lanes. Single elements use the scalar engine. Values are
 * entered, in and out.
 *
 * Needs: lanes.h; with p - 1 = q 2^s for odd q and z a non-square, FP_TWO_ADICITY = s,
 * FP_ROOT_EXPONENT = (q-1)/2, FP_NONSQUARE_ORDER_2S = z^q and FP_NONSQUARE_ROOT = z^((q+1)/2).
 */
#include "fp/power.inc"

static void sqr_times(lanes *r, size_t times)
{
    YIELD();
    for (size_t i = 0; i < times; i++)
        lanes_sqr(r, &r->loose);
}

/* A value, and what the next step may multiply it by. */
typedef struct {
    lanes value, factor;
} corrected;

static void correct_unless(corrected *c, lanes_mask keep)
{
    lanes t;

    lanes_mul(&t, &c->value.loose, &c->factor.loose);
    lanes_select(&c->value.loose, &t.loose, &c->value.loose, keep);
    WIPE(t);
}

/* r starts as a^FP_ROOT_EXPONENT. Returns the lanes that hold squares; r a ends as a root of a in those, and
 * of z a in the others.
 *
 * Tonelli and Shanks, taking every step whether it is needed or not. Throughout, a x^2 = b (z b for a
 * non-square), and each step halves the bound 2^order on the order of b, by looking at b^(2^(order - 1)).
 * A block of steps shares most of those squarings: `top` is b^(2^(order - steps)), corrected along with b.
 * Cost: about s^2/16 + 10s products. */
static OWN_FRAME lanes_mask finish_inverse_root(lanes *r, const lanes *a)
{
    enum { BLOCK = 8 };
    corrected x, b, top;
    lanes t, one, block_factor;
    lanes_mask is_square = ALL_LANES;

    lanes_set_one(&one);
    lanes_set(&x.factor, &FP_NONSQUARE_ROOT);
    lanes_set(&b.factor, &FP_NONSQUARE_ORDER_2S);
    block_factor = b.factor;
    sqr_times(&block_factor, MAX((size_t)FP_TWO_ADICITY, (size_t)BLOCK) - BLOCK);

    x.value = *r;
    lanes_mul(&t, &x.value.loose, &a->loose);
    lanes_mul(&b.value, &t.loose, &x.value.loose);
    for (size_t order = FP_TWO_ADICITY, steps = 0; order > 0; order--, steps--) {
        if (steps == 0) {
            steps = MIN(order, BLOCK);
            top = (corrected){b.value, order > BLOCK ? block_factor : b.factor};
            sqr_times(&top.value, order - steps);
        }
        t = top.value;
        sqr_times(&t, steps - 1);

        const lanes_mask halved = lanes_equal(&t, &one) | lanes_is_zero(&t);
        if (order == FP_TWO_ADICITY)
            is_square = halved;
        correct_unless(&x, halved);
        correct_unless(&b, halved);
        correct_unless(&top, halved);
        x.factor = b.factor;
        sqr_times(&b.factor, 1);
        sqr_times(&top.factor, 1);
    }
    *r = x.value;
    WIPE(x);
    WIPE(b);
    WIPE(top);
    WIPE(t);
    return is_square;
}

/* The roots themselves. */
static lanes_mask square_root(lanes *r, const lanes *a)
{
    lanes inverse;

    pow_public(&inverse, a, LANES, FP_ROOT_EXPONENT);

    const lanes_mask is_square = finish_inverse_root(&inverse, a);
    lanes_mul(r, &inverse.loose, &a->loose);
    WIPE(inverse);
    return is_square;
}
