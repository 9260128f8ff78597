/* A witness of a curve's Fr: its .wtns file, and its check. */
#include <string.h>

#include <thimble/r1cs.h>

#include "scalar.inc"
#include "subject.h"

enum { VARIABLES = 3, WIDTH = sizeof(self), MODULUS_AT = 28 };

static uint8_t *put(uint8_t *out, const uint32_t *integers, size_t count)
{
    for (size_t i = 0; i < 4 * count; i++)
        *out++ = (uint8_t)(integers[i / 4] >> i % 4 * 8);
    return out;
}
#define PUT(out, ...) put(out, (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / 4)

/* (2 x) x = 2 y, for the witness (1, x, y). */
static thimble_r1cs *squaring(const uint8_t *modulus)
{
    uint8_t file[512] = "r1cs", *at = PUT(file + 4, 1, 3, 1, 32 + WIDTH, 0, WIDTH);
    thimble_r1cs *r1cs;

    memcpy(at, modulus, WIDTH);
    at = PUT(at + WIDTH, VARIABLES, 0, 0, 1, VARIABLES, 0, 1, 2, 3 * (8 + WIDTH), 0);
    at = PUT(at, 1, 1, 2) + WIDTH - 4;
    at = PUT(at, 1, 1, 1) + WIDTH - 4;
    at = PUT(at, 1, 2, 2) + WIDTH - 4;
    at = PUT(at, 3, 8 * VARIABLES, 0) + 8 * VARIABLES;
    SUCCEEDS(thimble_r1cs_decode(&r1cs, CURVE_STRING, file, (size_t)(at - file)));
    return r1cs;
}

subject SUBJECT;
void SUBJECT(void)
{
    const size_t len = thimble_wtns_encoded_size(CURVE_STRING, VARIABLES);
    self witness[VARIABLES] = {[1] = secret_scalar()};
    uint8_t file[512];
    size_t count;

    SELF(from_u64)(&witness[0], 1);
    SELF(sqr)(&witness[2], &witness[1]);
    SECRET(witness);
    SUCCEEDS(thimble_wtns_encode(file, len, CURVE_STRING, witness, sizeof witness));
    (void)VALGRIND_MAKE_MEM_DEFINED(file, len - sizeof witness); /* all but the elements */
    SUCCEEDS(thimble_wtns_count(&count, CURVE_STRING, file, len));
    SUCCEEDS(thimble_wtns_decode(witness, sizeof witness, CURVE_STRING, file, len));

    /* Its time may tell which constraint fails, and nothing more. */
    thimble_r1cs *r1cs = squaring(file + MODULUS_AT);
    SUCCEEDS(thimble_r1cs_check_vartime(NULL, r1cs, witness, sizeof witness));
    thimble_r1cs_free(r1cs);

    memset(file + len - WIDTH, 0xFF, WIDTH);
    (void)VALGRIND_MAKE_MEM_UNDEFINED(file + len - WIDTH, WIDTH);
    EXPECT(thimble_wtns_decode(witness, sizeof witness, CURVE_STRING, file, len), THIMBLE_ERR_ENCODING);
}
