/* Inverses and square roots in a quadratic extension fe[u] of fe.
 *
 * Needs: fe.h; the type quadratic; QUADRATIC_NAME(name); norm_of, which gives a0^2 - u^2 a1^2; and
 * twisted_root and twisted_roots, which are like fe_sqrt and fe_sqrt_array, but give a root of t / u^2 for a
 * non-square t. The first also gives the root's inverse.
 */

void QUADRATIC_NAME(inv)(quadratic *r, const quadratic *a)
{
    fe norm;

    norm_of(&norm, a);
    fe_inv(&norm, &norm);
    fe_mul(&r->c[0], &a->c[0], &norm);
    fe_neg(&norm, &norm);
    fe_mul(&r->c[1], &a->c[1], &norm);
}

/* a is a square exactly when its norm s^2 is. Then t = (a0 + s)/2 is either x0^2 or u^2 x1^2 for a root x,
 * and 2 x0 x1 = a1 gives the other coefficient. Cost: two square roots in fe.
 *
 * This step turns s into t. */
static void square_of_coefficient(fe *t, const quadratic *a)
{
    fe_add(t, t, &a->c[0]);
    fe_halve(t, t);
    fe_select(t, t, &a->c[0], fe_is_zero(t)); /* s = -a0, and so a1 = 0: take -s */
}

/* This one takes the coefficient that was found as a root of t, and its inverse. */
static void complete_root(quadratic *r, const quadratic *a, const fe *found, const fe *inverse,
                          ct_mask found_real)
{
    fe other;

    fe_halve(&other, inverse);
    fe_mul(&other, &other, &a->c[1]);
    fe_select(&r->c[0], &other, found, found_real);
    fe_select(&r->c[1], found, &other, found_real);
}

ct_mask QUADRATIC_NAME(sqrt)(quadratic *r, const quadratic *a)
{
    fe t, inverse;

    norm_of(&t, a);

    const ct_mask is_square = fe_sqrt(&t, &t);
    square_of_coefficient(&t, a);

    const ct_mask found_real = twisted_root(&t, &inverse, &t);
    complete_root(r, a, &t, &inverse, found_real);
    return is_square;
}

void QUADRATIC_NAME(sqrt_array)(quadratic *r, ct_mask *is_square, const quadratic *a, size_t n,
                                lanes_engine engine)
{
    fe t[MAX_ROOTS], inverses[MAX_ROOTS];
    ct_mask found_real[MAX_ROOTS];

    memset(t, 0, sizeof t);
    for (size_t i = 0; i < n; i++)
        norm_of(&t[i], &a[i]);
    fe_sqrt_array(t, is_square, t, n, engine);
    for (size_t i = 0; i < n; i++)
        square_of_coefficient(&t[i], &a[i]);
    twisted_roots(t, found_real, t, n, engine);
    fe_inv_batch(inverses, t, n);
    for (size_t i = 0; i < n; i++)
        complete_root(&r[i], &a[i], &t[i], &inverses[i], found_real[i]);
}
