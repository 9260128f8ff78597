/* The group law of a twisted Edwards curve. The same formulas add and double every pair of points if a is a
 * square and d is not. Otherwise they fail where p + q or p - q lies at infinity, which never happens in a
 * doubling, nor in the subgroup plus (0, -1).
 *
 * Needs: ec.h; EDWARDS_A, which is also the integer EDWARDS_SMALL_A unless that is 0; EDWARDS_D; and
 * EDWARDS_FACTOR, which is 2d for a = -1 and otherwise d. Costs count products (M) and squarings (S).
 */
#include "ec/edwards/addition.h"
#include "ec/edwards/law.h"

/* A product by a has two steps, so that other work can stand between them. The first gives x times a, or
 * times -a where that is small and positive, in `room` unless it is x itself. */
static const fe *times_size_of_a(fe *room, const fe *x)
{
    if (EDWARDS_SMALL_A == 0)
        fe_mul(room, x, &EDWARDS_A);
    else if (EDWARDS_SMALL_A != -1)
        fe_mul_small(room, x, EDWARDS_SMALL_A < 0 ? -EDWARDS_SMALL_A : EDWARDS_SMALL_A);
    return EDWARDS_SMALL_A == -1 ? x : room;
}

/* The second takes that, and gives plus = y + a x and minus = y - a x; plus may be NULL. */
static void add_and_subtract(fe *plus, fe *minus, const fe *y, const fe *product)
{
    if (!plus)
        (EDWARDS_SMALL_A < 0 ? fe_add : fe_sub)(minus, y, product);
    else
        fp_butterfly(EDWARDS_SMALL_A < 0 ? minus : plus, EDWARDS_SMALL_A < 0 ? plus : minus, y, product);
}

void ec_identity(ec_point *out)
{
    extended_identity(out);
}

/* A failed formula leaves Z = 0, which must equal nothing. */
bool EC_NAME(is_identity)(const ec_point *p)
{
    return ct_to_bool(fe_is_zero(&p->X) & fe_equal(&p->Y, &p->Z) & ~fe_is_zero(&p->Z));
}

void ec_neg(ec_point *out, const ec_point *p)
{
    *out = *p;
    fe_neg(&out->X, &out->X);
    fe_neg(&out->XY, &out->XY);
}

void ec_from_affine(ec_point *out, const ec_affine *p)
{
    const ec_affine q = *p;

    fe_mul(&out->XY, &q.x, &q.y); /* first, or Clang joins the copies in a memmove, which firmware may lack */
    out->X = q.x;
    out->Y = q.y;
    fe_set_one(&out->Z);
}

/* r = (x z, y z) */
static void rescale(ec_affine *r, const fe *x, const fe *y, const fe *z)
{
    fe_mul(&r->x, x, z);
    fe_mul(&r->y, y, z);
}

bool EC_NAME(equal)(const ec_point *a, const ec_point *b)
{
    ec_affine p, q;

    rescale(&p, &a->X, &a->Y, &b->Z);
    rescale(&q, &b->X, &b->Y, &a->Z);
    return ct_to_bool(fe_equal(&p.x, &q.x) & fe_equal(&p.y, &q.y) & ~fe_is_zero(&a->Z) & ~fe_is_zero(&b->Z));
}

/* With g = Y^2 + a X^2:  x' = 2XY / g,  y' = (Y^2 - a X^2) / (2 Z^2 - g). It reads no T. Cost: 5M + 3S. */
static void double_point(ec_point *r, const ec_point *p, bool with_t)
{
    fe xx, yy, e, f, g, h;

    YIELD();
    fe_sqr(&xx, &p->X);
    fe_sqr(&yy, &p->Y);

    const fe *product = times_size_of_a(&e, &xx);
    fe_sqr(&f, &p->Z);
    add_and_subtract(&g, &h, &yy, product);
    fe_double(&f, &f);
    fe_mul(&e, &p->X, &p->Y);
    fe_sub(&f, &f, &g);
    fe_double(&e, &e);
    from_fractions(r, &e, &g, &h, &f, with_t);
}

void ec_double(ec_point *out, const ec_point *p)
{
    double_point(out, p, true);
}

void ec_double_times(ec_point *r, size_t times)
{
    for (; times > 0; times--)
        double_point(r, r, times == 1);
}

