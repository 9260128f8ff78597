/* The split of a scalar along the endomorphism.
 *
 * Needs: self, SELF(name), CURVE(name) and SUBJECT.
 */
#include "scalar.inc"
#include "subject.h"

subject SUBJECT;
void SUBJECT(void)
{
    self s, magnitudes[2];
    bool is_negative[2];

    SELF(glv_lambda)(&s);
    SELF(neg)(&s, &s);
    SECRET(s);
    SELF(glv_split)(magnitudes, is_negative, &s);
    EXPECT(is_negative[1], true);

    s = secret_scalar();
    SELF(glv_split)(magnitudes, is_negative, &s);
}
