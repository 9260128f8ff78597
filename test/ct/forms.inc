/* The conversions between an Edwards curve and its other forms.
 *
 * Needs: self, coordinate, SELF(name), CURVE(name) and SUBJECT.
 */
#include "scalar.inc"
#include "subject.h"

subject SUBJECT;
void SUBJECT(void)
{
    const CURVE(fr) k = secret_scalar();
    SELF(affine) a, b;
    coordinate x, y;
    self p;

    SELF(mul_generator)(&p, &k);
    SELF(to_affine)(&a, &p);
    SECRET(a);

    SUCCEEDS(SELF(to_montgomery)(&x, &y, &a));
    SUCCEEDS(SELF(from_montgomery)(&b, &x, &y));
    EXPECT(SELF(from_montgomery)(&b, &x, &x), THIMBLE_ERR_NOT_ON_CURVE);

    SUCCEEDS(SELF(to_weierstrass)(&x, &y, &a));
    SUCCEEDS(SELF(from_weierstrass)(&b, &x, &y));
    EXPECT(SELF(from_weierstrass)(&b, &x, &x), THIMBLE_ERR_NOT_ON_CURVE);
}
