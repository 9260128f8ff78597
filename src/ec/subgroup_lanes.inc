/* The membership test of subgroup.inc, on lanes.
 *
 * Addition here only follows chords. Given equal points or the identity it yields (0, 0, 0), which every
 * later step preserves; all else comes out right, and the identity then has X != 0. So a lane that ends with
 * Z = 0 and X != 0 holds a member, and the caller decides the others one at a time. docs/subgroup-checks.md
 * has the cases.
 *
 * Needs: endomorphism.h, lanes.h and EC_SUBGROUP_TEST.
 */
#include "ec/scan.h"

/* Jacobian points, entered. */
typedef struct {
    lanes x, y, z;
    bool z_is_one;
    const ec_affine *const *source; /* all that the test's input holds: the point of each lane */
} element;

static void element_identity(element *r)
{
    lanes_set_one(&r->x);
    r->y = r->x;
    lanes_set_zero(&r->z);
    r->z_is_one = false;
}

static void element_image(element *r, const element *a, unsigned power)
{
    ec_affine images[LANES];
    const void *places[LANES];

    for (size_t i = 0; i < LANES; i++) {
        ec_affine_image(&images[i], a->source[i], power);
        places[i] = &images[i];
    }
    lanes_load(&r->x, places, offsetof(ec_affine, x));
    lanes_load(&r->y, places, offsetof(ec_affine, y));
    lanes_enter(&r->x, &r->x);
    lanes_enter(&r->y, &r->y);
    lanes_set_one(&r->z);
    r->z_is_one = true;
}

static void element_neg(element *r, const element *a)
{
    lanes zero;

    lanes_set_zero(&zero);
    *r = *a;
    lanes_sub(&r->y, &zero, &r->y);
}

/*   L = 3 X^2,  T = 4 X Y^2,  X' = L^2 - 2T,  Y' = L (T - X') - 8 Y^4,  Z' = 2 Y Z
 * Valid for every point. Cost: 5M + 2S. */
static void element_double(element *r, const element *a)
{
    lanes xx, yy, t, u;
    lanes_loose l, twice;

    lanes_add_loose(&twice, &a->y, &a->y);
    lanes_sqr(&xx, &a->x.loose);
    lanes_mul(&yy, &twice, &a->y.loose); /* 2 Y^2 */
    lanes_mul(&r->z, &twice, &a->z.loose);
    lanes_add(&u, &xx, &xx);
    lanes_add_loose(&twice, &yy, &yy);
    lanes_add_loose(&l, &u, &xx);
    lanes_mul(&t, &a->x.loose, &twice); /* the last read of a */
    lanes_sqr(&r->x, &l);
    lanes_add(&u, &t, &t);
    lanes_sub(&r->x, &r->x, &u);
    lanes_mul(&u, &yy.loose, &twice);
    lanes_sub_loose(&twice, &t, &r->x);
    lanes_mul(&r->y, &l, &twice);
    lanes_sub(&r->y, &r->y, &u);
    r->z_is_one = false;
}

/* The X and Y that a would have if its Z were multiplied by that of `other`. */
static void rescale_by(lanes *x, lanes *y, const element *a, const element *other)
{
    lanes power;

    if (other->z_is_one) {
        *x = a->x;
        *y = a->y;
        return;
    }
    lanes_sqr(&power, &other->z.loose);
    lanes_mul(x, &a->x.loose, &power.loose);
    lanes_mul(&power, &power.loose, &other->z.loose);
    lanes_mul(y, &a->y.loose, &power.loose);
}

/* The chord of follow_line in weierstrass.inc. Cost: 12M + 4S, or 8M + 3S if b has Z = 1. */
static void element_add(element *r, const element *a, const element *b)
{
    lanes x, y, v, cube;
    lanes_loose rise, run;

    rescale_by(&x, &y, a, b);
    rescale_by(&v, &cube, b, a);
    lanes_sub_loose(&run, &v, &x);
    lanes_sub_loose(&rise, &cube, &y);
    if (!b->z_is_one)
        lanes_mul(&v, &a->z.loose, &b->z.loose);
    lanes_mul(&r->z, b->z_is_one ? &a->z.loose : &v.loose, &run);
    lanes_sqr(&v, &run);
    lanes_sqr(&r->x, &rise);
    lanes_mul(&cube, &v.loose, &run);
    lanes_mul(&v, &v.loose, &x.loose);
    lanes_mul(&y, &y.loose, &cube.loose);
    lanes_sub(&r->x, &r->x, &cube);
    lanes_sub(&r->x, &r->x, &v);
    lanes_sub(&r->x, &r->x, &v);
    lanes_sub_loose(&run, &v, &r->x);
    lanes_mul(&r->y, &rise, &run);
    lanes_sub(&r->y, &r->y, &y);
    r->z_is_one = false;
}

#define ELEMENT_HAS_OWN_CHAINS
#include "ec/seed.inc"

/* (X, Y) is an affine point of y^2 = x^3 + b Z^6, and no formula depends on b. Multiplying it there makes the
 * additions cheaper, and a product by Z brings the result back. */
static void element_mul_chain(element *r, const element *a, unsigned index)
{
    const lanes z = a->z;

    *r = *a;
    lanes_set_one(&r->z);
    r->z_is_one = true;
    element_mul_digits(r, r, &CHAINS[index], 0);
    lanes_mul(&r->z, &r->z.loose, &z.loose);
    r->z_is_one = false;
}

/* Of 1 <= count <= LANES points. */
static lanes_mask sure_members_vartime(const ec_affine *points, size_t count)
{
    const ec_affine *source[LANES];
    lanes_mask identities = 0;
    element t;

    for (size_t i = 0; i < LANES; i++) {
        source[i] = &points[MIN(i, count - 1)];
        identities |= (lanes_mask)ct_to_bool(ec_affine_is_identity(source[i])) << i;
    }
    if (identities == ALL_LANES)
        return ALL_LANES;
    t.source = source;
    element_polynomial(&t, &t, EC_SUBGROUP_TEST, COUNT_OF(EC_SUBGROUP_TEST));
    return identities | (lanes_is_zero(&t.z) & ~lanes_is_zero(&t.x));
}

#include "ec/count_members.inc"
