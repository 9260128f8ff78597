/* The simplified map of Shallue, van de Woestijne and Ulas to y^2 = g(x) = x^3 + A x + B, and on by an
 * isogeny: RFC 9380, sections 6.6.2 and 6.6.3.
 *
 * Needs: inverse_root.inc, isogeny.inc, SSWU_A and SSWU_B.
 */

/* The first candidate for x is n/d = -B (s + 1) / (A s), or B / (A Z) if s = t^2 + t is zero.
 * Returns whether it is. */
static ct_mask first_candidate(fe *n, fe *d, const fe *t)
{
    fe s;

    fe_sqr(&s, t);
    fe_add(&s, &s, t);
    fe_set_one(n);
    fe_add(n, n, &s);
    fe_mul(n, n, &SSWU_B);

    const ct_mask exceptional = fe_is_zero(&s);
    fe_neg(&s, &s);
    fe_select(d, &s, &SSWU_Z, exceptional);
    fe_mul(d, d, &SSWU_A);
    return exceptional;
}

/* Returns whether g(n/d) is a square; y is a root of it if so, and otherwise of Z times it.
 * g(n/d) = top / d^3 for top = n (n^2 + A d^2) + B d^3, and its root is top / sqrt(top d^3). */
static ct_mask root_of_right_side(fe *y, const fe *n, const fe *d)
{
    fe top, cube, t;

    fe_sqr(&t, d);
    fe_mul(&cube, &t, d);
    fe_mul(&t, &t, &SSWU_A);
    fe_sqr(&top, n);
    fe_add(&top, &top, &t);
    fe_mul(&top, &top, n);
    fe_mul(&t, &cube, &SSWU_B);
    fe_add(&top, &top, &t);
    fe_mul(&t, &top, &cube);

    const ct_mask is_square = fe_inverse_root(y, &t);
    fe_mul(y, y, &top);
    return is_square;
}

/* With t = Z u^2, the second candidate is t x, and g(t x) = t^3 g(x) = (t u)^2 Z g(x). That fails for the
 * exceptional u, which is why Z should make their g(x) a square. Where it does not, they give the identity.
 */
static void map_to_isogenous(ec_point *r, const fe *u)
{
    fe t, n, d, y, other;

    fe_sqr(&t, u);
    fe_mul(&t, &t, &SSWU_Z);

    const ct_mask exceptional = first_candidate(&n, &d, &t);
    const ct_mask first = root_of_right_side(&y, &n, &d);
    fe_mul(&other, &n, &t);
    fe_select(&n, &other, &n, first);
    fe_mul(&other, &y, &t);
    fe_mul(&other, &other, u);
    fe_select(&y, &other, &y, first);
    fe_copy_sign(&y, u);

    fe_set_zero(&t);
    fe_select(&r->Z, &d, &t, exceptional & ~first);
    fe_mul(&r->X, &n, &d);
    fe_sqr(&t, &d);
    fe_mul(&t, &t, &d);
    fe_mul(&r->Y, &y, &t);
}

static void map_one(ec_point *r, const fe *u)
{
    map_to_isogenous(r, u);
    apply_isogeny(r, r);
}

/* Adding first saves an isogeny. Chords do not depend on A, so ec_add serves on the isogenous curve too,
 * except for equal points: their image is doubled instead. */
static void map_two(ec_point *r, const fe u[2])
{
    ec_point p, q;

    map_to_isogenous(&p, &u[0]);
    map_to_isogenous(&q, &u[1]);

    const ct_mask equal = ct_from_bit(EC_NAME(equal)(&p, &q));
    ec_add(&q, &p, &q);
    ec_select(&p, &q, &p, equal);
    apply_isogeny(&p, &p);
    ec_double(&q, &p);
    ec_select(r, &p, &q, equal);
}
