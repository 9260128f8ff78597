/* r = a^(2x (6x^2 + 3x + 1)(p^4 - p^2 + 1)/r), after Fuentes-Castaneda, Knapp and Rodriguez-Henriquez,
 * "Faster Hashing to G2". With c = 12x^3 + 6x^2 + 6x and d = c - 2x, the exponent is
 *
 *   (c + 6x^2 + 1) + d p + c p^2 + (d - 1) p^3
 *
 * Needs: gt_powers.inc. r is not a.
 */

enum { HARD_PART_VALUES = 3 };

static void hard_part(fe6 *r, const fe6 *a)
{
    fe6 c, d, t;

    cyclotomic_pow(&d, a, CHAIN_X);
    cyclotomic_sqr(&d, &d); /* 2x */
    cyclotomic_sqr(&c, &d);
    fe6_mul(&c, &c, &d);            /* 6x */
    cyclotomic_pow(r, &c, CHAIN_X); /* 6x^2 */
    fe6_mul(&c, &c, r);
    cyclotomic_sqr(&t, r);
    cyclotomic_pow(&t, &t, CHAIN_X); /* 12x^3 */
    fe6_mul(&c, &c, &t);
    fe6_conjugate(&d, &d);
    fe6_mul(&d, &d, &c);

    fe6_mul(r, r, &c);
    fe6_mul(r, r, a);
    fe6_frobenius(&t, &d, 1);
    fe6_mul(r, r, &t);
    fe6_frobenius(&t, &c, 2);
    fe6_mul(r, r, &t);
    fe6_conjugate(&t, a);
    fe6_mul(&t, &t, &d);
    fe6_frobenius(&t, &t, 3);
    fe6_mul(r, r, &t);
}
