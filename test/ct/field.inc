/* The functions of a prime field.
 *
 * Needs: self, SELF(name) and SUBJECT.
 */
#include <string.h>

#include "secrets.h"
#include "subject.h"

/* Longer than the blocks that share an inversion. */
enum { BYTES = sizeof(self), MANY = 300 };

static self secret_element(void)
{
    uint8_t bytes[BYTES];
    self a, negative;

    draw_secret(bytes, sizeof bytes);
    SELF(from_bytes_reduce)(&a, bytes, sizeof bytes);
    SELF(neg)(&negative, &a);
    SELF(select)(&a, &a, &negative, draw_choice());
    SECRET(a);
    return a;
}

static void conversions(const self *a)
{
    uint8_t bytes[BYTES], longer[2 * BYTES + 5];
    uint64_t word;
    self r;

    SELF(to_bytes)(bytes, a);
    SECRET(bytes);
    SUCCEEDS(SELF(from_bytes)(&r, bytes, BYTES));
    SELF(to_bytes_le)(bytes, a);
    SECRET(bytes);
    SUCCEEDS(SELF(from_bytes_le)(&r, bytes, BYTES));

    memset(bytes, 0xff, sizeof bytes);
    SECRET(bytes);
    EXPECT(SELF(from_bytes)(&r, bytes, BYTES), THIMBLE_ERR_ENCODING);

    draw_secret(longer, sizeof longer);
    SELF(from_bytes_reduce)(&r, longer, sizeof longer);
    SELF(from_bytes_reduce_le)(&r, longer, sizeof longer);
    draw_secret(&word, sizeof word);
    SELF(from_u64)(&r, word);
}

static void arrays(void)
{
    static uint8_t bytes[MANY * BYTES];
    static self a[MANY], r[MANY];

    for (size_t i = 0; i < MANY; i++)
        a[i] = secret_element();
    SELF(inv_array)(r, a, MANY);

    SELF(to_bytes_array)(bytes, a, MANY);
    SECRET(bytes);
    SUCCEEDS(SELF(from_bytes_array)(r, MANY, bytes, sizeof bytes));
    SELF(to_bytes_array_le)(bytes, a, MANY);
    SECRET(bytes);
    SUCCEEDS(SELF(from_bytes_array_le)(r, MANY, bytes, sizeof bytes));
}

static void arithmetic(const self *a, const self *b)
{
    uint8_t exponent[BYTES + 1];
    self r;

    SELF(add)(&r, a, b);
    SELF(sub)(&r, a, b);
    SELF(mul)(&r, a, b);
    SELF(neg)(&r, a);
    SELF(inv)(&r, a);
    draw_secret(exponent, sizeof exponent);
    SELF(pow)(&r, a, exponent, sizeof exponent);
}

static void questions(const self *a, const self *b)
{
    self square, r;

    SELF(sqr)(&square, a);
    SECRET(square);
    SUCCEEDS(SELF(sqrt)(&r, &square));
    EXPECT(SELF(legendre)(&square), 1);
    EXPECT(SELF(is_square)(&square), true);
    EXPECT(SELF(is_odd)(&r), false);
    EXPECT(SELF(is_zero)(a), false);
    EXPECT(SELF(equal)(a, b), false);
    SELF(select)(&r, a, b, draw_choice());
    thimble_wipe(&r, sizeof r);
}

static void hashing(void)
{
    uint8_t bytes[40];
    thimble_expander expander;
    self r[3];

    draw_secret(bytes, sizeof bytes);
    thimble_expander_begin_sha256(&expander, bytes, sizeof bytes);
    SUCCEEDS(SELF(hash_to_field)(r, 3, &expander));
}

subject SUBJECT;
void SUBJECT(void)
{
    const self a = secret_element(), b = secret_element();

    conversions(&a);
    arrays();
    hashing();
    arithmetic(&a, &b);
    questions(&a, &b);
}
