/* r = a^(3 (q^2 - q + 1)/r), where q is p^2 on BLS12 and p^4 on BLS24. The exponent is
 *
 *   (x - 1)^2 (x + p)(x^2 + p^2 - 1) + 3,   or   (x - 1)^2 (x + p)(x^2 + p^2)(x^4 + p^4 - 1) + 3
 *
 * after Hayashida, Hayasaka and Teruya, "Efficient Final Exponentiation via Cyclotomic Structure for Pairings
 * over Families of Elliptic Curves".
 *
 * Needs: gt_powers.inc, and the chains of x and x - 1. r is not a.
 */

enum { HARD_PART_VALUES = 1 };

/* r *= a^(p^power) */
static OWN_FRAME void multiply_by_image(fe6 *r, const fe6 *a, unsigned power)
{
    fe6 image;

    fe6_frobenius(&image, a, power);
    fe6_mul(r, r, &image);
}

static void hard_part(fe6 *r, const fe6 *a)
{
    fe6 t;

    cyclotomic_pow(r, a, CHAIN_X_MINUS_1);
    cyclotomic_pow(r, r, CHAIN_X_MINUS_1);
    for (unsigned power = 1; power <= FE_DEGREE; power *= 2) {
        t = *r;
        for (unsigned i = 0; i < power; i++)
            cyclotomic_pow(r, r, CHAIN_X);
        multiply_by_image(r, &t, power);
    }
    fe6_conjugate(&t, &t);
    fe6_mul(r, r, &t);
    cyclotomic_cube(&t, a);
    fe6_mul(r, r, &t);
}
