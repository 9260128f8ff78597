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
enum { PAIRS = 8 };

static void products(const g1_affine p[PAIRS], const g2_affine q[PAIRS])
{
    CURVE(miller) f;
    self r;

    SUCCEEDS(CURVE(pairing_product)(&r, p, q, PAIRS, threads_to_watch()));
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
    const CURVE(fr) j = secret_scalar(), k = secret_scalar();
    CURVE(g1) on_g1;
    CURVE(g2) on_g2;
    g1_affine p[PAIRS];
    g2_affine q[PAIRS], public_q;
    self a;

    CURVE(g1_mul_generator)(&on_g1, &j);
    CURVE(g2_mul_generator)(&on_g2, &k);
    CURVE(g1_to_affine)(&p[0], &on_g1);
    CURVE(g2_to_affine)(&q[0], &on_g2);
    for (size_t i = 1; i < PAIRS; i++) {
        p[i] = p[0];
        q[i] = q[0];
    }
    CURVE(g2_generator)(&public_q);
    SECRET(p);
    SECRET(q);

    products(p, q);
    with_lines(p, &public_q);
    CURVE(pairing)(&a, p, q);
    SECRET(a);
    target_group(&a);
}
