/* fe6 = fe3[w]/(w^2 - v), the field that GT lies in. Coefficient c[i].c[j] is that of w^(i + 2j).
 *
 * Needs: cubic.inc, TWIST_IS_D, and FROBENIUS[k - 1][i - 1] = xi^(i (p^k - 1)/6) for 0 < i < 6 and each power
 * k in use. Costs count products in fe.
 */

typedef struct {
    fe3 c[2];
} fe6;

enum { FE6_WORDS = 6 * FE_WORDS };

static void fe6_set_one(fe6 *r)
{
    memset(r, 0, sizeof *r);
    fe_set_one(&r->c[0].c[0]);
}

static ct_mask fe6_equal(const fe6 *a, const fe6 *b)
{
    return words_equal((const uint64_t *)a, (const uint64_t *)b, FE6_WORDS);
}

static ct_mask fe6_is_zero(const fe6 *a)
{
    return words_is_zero((const uint64_t *)a, FE6_WORDS);
}

static OWN_FRAME ct_mask fe6_is_one(const fe6 *a)
{
    fe6 one;

    fe6_set_one(&one);
    return fe6_equal(a, &one);
}

static void fe6_select(fe6 *r, const fe6 *a, const fe6 *b, ct_mask mask)
{
    words_select((uint64_t *)r, (const uint64_t *)a, (const uint64_t *)b, mask, FE6_WORDS);
}

static void fe6_conjugate(fe6 *r, const fe6 *a)
{
    r->c[0] = a->c[0];
    fe3_neg(&r->c[1], &a->c[1]);
}

/* r = a^(p^power) */
static void fe6_frobenius(fe6 *r, const fe6 *a, unsigned power)
{
    CHECK(power <= COUNT_OF(FROBENIUS));
    for (size_t i = 0; i < 6; i++) {
        fe *coefficient = &r->c[i % 2].c[i / 2];

        fe_frobenius(coefficient, &a->c[i % 2].c[i / 2], power);
        if (power > 0 && i > 0)
            fe_mul(coefficient, coefficient, &FROBENIUS[power - 1][i - 1]);
    }
}

/* Karatsuba's last step: r = (low + v high) + (sum - low - high) w. Overwrites its inputs. */
static void fe6_combine(fe6 *r, fe3_wide *low, const fe3_wide *high, fe3_wide *sum)
{
    for (size_t i = 0; i < 3; i++) {
        fe_wide_sub(&sum->c[i], &sum->c[i], &low->c[i]);
        fe_wide_sub(&sum->c[i], &sum->c[i], &high->c[i]);
    }
    fe_wide_add_xi(&low->c[0], &low->c[0], &high->c[2]);
    fe_wide_add(&low->c[1], &low->c[1], &high->c[0]);
    fe_wide_add(&low->c[2], &low->c[2], &high->c[1]);
    fe3_reduce(&r->c[1], sum);
    fe3_reduce(&r->c[0], low);
}

/* Cost: 18. */
static void fe6_mul(fe6 *r, const fe6 *a, const fe6 *b)
{
    fe3_wide sum;
    union {
        fe3 factor;
        fe3_wide product;
    } low, high;

    fe3_add(&low.factor, &a->c[0], &a->c[1]);
    fe3_add(&high.factor, &b->c[0], &b->c[1]);
    fe3_mul_wide(&sum, &low.factor, &high.factor);
    fe3_mul_wide(&low.product, &a->c[0], &b->c[0]);
    fe3_mul_wide(&high.product, &a->c[1], &b->c[1]);
    fe6_combine(r, &low.product, &high.product, &sum);
}

/* With t = a0 a1: ((a0 + a1)(a0 + v a1) - (t + v t)) + 2t w. Cost: 12. */
static OWN_FRAME void fe6_sqr(fe6 *r, const fe6 *a)
{
    fe3 t, x, y;

    fe3_add(&x, &a->c[0], &a->c[1]);
    fe3_add_v(&y, &a->c[0], &a->c[1]);
    fe3_mul(&t, &a->c[0], &a->c[1]);
    fe3_mul(&x, &x, &y);
    fe3_add_v(&y, &t, &t);
    fe3_add(&r->c[1], &t, &t);
    fe3_sub(&r->c[0], &x, &y);
}

