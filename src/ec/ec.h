/* The group of this translation unit, under plain names. It lies on y^2 = x^3 + a x + b over fe, where an
 * ec_point is Jacobian: (X, Y, Z) stands for (X/Z^2, Y/Z^3), and Z = 0 for the identity. Or, if
 * EC_IS_EDWARDS, it lies on a twisted Edwards curve, and an ec_point is extended (edwards/addition.h).
 *
 * Needs: fe.h, fr.h, the types ec_point and ec_affine, and EC_NAME(name). WEIERSTRASS_A and
 * WEIERSTRASS_A_IS_ZERO tell of that a, or of the one of an Edwards curve's Weierstrass form.
 */
#ifndef THIMBLE_EC_EC_H
#define THIMBLE_EC_EC_H

#include "core/yield.h"

#define X opaque[0]
#define Y opaque[1]
#define Z opaque[2]

/* A point's first two coordinates. */
#define XY_OF(p) ((ec_affine *)(p))
#define CONST_XY_OF(p) ((const ec_affine *)(p))

enum { EC_AFFINE_WORDS = 2 * FE_WORDS, EC_POINT_WORDS = sizeof(ec_point) / sizeof(uint64_t) };

/* For what lies below the table of a multiplication; and for any other work of the group. */
DEFINE_FITTED_WIPER(wipe_below_table, (EC_IS_EDWARDS ? 26 : 16) * sizeof(fe) + 512);
enum { GROUP_STACK = (EC_IS_EDWARDS ? 40 : 23) * sizeof(fe) + 832 };
DEFINE_FITTED_WIPER(wipe_group_stack, GROUP_STACK);
#define WIPE_GROUP_STACK() WIPE_STACK_WITH(wipe_group_stack)

#define EC_GENERATOR EC_NAME(generator_point)
NEARBY extern const ec_affine EC_GENERATOR;

/* The public header has these contracts. */
#define ec_identity EC_NAME(identity)
#define ec_from_affine EC_NAME(from_affine)
#define ec_to_affine EC_NAME(to_affine)
#define ec_to_affine_array EC_NAME(to_affine_array)
#define ec_add EC_NAME(add)
#define ec_add_affine EC_NAME(add_affine)
#define ec_neg EC_NAME(neg)
#define ec_double EC_NAME(double)

#define ec_double_times EC_NAME(double_times)
#define ec_add_vartime EC_NAME(add_vartime)
#define ec_add_affine_vartime EC_NAME(add_affine_vartime)
#define ec_sum_of_few EC_NAME(sum_of_few)
#define ec_sum_of_few_vartime EC_NAME(sum_of_few_vartime)

void ec_double_times(ec_point *r, size_t times);

/* r = a + b, wherever ec_add is right; and on a Weierstrass curve, r = a + b or a - b. */
void ec_add_vartime(ec_point *r, const ec_point *a, const ec_point *b);
void ec_add_affine_vartime(ec_point *r, const ec_point *a, const ec_affine *b, bool subtract);

/* The rest of a hash, from the coefficients of its one or two field elements, which it wipes. */
void EC_NAME(map_to_subgroup)(ec_point *out, fp *u, size_t count);

/* The same for n <= MAPPED_PAIRS pairs of public elements, whose roots share lanes, but without clearing the
 * cofactor. Only groups with the simplified SWU map have it. */
enum { MAPPED_PAIRS = CEIL_DIV(INVERSE_ROOTS, 2) };
void EC_NAME(map_pairs_to_curve)(ec_point *out, const fp *u, size_t n);

/* r = the sum of [k[i]]points[i] over a few points of the subgroup, which share their doublings. */
enum { EC_FEW = 4, EC_FEW_VARTIME = 8 };
NEARBY void ec_sum_of_few(ec_point *r, const ec_affine *points, const fr *k, size_t n);
NEARBY void ec_sum_of_few_vartime(ec_point *r, const ec_affine *points, const fr *k, size_t n);

static inline ct_mask ec_affine_is_identity(const ec_affine *p)
{
    return fe_is_zero(&p->x) & (EC_IS_EDWARDS ? fp_equal((const fp *)&p->y, &FP_ONE) : fe_is_zero(&p->y));
}

/* A compressed point keeps one coordinate, and the sign of this other one. */
#if EC_IS_EDWARDS
typedef ec_point extended;
#define SIGNED x
#else
#define SIGNED y
#endif

/* r = x^3 + a x + b; r is not x. */
static inline void weierstrass_right_side(fe *r, const fe *x, const fe *b)
{
    fe_sqr(r, x);
    if (!WEIERSTRASS_A_IS_ZERO)
        fe_add(r, r, &WEIERSTRASS_A);
    fe_mul(r, r, x);
    fe_add(r, r, b);
}

/* r += a zz^2: a tangent's rise, from its 3 x^2, where x stands for x/zz. */
static inline void add_a_to_rise(fe *r, const fe *zz)
{
    fe t;

    if (WEIERSTRASS_A_IS_ZERO)
        return;
    fe_sqr(&t, zz);
    fe_mul(&t, &t, &WEIERSTRASS_A);
    fe_add(r, r, &t);
}

/* False for the point that a failure leaves. */
static inline ct_mask ec_affine_is_valid(const ec_affine *p)
{
    return fe_is_reduced(&p->x) & fe_is_reduced(&p->y);
}

static inline void ec_affine_select(ec_affine *r, const ec_affine *a, const ec_affine *b, ct_mask mask)
{
    words_select((uint64_t *)r, (const uint64_t *)a, (const uint64_t *)b, mask, EC_AFFINE_WORDS);
}

static inline void ec_affine_invalidate(ec_affine *r)
{
    memset(r, 0xFF, sizeof *r);
}

static inline void ec_select(ec_point *r, const ec_point *a, const ec_point *b, ct_mask mask)
{
    words_select((uint64_t *)r, (const uint64_t *)a, (const uint64_t *)b, mask, EC_POINT_WORDS);
}

/* Give equal points equal bytes. */
static inline void ec_normalise(ec_point *r)
{
    ec_affine p;

    ec_to_affine(&p, r);
    ec_from_affine(r, &p);
}

#endif
