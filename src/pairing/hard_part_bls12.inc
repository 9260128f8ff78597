/* r = a^(3 (p^4 - p^2 + 1)/r) = a^((x - 1)^2 (x + p)(x^2 + p^2 - 1) + 3), after Hayashida, Hayasaka and
 * Teruya, "Efficient Final Exponentiation via Cyclotomic Structure for Pairings over Families of Elliptic
 * Curves".
 *
 * Needs: gt.inc. r is not a.
 */

/* r = a^x / a */
static void pow_seed_minus_one(fe6 *r, const fe6 *a)
{
    fe6 inverse;

    fe6_conjugate(&inverse, a);
    cyclotomic_pow_seed(r, a);
    fe6_mul(r, r, &inverse);
}

static void hard_part(fe6 *r, const fe6 *a)
{
    fe6 b, t;

    pow_seed_minus_one(&b, a);
    pow_seed_minus_one(&b, &b);

    fe6_frobenius(&t, &b, 1);
    cyclotomic_pow_seed(&b, &b);
    fe6_mul(&b, &b, &t); /* (x - 1)^2 (x + p) */

    cyclotomic_pow_seed(r, &b);
    cyclotomic_pow_seed(r, r);
    fe6_frobenius(&t, &b, 2);
    fe6_mul(r, r, &t);
    fe6_conjugate(&t, &b);
    fe6_mul(r, r, &t);

    cyclotomic_sqr(&t, a);
    fe6_mul(&t, &t, a);
    fe6_mul(r, r, &t);
    WIPE(b);
    WIPE(t);
}
