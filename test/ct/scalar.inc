/* Needs: CURVE(name). */
#include "secrets.h"

static CURVE(fr) secret_scalar(void)
{
    uint8_t bytes[sizeof(CURVE(fr))];
    CURVE(fr) k, negative;

    draw_secret(bytes, sizeof bytes);
    CURVE(fr_from_bytes_reduce)(&k, bytes, sizeof bytes);
    CURVE(fr_neg)(&negative, &k);
    CURVE(fr_select)(&k, &k, &negative, draw_choice());
    SECRET(k);
    return k;
}
