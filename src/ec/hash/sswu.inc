/* The simplified map of Shallue, van de Woestijne and Ulas to y^2 = g(x) = x^3 + A x + B, and on by an
 * isogeny: RFC 9380, sections 6.6.2 and 6.6.3.
 *
 * Needs: inverse_root.inc, isogeny.inc, SSWU_A and SSWU_B.
 */

/* With t = Z u^2, the first candidate for x is n/d, and g(n/d) = top/cube. */
typedef struct {
    fe t, n, d, top, cube;
    ct_mask exceptional;
} candidate;

/* n/d = -B (s + 1) / (A s) for s = t^2 + t, or B / (A Z) in the exceptional case s = 0. */
static void first_abscissa(candidate *c, const fe *u)
{
    fe s;

    fe_sqr(&c->t, u);
    fe_mul(&c->t, &c->t, &SSWU_Z);
    fe_sqr(&s, &c->t);
    fe_add(&s, &s, &c->t);
    c->exceptional = fe_is_zero(&s);

    fe_set_one(&c->n);
    fe_add(&c->n, &c->n, &s);
    fe_mul(&c->n, &c->n, &SSWU_B);
    fe_neg(&s, &s);
    fe_select(&c->d, &s, &SSWU_Z, c->exceptional);
    fe_mul(&c->d, &c->d, &SSWU_A);
}

/* top = n (n^2 + A d^2) + B d^3, and cube = d^3 */
static void right_side(candidate *c)
{
    fe term;

    YIELD();
    fe_sqr(&term, &c->d);
    fe_mul(&c->cube, &term, &c->d);
    fe_mul(&term, &term, &SSWU_A);
    fe_sqr(&c->top, &c->n);
    fe_add(&c->top, &c->top, &term);
    fe_mul(&c->top, &c->top, &c->n);
    fe_mul(&term, &c->cube, &SSWU_B);
    fe_add(&c->top, &c->top, &term);
}

/* y is a root of g(x) if x = n/d is an abscissa, and otherwise of Z g(x). Then t x is one, as
 * g(t x) = t^3 g(x) = (t u)^2 Z g(x). That fails for the exceptional u, which is why Z should make their x an
 * abscissa. Where it does not, they give the identity. */
static void choose_point(ec_point *r, const candidate *c, const fe *u, const fe *y, ct_mask is_abscissa)
{
    fe other;

    fe_mul(&other, &c->n, &c->t);
    fe_select(&r->X, &other, &c->n, is_abscissa);
    fe_mul(&other, y, &c->t);
    fe_mul(&other, &other, u);
    fe_select(&r->Y, &other, y, is_abscissa);
    fe_copy_sign(&r->Y, u);

    fe_mul(&r->X, &r->X, &c->d);
    fe_mul(&r->Y, &r->Y, &c->cube);
    fe_set_zero(&other);
    fe_select(&r->Z, &c->d, &other, c->exceptional & ~is_abscissa);
}

/* For count <= INVERSE_ROOTS inputs. sqrt(top/cube) = top / sqrt(top cube). */
static OWN_FRAME void map_to_isogenous(ec_point *r, const fe *u, size_t count)
{
    candidate c[INVERSE_ROOTS];
    fe y[INVERSE_ROOTS];
    ct_mask is_abscissa[INVERSE_ROOTS];

    for (size_t i = 0; i < count; i++) {
        first_abscissa(&c[i], &u[i]);
        right_side(&c[i]);
        fe_mul(&y[i], &c[i].top, &c[i].cube);
    }
    fe_inverse_roots(y, is_abscissa, y, count);
    for (size_t i = 0; i < count; i++) {
        fe_mul(&y[i], &y[i], &c[i].top);
        choose_point(&r[i], &c[i], &u[i], &y[i], is_abscissa[i]);
    }
}

static void map_one(ec_point *r, const fe *u)
{
    map_to_isogenous(r, u, 1);
    apply_isogeny(r, r);
}

/* r = the sum of the images of p[0] and p[1], which it overwrites. Adding first saves an isogeny. Chords do
 * not depend on A, so ec_add serves on the isogenous curve too, except for equal points: their image is
 * doubled instead. */
static ALWAYS_INLINE void sum_of_images(ec_point *r, ec_point p[2])
{
    const ct_mask equal = ct_from_bit(EC_NAME(equal)(&p[0], &p[1]));

    ec_add(r, &p[0], &p[1]);
    ec_select(r, r, &p[0], equal);
    apply_isogeny(r, r);
    ec_double(&p[0], r);
    ec_select(r, r, &p[0], equal);
}

/* p has room for both points of each of the n pairs. */
static ALWAYS_INLINE void map_pairs(ec_point *r, ec_point *p, const fe *u, size_t n)
{
    for (size_t i = 0; i < 2 * n; i += INVERSE_ROOTS)
        map_to_isogenous(&p[i], &u[i], MIN(2 * n - i, INVERSE_ROOTS));
    for (size_t i = 0; i < n; i++)
        sum_of_images(&r[i], &p[2 * i]);
}

enum { MAP_TWO_CLEARS = 0 };

static void map_two(ec_point *r, const fe u[2])
{
    ec_point p[2];

    map_pairs(r, p, u, 1);
}

void EC_NAME(map_pairs_to_curve)(ec_point *out, const fp *u, size_t n)
{
    ec_point p[2 * MAPPED_PAIRS];

    map_pairs(out, p, (const fe *)u, n);
}
