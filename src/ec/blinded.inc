/* Scalar multiplication against power analysis: [k]p = [k/m]([m]p) for a random m, from random coordinates
 * of p. Neither scalar tells of k by itself, and the second base is unknown even to whoever chose p.
 *
 * Needs: group.inc and engines/dispatch.inc.
 */
#include "core/blinder.h"

/* scalars = (m, k/m), and r is p with its Z multiplied by a random value. A draw of zero becomes one.
 * Out of line, so that the wipe reaches what it leaves. */
static NOINLINE void blind(ec_point *r, fr scalars[2], const ec_point *p, const fr *k, const uint8_t *seed)
{
    uint8_t bytes[BLINDER_DRAW_BYTES];
    fe scale;
    blinder b;

    thimble_blinder_begin(&b, seed, k, sizeof *k, p, sizeof *p);
    thimble_blinder_draw(bytes, &b);
    FR_NAME(from_bytes_reduce)(&scalars[0], bytes, sizeof bytes);
    FR_NAME(select)(&scalars[0], &scalars[0], &FR_ONE, FR_NAME(is_zero)(&scalars[0]));
    FR_NAME(inv)(&scalars[1], &scalars[0]);
    FR_NAME(mul)(&scalars[1], &scalars[1], k);

    for (size_t i = 0; i < FE_DEGREE; i++) {
        fp *coefficient = COEFFICIENT(&scale, i);

        thimble_blinder_draw(bytes, &b);
        FP_NAME(from_bytes_reduce)(coefficient, bytes, sizeof bytes);
        fp_select(coefficient, coefficient, &FP_ONE, fp_is_zero(coefficient));
    }
    rescale(XY_OF(r), &p->X, &p->Y, &scale);
    fe_mul(&r->Z, &p->Z, &scale);
#if EC_IS_EDWARDS
    fe_mul(&r->XY, &p->XY, &scale);
#endif
}

void EC_NAME(mul_blinded)(ec_point *out, const ec_point *p, const fr *k,
                          const uint8_t seed[THIMBLE_SEED_BYTES])
{
    fr scalars[2];

    blind(out, scalars, p, k, seed);
    WIPE_GROUP_STACK();
    EC_NAME(mul)(out, out, &scalars[0]);
    EC_NAME(mul)(out, out, &scalars[1]);
    WIPE(scalars);
}
