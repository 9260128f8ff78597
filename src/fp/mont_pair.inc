/* The C twins of the kernels on pairs, made of the twins on single values. Part of mont.inc. */

enum { WIDE_WORDS = 2 * WORDS };

void MONT_TWIN(pair_add)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    MONT_TWIN(add)(r, a, b, m);
    MONT_TWIN(add)(r + WORDS, a + WORDS, b + WORDS, m);
}

void MONT_TWIN(pair_sub)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    MONT_TWIN(sub)(r, a, b, m);
    MONT_TWIN(sub)(r + WORDS, a + WORDS, b + WORDS, m);
}

void MONT_TWIN(pair_wide_add)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    MONT_TWIN(wide_add)(r, a, b, m);
    MONT_TWIN(wide_add)(r + WIDE_WORDS, a + WIDE_WORDS, b + WIDE_WORDS, m);
}

void MONT_TWIN(pair_wide_sub)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    MONT_TWIN(wide_sub)(r, a, b, m);
    MONT_TWIN(wide_sub)(r + WIDE_WORDS, a + WIDE_WORDS, b + WIDE_WORDS, m);
}

/* Karatsuba: (a0 b0 - a1 b1) + ((a0 + a1)(b0 + b1) - a0 b0 - a1 b1) u. */
void MONT_TWIN(complex_mul_wide)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    uint64_t t[WIDE_WORDS];

    MONT_TWIN(add)(t, a, a + WORDS, m);
    MONT_TWIN(add)(t + WORDS, b, b + WORDS, m);
    MONT_TWIN(mul_wide)(r + WIDE_WORDS, t, t + WORDS, m);
    MONT_TWIN(mul_wide)(r, a, b, m);
    MONT_TWIN(mul_wide)(t, a + WORDS, b + WORDS, m);
    MONT_TWIN(wide_sub)(r + WIDE_WORDS, r + WIDE_WORDS, r, m);
    MONT_TWIN(wide_sub)(r + WIDE_WORDS, r + WIDE_WORDS, t, m);
    MONT_TWIN(wide_sub)(r, r, t, m);
}

/* (a0 + a1)(a0 - a1) + 2 a0 a1 u. */
void MONT_TWIN(complex_sqr_wide)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    uint64_t s[WORDS], t[WORDS];

    MONT_TWIN(butterfly)(s, t, a, a + WORDS, m);
    MONT_TWIN(mul_wide)(r, s, t, m);
    MONT_TWIN(add)(t, a, a, m);
    MONT_TWIN(mul_wide)(r + WIDE_WORDS, t, a + WORDS, m);
}

/* (a0 b0 + c (p - a1) b1) + (a0 b1 + a1 b0) u. */
void MONT_TWIN(quadratic_mul_wide)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    uint64_t negated[WORDS] = {0}, turned[WORDS] = {0};

    MONT_TWIN(sub)(negated, negated, a + WORDS, m);
    words_mul_add(turned, WORDS, negated, WORDS, &m[WORDS + 1], 1);
    MONT_TWIN(mul_sum_wide)(r, a, b, turned, b + WORDS, m);
    MONT_TWIN(mul_sum_wide)(r + WIDE_WORDS, a, b + WORDS, a + WORDS, b, m);
}

void MONT_TWIN(quadratic_sqr_wide)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    MONT_TWIN(quadratic_mul_wide)(r, a, a, m);
}

static void reduce_pair(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    MONT_TWIN(reduce)(r, a, m);
    MONT_TWIN(reduce)(r + WORDS, a + WIDE_WORDS, m);
}

void MONT_TWIN(complex_mul)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    uint64_t t[2 * WIDE_WORDS];

    MONT_TWIN(complex_mul_wide)(t, a, b, m);
    reduce_pair(r, t, m);
}

void MONT_TWIN(complex_sqr)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    uint64_t t[2 * WIDE_WORDS];

    MONT_TWIN(complex_sqr_wide)(t, a, m);
    reduce_pair(r, t, m);
}

void MONT_TWIN(quadratic_mul)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    uint64_t t[2 * WIDE_WORDS];

    MONT_TWIN(quadratic_mul_wide)(t, a, b, m);
    reduce_pair(r, t, m);
}

void MONT_TWIN(quadratic_sqr)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    uint64_t t[2 * WIDE_WORDS];

    MONT_TWIN(quadratic_sqr_wide)(t, a, m);
    reduce_pair(r, t, m);
}
