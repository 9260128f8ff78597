/* Raw limbs as the Montgomery or Weierstrass coordinates of a point of an Edwards curve. */
#include "group.h"

static thimble_status to_form(affine *out, const affine *a, bool montgomery)
{
    return (montgomery ? SELF(to_montgomery) : SELF(to_weierstrass))(&out->x, &out->y, a);
}

static void prepare(void)
{
    affine samples[SAMPLES], form;

    make_samples(samples);
    for (uint8_t montgomery = 0; montgomery < 2; montgomery++) {
        for (size_t i = montgomery; i < SAMPLES; i++) {
            SUCCEEDS(to_form(&form, &samples[i], montgomery));
            APPEND_BYTES(montgomery);
            append(&form, sizeof form);
            sow();
        }
    }
}

static thimble_status trial(input *in)
{
    const bool montgomery = take_byte(in) & 1;
    affine raw, made, again;

    take_bytes(&raw, sizeof raw, in);

    const thimble_status status =
        (montgomery ? SELF(from_montgomery) : SELF(from_weierstrass))(&made, &raw.x, &raw.y);
    if (status == THIMBLE_OK) {
        EXPECT(SELF(is_on_curve)(&made) && has_order_r(&made));
        EXPECT(to_form(&again, &made, montgomery) == THIMBLE_OK && SAME_BYTES(again, raw));
    } else {
        EXPECT(IS_INVALID(made));
    }
    EXPECT(to_form(&again, &raw, montgomery) == THIMBLE_OK ? SELF(is_on_curve)(&raw) : IS_ZERO(again));
    return status;
}