/* (a0 - a1 w) / (a0^2 - v a1^2); zero gives zero. */
static OWN_FRAME void fe6_inv(fe6 *r, const fe6 *a)
{
    fe3 norm, negated, t;

    fe3_neg(&negated, &a->c[1]);
    fe3_mul(&norm, &a->c[0], &a->c[0]);
    fe3_mul(&t, &a->c[1], &negated);
    fe3_add_v(&norm, &norm, &t);
    fe3_inv(&norm, &norm);
    fe3_mul(&r->c[0], &a->c[0], &norm);
    fe3_mul(&r->c[1], &negated, &norm);
}

/* The shape that a line takes: with d = d0 + d1 v, it is s + d w on a D twist and d + s v w on an M twist. */
typedef struct {
    fe s, d0, d1;
} fe6_sparse;

static void fe6_from_sparse(fe6 *r, const fe6_sparse *a)
{
    memset(r, 0, sizeof *r);
    r->c[TWIST_IS_D].c[0] = a->d0;
    r->c[TWIST_IS_D].c[1] = a->d1;
    r->c[!TWIST_IS_D].c[!TWIST_IS_D] = a->s;
}

/* Cost: 13. */
static OWN_FRAME void fe6_mul_sparse(fe6 *r, const fe6 *a, const fe6_sparse *b)
{
    fe3_wide low, high, sum;
    fe3 x;
    fe t;

    fe3_add(&x, &a->c[0], &a->c[1]);
    if (TWIST_IS_D) {
        fe_add(&t, &b->s, &b->d0);
        for (size_t i = 0; i < 3; i++)
            fe_mul_wide(&low.c[i], &a->c[0].c[i], &b->s);
        fe3_mul_linear_wide(&high, &a->c[1], &b->d0, &b->d1);
        fe3_mul_linear_wide(&sum, &x, &t, &b->d1);
    } else {
        fe_mul_xi(&t, &a->c[1].c[2]);
        for (size_t i = 0; i < 3; i++)
            fe_mul_wide(&high.c[i], i > 0 ? &a->c[1].c[i - 1] : &t, &b->s);
        fe_add(&t, &b->s, &b->d1);
        fe3_mul_linear_wide(&low, &a->c[0], &b->d0, &b->d1);
        fe3_mul_linear_wide(&sum, &x, &b->d0, &t);
    }
    fe6_combine(r, &low, &high, &sum);
}

/* With e = s d' + s' d, the product is (s s' + v d d') + e w on a D twist and (d d' + xi s s') + v e w on an
 * M twist. Cost: 6. */
static OWN_FRAME void fe6_sparse_product(fe6 *r, const fe6_sparse *a, const fe6_sparse *b)
{
    fe_wide ss, d0, d1, t;
    fe *even = r->c[0].c, *e = &r->c[1].c[!TWIST_IS_D];

    fe_mul_wide(&ss, &a->s, &b->s);
    fe_mul_wide(&d0, &a->d0, &b->d0);
    fe_mul_wide(&d1, &a->d1, &b->d1);

    fe_set_zero(&r->c[1].c[TWIST_IS_D ? 2 : 0]);
    fe_cross_wide(&t, &a->s, &a->d0, &b->s, &b->d0, &ss, &d0);
    fe_reduce(&e[0], &t);
    fe_cross_wide(&t, &a->s, &a->d1, &b->s, &b->d1, &ss, &d1);
    fe_reduce(&e[1], &t);

    fe_cross_wide(&t, &a->d0, &a->d1, &b->d0, &b->d1, &d0, &d1);
    fe_reduce(&even[TWIST_IS_D ? 2 : 1], &t);
    fe_reduce(&even[TWIST_IS_D ? 1 : 2], TWIST_IS_D ? &d0 : &d1);
    fe_wide_add_xi_product(&t, TWIST_IS_D ? &ss : &d0, TWIST_IS_D ? &d1 : &ss);
    fe_reduce(&even[0], &t);
}
