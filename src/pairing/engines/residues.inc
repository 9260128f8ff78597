/* The residue engine of a pairing (engine.h).
 *
 * Needs: G2's projective.h, and FROBENIUS_POWERS(X), which applies X to each power in use.
 */
#include "pairing/engines/engine.h"

typedef struct {
    residues c[6 * FE_DEGREE];
} fe6;

DEFINE_ENGINE_WIPER(wipe_loop, 4 * sizeof(fe6))
#define DEFINE_POWER_WIPER(name, values) DEFINE_ENGINE_WIPER(name, ((values) + 7) * sizeof(fe6))

#define fe6_enter(r, a) residues_enter((r)->c, (const fp *)(a), COUNT_OF((r)->c))
#define fe6_leave(r, a) residues_leave((fp *)(r), (a)->c, COUNT_OF((a)->c))
#define fe6_mul(r, a, b) KERNEL(mul)(r, a, b, NULL)
#define fe6_sqr(r, a) KERNEL(sqr)(r, a, NULL, NULL)
#define fe6_conjugate(r, a) KERNEL(conjugate)(r, a, NULL, NULL)
#define fe6_select(r, a, b, mask) residues_select(r, a, b, mask, sizeof(fe6))
#define fe6_lookup(r, table, count, index) residues_lookup(r, table, count, index, sizeof(fe6))

/* Compressing would save a third of the reductions, which is what the inversion at the end costs. */
static void cyclotomic_sqr(fe6 *r, const fe6 *a)
{
    KERNEL(cyclotomic_sqr)(r, a, NULL, NULL);
}

static void fe6_set_one(fe6 *r)
{
    memset(r, 0, sizeof *r);
    r->c[0] = RESIDUES_ONE;
}

static void fe6_frobenius(fe6 *r, const fe6 *a, unsigned power)
{
#define FROBENIUS(i)  \
    if (power == (i)) \
        KERNEL(frobenius_##i)(r, a, NULL, NULL);

    FROBENIUS_POWERS(FROBENIUS)
    if (power == 0 && r != a)
        *r = *a;
}

/* The other five conjugates of a, over the product of all six. That lies in fe, and is inverted on scalars. r
 * is not a. */
static NOINLINE void fe6_inv(fe6 *r, const fe6 *a)
{
    fe6 norm, others, t;
    fe divisor;

    fe6_conjugate(r, a);
    fe6_mul(&norm, a, r);
    fe6_frobenius(&others, &norm, FE_DEGREE);
    fe6_frobenius(&t, &others, FE_DEGREE);
    fe6_mul(&others, &others, &t);
    fe6_mul(&norm, &norm, &others);
    fe6_mul(r, r, &others);
    residues_leave((fp *)&divisor, norm.c, FE_DEGREE);
    fe_inv(&divisor, &divisor);
    residues_enter(norm.c, (const fp *)&divisor, FE_DEGREE); /* the rest of it is zero */
    fe6_mul(r, r, &norm);
}

typedef projective twist_point;

typedef struct {
    coordinate y_factor, x_factor, constant;
} line;

typedef struct {
    residues negated_x, y;
} site;

#define twist_start projective_from_affine
#define double_step(l, t) KERNEL(double_step)(t, t, NULL, l)

/* The sum needs what the chord does, so the last step has nothing to save. */
static void add_step(line *l, twist_point *t, const ec_affine *q, bool is_last)
{
    projective term;

    (void)is_last;
    projective_from_affine(&term, q);
    KERNEL(add_step)(t, t, &term, l);
}

static void site_enter(site *r, const g1_affine *p)
{
    g1_affine negated = *p;

    fp_neg(&negated.x, &negated.x);
    residues_enter((residues *)r, (const fp *)&negated, 2);
}

/* Lines go in one at a time. Their own product would save products, but those are cheap here. */
typedef struct {
    fe6 value;
    line trivial;
} line_product;

static void begin_product(line_product *f)
{
    fe6_set_one(&f->value);
    memset(&f->trivial, 0, sizeof f->trivial);
    f->trivial.y_factor.c[0] = RESIDUES_ONE;
}

static void multiply_by_line(line_product *f, const line *l, const site *p, ct_mask is_trivial)
{
    line value;

    KERNEL(line_value)(&value, l, p, NULL);
    residues_select(&value, &value, &f->trivial, is_trivial, sizeof value);
    KERNEL(mul_sparse)(&f->value, &f->value, &value, NULL);
}

#define settle(f) ((void)(f))
