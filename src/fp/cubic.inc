/* fe3 = fe[v]/(v^3 - xi), with lazy reduction. Costs count products in fe.
 *
 * Needs: fe.h, with its wide functions.
 */
#include "core/yield.h"

typedef struct {
    fe c[3];
} fe3;

typedef struct {
    fe_wide c[3];
} fe3_wide;

static void fe3_add(fe3 *r, const fe3 *a, const fe3 *b)
{
    for (size_t i = 0; i < 3; i++)
        fe_add(&r->c[i], &a->c[i], &b->c[i]);
}

static void fe3_sub(fe3 *r, const fe3 *a, const fe3 *b)
{
    for (size_t i = 0; i < 3; i++)
        fe_sub(&r->c[i], &a->c[i], &b->c[i]);
}

static void fe3_neg(fe3 *r, const fe3 *a)
{
    for (size_t i = 0; i < 3; i++)
        fe_neg(&r->c[i], &a->c[i]);
}

/* r = a + xi b */
static void fe_add_xi(fe *r, const fe *a, const fe *b)
{
    fe wrapped;

    fe_mul_xi(&wrapped, b);
    fe_add(r, a, &wrapped);
}

/* r = a + v b; r is not b. */
static void fe3_add_v(fe3 *r, const fe3 *a, const fe3 *b)
{
    fe_add_xi(&r->c[0], &a->c[0], &b->c[2]);
    fe_add(&r->c[1], &a->c[1], &b->c[0]);
    fe_add(&r->c[2], &a->c[2], &b->c[1]);
}

static void fe3_reduce(fe3 *r, const fe3_wide *a)
{
    for (size_t i = 0; i < 3; i++)
        fe_reduce(&r->c[i], &a->c[i]);
}

/* Karatsuba's cross term: r = a0 b1 + a1 b0, given t0 = a0 b0 and t1 = a1 b1. */
static void fe_cross_wide(fe_wide *r, const fe *a0, const fe *a1, const fe *b0, const fe *b1,
                          const fe_wide *t0, const fe_wide *t1)
{
    fe a, b;

    fe_add(&a, a0, a1);
    fe_add(&b, b0, b1);
    fe_mul_wide(r, &a, &b);
    fe_wide_sub(r, r, t0);
    fe_wide_sub(r, r, t1);
}

/* Cost: 6. */
static void fe3_mul_wide(fe3_wide *r, const fe3 *a, const fe3 *b)
{
    const fe *x = a->c, *y = b->c;
    fe_wide t[3];

    YIELD();
    for (size_t i = 0; i < 3; i++)
        fe_mul_wide(&t[i], &x[i], &y[i]);
    fe_cross_wide(&r->c[1], &x[1], &x[2], &y[1], &y[2], &t[1], &t[2]);
    fe_cross_wide(&r->c[2], &x[0], &x[2], &y[0], &y[2], &t[0], &t[2]);
    fe_wide_add_xi(&r->c[0], &t[0], &r->c[1]);
    fe_cross_wide(&r->c[1], &x[0], &x[1], &y[0], &y[1], &t[0], &t[1]);
    fe_wide_add(&r->c[2], &r->c[2], &t[1]);
    fe_wide_add_xi_product(&r->c[1], &r->c[1], &t[2]);
}

/* r = a (b0 + b1 v). Cost: 5. */
static void fe3_mul_linear_wide(fe3_wide *r, const fe3 *a, const fe *b0, const fe *b1)
{
    fe_wide t;
    fe wrapped;

    YIELD();
    fe_mul_xi(&wrapped, &a->c[2]);
    fe_mul_wide(&r->c[0], &a->c[0], b0);
    fe_mul_wide(&r->c[2], &a->c[1], b1);
    fe_cross_wide(&r->c[1], &a->c[0], &a->c[1], b0, b1, &r->c[0], &r->c[2]);
    fe_mul_wide(&t, &wrapped, b1);
    fe_wide_add(&r->c[0], &r->c[0], &t);
    fe_mul_wide(&t, &a->c[2], b0);
    fe_wide_add(&r->c[2], &r->c[2], &t);
}

static void fe3_mul(fe3 *r, const fe3 *a, const fe3 *b)
{
    fe3_wide t;

    fe3_mul_wide(&t, a, b);
    fe3_reduce(r, &t);
}

/* The adjugate (a0^2 - xi a1 a2, xi a2^2 - a0 a1, a1^2 - a0 a2), over its product with a, which lies in fe.
 */
static OWN_FRAME void fe3_inv(fe3 *r, const fe3 *a)
{
    const fe *x = a->c;
    fe3 adjugate;
    fe wrapped, norm, t;

    fe_mul_xi(&wrapped, &x[2]);
    fe_mul_diff(&adjugate.c[0], &x[0], &x[0], &x[1], &wrapped);
    fe_mul_diff(&adjugate.c[1], &x[2], &wrapped, &x[0], &x[1]);
    fe_mul_diff(&adjugate.c[2], &x[1], &x[1], &x[0], &x[2]);

    fe_mul(&norm, &x[1], &adjugate.c[2]);
    fe_mul_xi(&norm, &norm);
    fe_mul(&t, &wrapped, &adjugate.c[1]);
    fe_add(&norm, &norm, &t);
    fe_mul(&t, &x[0], &adjugate.c[0]);
    fe_add(&norm, &norm, &t);
    fe_inv(&norm, &norm);
    for (size_t i = 0; i < 3; i++)
        fe_mul(&r->c[i], &adjugate.c[i], &norm);
}
