/* The steps of a Miller loop on the twist, and the lines that they follow. The formulas are those of section
 * 7.1.1 of "The Arithmetic of Pairing-Based Proof Systems", corrected and scaled to need no halving.
 *
 * Needs: G2's ec.h, TWIST_3B and TWIST_3B_SMALL.
 * Costs count products (M) and squarings (S) in fe.
 */

/* r = 3b a for the twist's b. If TWIST_3B_SMALL is not zero, 3b is that in Fp, and that times xi in an
 * extension. */
static void twist_mul_3b(fe *r, const fe *a)
{
    fe t = *a;

    if (TWIST_3B_SMALL == 0) {
        fe_mul(r, a, &TWIST_3B);
        return;
    }
    if (FE_DEGREE > 1)
        fe_mul_xi(&t, a);
    fe_mul_small(r, &t, TWIST_3B_SMALL);
}

/* Homogeneous coordinates: (x/z, y/z). */
typedef struct {
    fe x, y, z;
} twist_point;

static void twist_start(twist_point *t, const ec_affine *q)
{
    t->x = q->x;
    t->y = q->y;
    fe_set_one(&t->z);
}

/* At a point P of G1, the line's value is y_factor y_P - x_factor x_P + constant, with a power of w on each.
 */
typedef struct {
    fe y_factor, x_factor, constant;
} line;

/* With e = 3b z^2 and h = 2yz:
 *   x' = 2xy (y^2 - 3e),  y' = (y^2 + 3e)^2 - 12 e^2,  z' = 4 y^2 h;  the tangent is (h, 3x^2, y^2 - e)
 * Cost: 3M + 6S and a product by 3b. */
static void double_step(line *l, twist_point *t)
{
    fe yy, zz, e, e3, xy, u;

    YIELD();
    fe_sqr(&yy, &t->y);
    fe_sqr(&zz, &t->z);
    fe_add(&u, &t->y, &t->z);
    fe_sqr(&l->y_factor, &u);
    twist_mul_3b(&e, &zz);
    fe_add(&zz, &zz, &yy);
    fe_sqr(&u, &t->x);
    fe_sub(&l->y_factor, &l->y_factor, &zz);
    fe_sub(&l->constant, &yy, &e);
    fe_mul_small(&l->x_factor, &u, 3);

    fe_double(&u, &t->y);
    fe_mul(&xy, &t->x, &u);
    fe_mul_small(&u, &yy, 4);
    fe_mul(&t->z, &u, &l->y_factor);
    fe_double(&u, &e);
    fe_add(&e3, &u, &e);
    fe_sqr(&e, &u);
    fe_sub(&u, &yy, &e3);
    fe_mul(&t->x, &xy, &u);
    fe_add(&u, &yy, &e3);
    fe_mul_small(&e3, &e, 3);
    fe_sqr(&t->y, &u);
    fe_sub(&t->y, &t->y, &e3);
}

/* The chord through t and q is (run, rise, rise x_q - run y_q), for run = x - x_q z and rise = y - y_q z. */
static void chord(line *l, const twist_point *t, const ec_affine *q)
{
    fe_mul(&l->y_factor, &q->x, &t->z);
    fe_mul(&l->x_factor, &q->y, &t->z);
    fe_sub(&l->y_factor, &t->x, &l->y_factor);
    fe_sub(&l->x_factor, &t->y, &l->x_factor);
    fe_mul_diff(&l->constant, &l->x_factor, &q->x, &l->y_factor, &q->y);
}

/* t += q, for t != +-q; the last step of a loop leaves t alone. With g = x run^2 and h = run^3 + z rise^2 -
 * 2g: x' = run h,  y' = rise (g - h) - y run^3,  z' = z run^3 Cost: 11M + 2S. */
static void add_step(line *l, twist_point *t, const ec_affine *q, bool is_last)
{
    const fe *run = &l->y_factor, *rise = &l->x_factor;
    fe cube, g, h;

    YIELD();
    chord(l, t, q);
    if (is_last)
        return;
    fe_sqr(&g, run);
    fe_sqr(&h, rise);
    fe_mul(&cube, &g, run);
    fe_mul(&g, &g, &t->x);
    fe_mul(&h, &h, &t->z);
    fe_add(&h, &h, &cube);
    fe_sub(&h, &h, &g);
    fe_sub(&h, &h, &g);
    fe_mul(&t->x, run, &h);
    fe_sub(&g, &g, &h);
    fe_mul_diff(&t->y, rise, &g, &cube, &t->y);
    fe_mul(&t->z, &t->z, &cube);
}
