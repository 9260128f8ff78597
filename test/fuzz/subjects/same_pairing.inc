/* Pairings and GT on every back end. */
#include "compared.h"

static void prepare(void)
{
    APPEND_BYTES(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    sow();
}

static void record_gt(const SELF_TYPE *a)
{
    uint8_t bytes[sizeof *a];

    SUCCEEDS(SELF(encode)(bytes, sizeof bytes, a, THIMBLE_UNCOMPRESSED));
    RECORD(bytes);
}

static void compute(input *in)
{
    const size_t n = 1 + take_byte(in) % 2;
    OF_CURVE(g1_affine) p[2];
    OF_CURVE(g2_affine) q[2];
    OF_CURVE(g1) a;
    OF_CURVE(g2) b;
    OF_CURVE(fr) k;
    SELF_TYPE product;

    for (size_t i = 0; i < n; i++) {
        uint8_t multipliers[4];

        take_bytes(multipliers, sizeof multipliers, in);
        OF_CURVE(g1_generator)(&p[i]);
        OF_CURVE(g1_from_affine)(&a, &p[i]);
        OF_CURVE(g1_mul_bytes)(&a, &a, multipliers, 2);
        OF_CURVE(g1_to_affine)(&p[i], &a);
        OF_CURVE(g2_generator)(&q[i]);
        OF_CURVE(g2_from_affine)(&b, &q[i]);
        OF_CURVE(g2_mul_bytes)(&b, &b, multipliers + 2, 2);
        OF_CURVE(g2_to_affine)(&q[i], &b);
    }
    SUCCEEDS(OF_CURVE(pairing_product)(&product, p, q, n, &ALONE));
    record_gt(&product);
    if (in->left > 0) {
        take_fr(&k, 1, in);
        SELF(pow)(&product, &product, &k);
        record_gt(&product);
    }
}
