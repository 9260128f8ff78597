/* The pairing, and the functions of GT.
 *
 * Needs: self, SELF(name), CURVE(name) and SUBJECT.
 */
#include "scalar.inc"
#include "subject.h"

typedef CURVE(g1_affine) g1_affine;
typedef CURVE(g2_affine) g2_affine;
typedef CURVE(g2_lines) g2_lines;

/* Enough to be split between threads. */
enum { PAIRS = 20 };

static void products(const g1_affine p[PAIRS], const g2_affine q[PAIRS])
{
    const thimble_exec two_threads = {.size = sizeof two_threads, .threads = 2};
    CURVE(miller) f;
    self r;

    SUCCEEDS(CURVE(pairing_product)(&r, p, q, PAIRS, &two_threads));
    EXPECT(CURVE(pairing_check)(p, q, 2, NULL), THIMBLE_ERR_VERIFY);
    SUCCEEDS(CURVE(miller_loop)(&f, p, q, 3, NULL));
    SECRET(f);
    CURVE(miller_mul)(&f, &f, &f);
    CURVE(miller_final_exp)(&r, &f);
}

static void with_lines(const g1_affine p[2], const g2_affine *public_q)
{
    g2_lines *lines;
    CURVE(miller) f;

    SUCCEEDS(CURVE(g2_lines_new)(&lines, public_q));
    const g2_lines *const both[] = {lines, lines};
    SUCCEEDS(CURVE(miller_loop_lines)(&f, p, both, 2, NULL));
    CURVE(g2_lines_free)(lines);
}

static void target_group(const self *a)
{
    const CURVE(fr) k = secret_scalar();
    uint8_t bytes[sizeof(self)];
    self r;

    SELF(inv)(&r, a);
    SELF(mul)(&r, &r, a);
    EXPECT(SELF(is_identity)(&r), true);
    SELF(pow)(&r, a, &k);
    EXPECT(SELF(equal)(&r, a), false);
    for (thimble_encoding e = THIMBLE_COMPRESSED; e <= THIMBLE_UNCOMPRESSED; e++)
        SUCCEEDS(SELF(encode)(bytes, SELF(encoded_size)(e), a, e));
}

subject SUBJECT;
void SUBJECT(void)
{
    g1_affine p[PAIRS];
    g2_affine q[PAIRS], public_q;
    self a;

    for (size_t i = 0; i < PAIRS; i++) {
        CURVE(g1_generator)(&p[i]);
        CURVE(g2_generator)(&q[i]);
    }
    public_q = q[0];
    SECRET(p);
    SECRET(q);

    products(p, q);
    with_lines(p, &public_q);
    CURVE(pairing)(&a, p, q);
    SECRET(a);
    target_group(&a);
}
