/* An isogeny onto the group's curve: (x, y) -> (N(x) / D(x)^2, y M(x) / D(x)^3).
 *
 * Needs: ec.h, and the coefficients of D, N and M, whose degrees are k, 2k + 1 and 3k: ISOGENY_D, ISOGENY_N
 * and ISOGENY_M. The highest comes first, and the others are negated.
 */

/* A step of Horner's rule, made homogeneous, if the polynomial has a coefficient i; power is w^i. */
static void horner_step(fe *sum, const fe *polynomial, size_t count, size_t i, const fe *x, const fe *power)
{
    if (i < count)
        fe_mul_diff(sum, sum, x, &polynomial[i], power);
}

/* With x = X/w for w = Z^2, and each polynomial multiplied by w to its degree, the image is (N, Y M, Z D).
 * The identity and the kernel therefore give the identity. Cost: (15k + 3)M + S; pairs share a reduction. */
static OWN_FRAME void apply_isogeny(ec_point *r, const ec_point *p)
{
    fe d = ISOGENY_D[0], n = ISOGENY_N[0], m = ISOGENY_M[0], w, power;

    fe_sqr(&w, &p->Z);
    power = w;
    for (size_t i = 1; i < MAX(COUNT_OF(ISOGENY_N), COUNT_OF(ISOGENY_M)); i++) {
        YIELD();
        if (i > 1)
            fe_mul(&power, &power, &w);
        horner_step(&d, ISOGENY_D, COUNT_OF(ISOGENY_D), i, &p->X, &power);
        horner_step(&n, ISOGENY_N, COUNT_OF(ISOGENY_N), i, &p->X, &power);
        horner_step(&m, ISOGENY_M, COUNT_OF(ISOGENY_M), i, &p->X, &power);
    }
    r->X = n;
    fe_mul(&r->Y, &p->Y, &m);
    fe_mul(&r->Z, &p->Z, &d);
}