/* A point that is ready to be added has its T multiplied by EDWARDS_FACTOR. */
static void make_addend(ec_point *r, const ec_point *p)
{
    *r = *p;
    fe_mul(&r->XY, &r->XY, &EDWARDS_FACTOR);
}

/* With c = d T T_q:  x' = (X Y_q + Y X_q) / (Z Z_q + c),  y' = (Y Y_q - a X X_q) / (Z Z_q - c)
 * Cost: 8M for a = -1, and otherwise 9M. */
static void add_addend(ec_point *r, const ec_point *p, const ec_point *q, bool with_t)
{
    fe c, zz, xx, yy, e, h;

    YIELD();
    fe_mul(&c, &p->XY, &q->XY);
    fe_mul(&zz, &p->Z, &q->Z);
    if (EDWARDS_SMALL_A == -1) {
        fp_butterfly(&e, &h, &q->Y, &q->X);
        fe_double(&zz, &zz);
        add_where_a_is_minus_one(r, p, &h, &e, &c, &zz, false, with_t);
        return;
    }
    fe_mul(&xx, &p->X, &q->X);
    fe_add(&e, &p->X, &p->Y);
    fe_add(&h, &q->X, &q->Y);
    fe_mul(&e, &e, &h);

    const fe *product = times_size_of_a(&h, &xx);
    fe_mul(&yy, &p->Y, &q->Y);
    fp_butterfly(&zz, &c, &zz, &c);
    fe_sub(&e, &e, &xx);
    add_and_subtract(NULL, &h, &yy, product);
    fe_sub(&e, &e, &yy);
    from_fractions(r, &e, &zz, &h, &c, with_t);
}

void ec_add(ec_point *out, const ec_point *a, const ec_point *b)
{
    ec_point addend;

    make_addend(&addend, b);
    add_addend(out, a, &addend, true);
}

void ec_add_affine(ec_point *out, const ec_point *a, const ec_affine *b)
{
    ec_point lifted;

    ec_from_affine(&lifted, b);
    ec_add(out, a, &lifted);
}

void EC_NAME(store_addend)(stored_addend *r, const ec_affine *p)
{
    ec_point addend;

    ec_from_affine(&addend, p);
    make_addend(&addend, &addend);
    *r = (stored_addend){addend.X, addend.Y, addend.XY};
}

void EC_NAME(add_stored)(ec_point *r, const stored_addend *q, bool subtract)
{
    ec_point addend = {{q->x, q->y, FP_ONE, q->product}};

    if (subtract)
        ec_neg(&addend, &addend);
    add_addend(r, r, &addend, true);
}

/* There is no special case to skip. */
void ec_add_vartime(ec_point *r, const ec_point *a, const ec_point *b)
{
    ec_add(r, a, b);
}

void EC_NAME(equation_at)(fe *above, fe *below, const fe *x)
{
    fe xx;

    fe_sqr(&xx, x);
    add_and_subtract(NULL, above, &FP_ONE, times_size_of_a(below, &xx));
    fe_mul(below, &xx, &EDWARDS_D);
    fe_sub(below, &FP_ONE, below);
}

/* The two sides of x^2 (a - d y^2) = 1 - y^2, without x^2. */
static void sides_of_equation(fe *factor, fe *right, const fe *y)
{
    fe yy;

    fe_sqr(&yy, y);
    fe_mul(factor, &yy, &EDWARDS_D);
    fe_sub(factor, &EDWARDS_A, factor);
    fe_sub(right, &FP_ONE, &yy);
}

static ct_mask meets_equation(const ec_affine *p)
{
    fe left, right, xx;

    sides_of_equation(&left, &right, &p->y);
    fe_sqr(&xx, &p->x);
    fe_mul(&left, &left, &xx);
    return fe_equal(&left, &right);
}

/* The x^2 of n points from their y alone. A y that only points at infinity have gives zero. */
static void squares_of_missing_coordinates(fe *r, const ec_affine *p, size_t n)
{
    fe factor, right;

    for (size_t i = 0; i < n; i++)
        sides_of_equation(&r[i], &right, &p[i].y);
    if (n == 1)
        fe_inv(r, r);
    else
        FP_NAME(inv_array)(r, r, n);
    for (size_t i = 0; i < n; i++) {
        sides_of_equation(&factor, &right, &p[i].y);
        fe_mul(&r[i], &r[i], &right);
    }
}
