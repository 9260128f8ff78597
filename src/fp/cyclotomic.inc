/* Squaring in the cyclotomic subgroup of fe6, where the conjugate is the inverse.
 *
 * Needs: sextic.inc.
 *
 * With s = w^3 and s^2 = xi, an element is A + B w + C w^2, where A = g0 + g1 s, B = g2 + g3 s and
 * C = g4 + g5 s. Granger and Scott ("Faster Squaring in the Cyclotomic Subgroup of Sixth Degree Extensions"):
 *
 *   A' = 3 A^2 - 2 conj(A),   B' = 3 s C^2 + 2 conj(B),   C' = 3 B^2 - 2 conj(C)
 *
 * B' and C' do not depend on A, which Karabina ("Squaring in Cyclotomic Subgroups") recovers from them.
 */

#define G0 c[0].c[0]
#define G1 c[1].c[1]
#define G2 c[1].c[0]
#define G3 c[0].c[2]
#define G4 c[0].c[1]
#define G5 c[1].c[2]

#if FE_DEGREE == 1

/* (r0 + r1 s) = (a0 + a1 s)^2 = ((a0 + a1)(a0 + xi a1) - (1 + xi) t) + 2t s, with t = a0 a1. */
static void quadratic_sqr(fe *r0, fe *r1, const fe *a0, const fe *a1)
{
    fe sum, t;

    fp_add(&sum, a0, a1);
    fp_add_multiple(r0, a0, a1, FP_XI);
    fp_mul(&t, a0, a1);
    fp_mul(r0, r0, &sum);
    fp_add(r1, &t, &t);
    if (FP_XI % 2 == 0)
        fp_sub(r0, r0, &t);
    fp_add_multiple(r0, r0, r1, -(FP_XI + (FP_XI % 2 != 0)) / 2);
}

#else

/* (r0 + r1 s) = (a0 + a1 s)^2. In an extension, three squarings cost no more than two products. */
static void quadratic_sqr(fe *r0, fe *r1, const fe *a0, const fe *a1)
{
    fe_wide low, high, cross;

    fe_add(r1, a0, a1);
    fe_sqr_wide(&low, a0);
    fe_sqr_wide(&high, a1);
    fe_sqr_wide(&cross, r1);
    fe_wide_sub(&cross, &cross, &low);
    fe_wide_sub(&cross, &cross, &high);
    fe_wide_add_xi_product(&low, &low, &high);
    fe_reduce(r1, &cross);
    fe_reduce(r0, &low);
}

#endif

/* r = 3 t - 2 a, and r = 3 t + 2 a; r is not t. */
static void thrice_minus_twice(fe *r, const fe *t, const fe *a)
{
    fe_sub(r, t, a);
    fe_double(r, r);
    fe_add(r, r, t);
}

static void thrice_plus_twice(fe *r, const fe *t, const fe *a)
{
    fe_add(r, t, a);
    fe_double(r, r);
    fe_add(r, r, t);
}

/* Reads and writes B and C only. Cost: 6 squarings in fe. */
static void cyclotomic_sqr_compressed(fe6 *r, const fe6 *a)
{
    fe b0, b1, c0, c1;

    YIELD();
    quadratic_sqr(&c0, &c1, &a->G4, &a->G5);
    quadratic_sqr(&b0, &b1, &a->G2, &a->G3);
    fe_mul_xi(&c1, &c1);
    thrice_plus_twice(&r->G2, &c1, &a->G2);
    thrice_minus_twice(&r->G3, &c0, &a->G3);
    thrice_minus_twice(&r->G4, &b0, &a->G4);
    thrice_plus_twice(&r->G5, &b1, &a->G5);
}

/* Cost: 9 squarings in fe. */
static OWN_FRAME void cyclotomic_sqr(fe6 *r, const fe6 *a)
{
    fe a0, a1;

    quadratic_sqr(&a0, &a1, &a->G0, &a->G1);
    cyclotomic_sqr_compressed(r, a);
    thrice_minus_twice(&r->G0, &a0, &a->G0);
    thrice_plus_twice(&r->G1, &a1, &a->G1);
}

enum { MAX_DECOMPRESSED = 8 };

/* Recover A in each of n elements, with one inversion (Karabina's Theorem 3.1):
 *
 *   g1 = (xi g5^2 + 3 g4^2 - 2 g3) / (4 g2),  or 2 g4 g5 / g3 where g2 = 0
 *   g0 = xi (2 g1^2 + g2 g5 - 3 g3 g4) + 1
 *
 * Only 1 has g2 = g3 = 0, and there 1/0 = 0 gives the right answer. */
static MAYBE_UNUSED void cyclotomic_decompress(fe6 *a, size_t n)
{
    fe denominators[MAX_DECOMPRESSED], inverses[MAX_DECOMPRESSED], t, u;

    CHECK(n >= 1 && n <= MAX_DECOMPRESSED);
    for (size_t i = 0; i < n; i++) {
        const ct_mask special = fe_is_zero(&a[i].G2);

        fe_sqr(&t, &a[i].G4);
        thrice_minus_twice(&u, &t, &a[i].G3);
        fe_sqr(&t, &a[i].G5);
        fe_mul_xi(&t, &t);
        fe_add(&u, &u, &t);
        fe_mul(&t, &a[i].G4, &a[i].G5);
        fe_double(&t, &t);
        fe_select(&a[i].G1, &u, &t, special);
        fe_mul_small(&t, &a[i].G2, 4);
        fe_select(&denominators[i], &t, &a[i].G3, special);
    }
    fe_inv_batch(inverses, denominators, n);
    for (size_t i = 0; i < n; i++) {
        fe_mul(&a[i].G1, &a[i].G1, &inverses[i]);
        fe_mul_small(&t, &a[i].G3, 3);
        fe_mul_diff(&u, &a[i].G2, &a[i].G5, &t, &a[i].G4);
        fe_sqr(&t, &a[i].G1);
        fe_double(&t, &t);
        fe_add(&t, &t, &u);
        fe_mul_xi(&t, &t);
        fe_set_one(&u);
        fe_add(&a[i].G0, &t, &u);
    }
}
