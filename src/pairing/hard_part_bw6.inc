/* The hard part on a BW6 curve: Algorithms 4.3 to 4.6 of "The Arithmetic of Pairing-Based Proof Systems",
 * corrected, and as one. They differ in the polynomial q = (x - 1) e of the inner family, where e is x - 1
 * for BLS12 and (x - 1)(x^2 + 1) for BLS24, and in the trace t modulo r. With y = p^2 - p + 1,
 *
 *   r = a^(((x + 1) q - 1) y / r)  in case 0,      r = a^((x + 1) y / r)  in case 3.
 *
 * Needs: gt_powers.inc, INNER_IS_BLS24, TRACE_CASE, and the chains of x, x - 1, x + 1, (x - 1)/3, h1 and h2.
 */

enum { HARD_PART_VALUES = 9 };

static void pow_e(fe6 *r, const fe6 *a)
{
    fe6 t;

    cyclotomic_pow(r, a, CHAIN_X_MINUS_1);
    if (INNER_IS_BLS24) {
        cyclotomic_pow(&t, r, CHAIN_X);
        cyclotomic_pow(&t, &t, CHAIN_X);
        fe6_mul(r, r, &t);
    }
}

/* r = a^q b; r is not b. */
static void pow_q_times(fe6 *r, const fe6 *a, const fe6 *b)
{
    pow_e(r, a);
    cyclotomic_pow(r, r, CHAIN_X_MINUS_1);
    fe6_mul(r, r, b);
}

/* The part of the exponent that depends on h_t and h_y. */
static void pow_cofactor(fe6 *r, const fe6 *b)
{
    fe6 c, d, e, f, g;

    cyclotomic_pow(&c, b, CHAIN_THIRD);
    pow_e(&d, &c);
    pow_q_times(&e, &d, &d);

    cyclotomic_pow(&f, &e, CHAIN_X_PLUS_1);
    fe6_conjugate(&d, &d);
    fe6_mul(&f, &f, &c);
    fe6_mul(&f, &f, &d); /* b^(-t0/3) */

    fe6_mul(&g, &f, &d);
    cyclotomic_pow(&g, &g, CHAIN_X_PLUS_1);
    fe6_mul(&g, &g, &c);
    fe6_mul(&g, &g, b); /* b^r */

    if (TRACE_CASE == 0)
        fe6_conjugate(&f, &f);
    else
        fe6_mul(&f, &f, b); /* b^(t/3), as t3 = 3 - t0 */
    cyclotomic_pow(&f, &f, CHAIN_H1);
    fe6_mul(&f, &f, &e);
    cyclotomic_cube(&f, &f);
    cyclotomic_pow(&g, &g, CHAIN_H2);
    fe6_mul(&f, &f, b);
    fe6_mul(r, &f, &g);
}

static void hard_part(fe6 *r, const fe6 *a)
{
    fe6 image, first, second;

    fe6_frobenius(&image, a, 1);

    const fe6 *raised = TRACE_CASE == 0 ? &image : a;
    pow_q_times(&first, raised, TRACE_CASE == 0 ? a : &image);
    cyclotomic_pow(&second, &first, CHAIN_X_PLUS_1);
    fe6_conjugate(&image, raised);
    fe6_mul(&second, &second, &image);
    pow_cofactor(r, &second);

    cyclotomic_cube(&first, &first);
    if (TRACE_CASE == 0)
        fe6_conjugate(&first, &first);
    fe6_mul(r, r, &first);
}
