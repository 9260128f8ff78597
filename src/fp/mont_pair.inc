/* The C twins of the kernels on pairs, made of those on single values. Part of mont.inc. */

/* A twin runs when the portable back end is selected, and so calls other twins. On armv7em nothing is
 * selected, and these are all that there is for pairs: they call the assembly, and the other twins link out.
 */
#ifdef __arm__
#define BASIC MONT
#define WIDE MONT_WIDE
#else
#define BASIC MONT_TWIN
#define WIDE MONT_TWIN
#endif

enum { WIDE_WORDS = 2 * WORDS };

KERNEL_ABI void MONT_TWIN(pair_add)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    BASIC(add)(r, a, b, m);
    BASIC(add)(r + WORDS, a + WORDS, b + WORDS, m);
}

KERNEL_ABI void MONT_TWIN(pair_sub)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    BASIC(sub)(r, a, b, m);
    BASIC(sub)(r + WORDS, a + WORDS, b + WORDS, m);
}

KERNEL_ABI void MONT_TWIN(pair_wide_add)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    WIDE(wide_add)(r, a, b, m);
    WIDE(wide_add)(r + WIDE_WORDS, a + WIDE_WORDS, b + WIDE_WORDS, m);
}

KERNEL_ABI void MONT_TWIN(pair_wide_sub)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    WIDE(wide_sub)(r, a, b, m);
    WIDE(wide_sub)(r + WIDE_WORDS, a + WIDE_WORDS, b + WIDE_WORDS, m);
}

/* Karatsuba: (a0 b0 - a1 b1) + ((a0 + a1)(b0 + b1) - a0 b0 - a1 b1) u. */
KERNEL_ABI void MONT_TWIN(complex_mul_wide)(uint64_t *r, const uint64_t *a, const uint64_t *b,
                                            const uint64_t *m)
{
    uint64_t t[WIDE_WORDS];

    BASIC(add)(t, a, a + WORDS, m);
    BASIC(add)(t + WORDS, b, b + WORDS, m);
    WIDE(mul_wide)(r + WIDE_WORDS, t, t + WORDS, m);
    WIDE(mul_wide)(r, a, b, m);
    WIDE(mul_wide)(t, a + WORDS, b + WORDS, m);
    WIDE(wide_sub)(r + WIDE_WORDS, r + WIDE_WORDS, r, m);
    WIDE(wide_sub)(r + WIDE_WORDS, r + WIDE_WORDS, t, m);
    WIDE(wide_sub)(r, r, t, m);
}

/* (a0 + a1)(a0 - a1) + 2 a0 a1 u. */
KERNEL_ABI void MONT_TWIN(complex_sqr_wide)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    uint64_t s[WORDS], t[WORDS];

    BASIC(butterfly)(s, t, a, a + WORDS, m);
    WIDE(mul_wide)(r, s, t, m);
    BASIC(add)(t, a, a, m);
    WIDE(mul_wide)(r + WIDE_WORDS, t, a + WORDS, m);
}

/* The helpers have KERNEL_ABI too: without it, MinGW GCC 12 crashes on their calls of the twins. */

/* r = u^2 a, for an r that starts as zero. `step` adds for a positive u^2, and subtracts for a negative one.
 */
static KERNEL_ABI void times_u2(uint64_t *r, const uint64_t *a, const uint64_t *m, mont_binary *sum,
                                mont_binary *step)
{
    const uint64_t c = m[WORDS + 1];

    for (uint64_t bit = 128; bit > 0; bit >>= 1) {
        if (c >= 2 * bit)
            sum(r, r, r, m);
        if (c & bit)
            step(r, r, a, m);
    }
}

static KERNEL_ABI void add_turned(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m,
                                  mont_binary *step)
{
    uint64_t turned[2 * WIDE_WORDS] = {0};

    times_u2(turned, b + WIDE_WORDS, m, WIDE(wide_add), step);
    memcpy(turned + WIDE_WORDS, b, WIDE_WORDS * sizeof *b);
    MONT_TWIN(pair_wide_add)(r, a, turned, m);
}

KERNEL_ABI void MONT_TWIN(negative_add_turned)(uint64_t *r, const uint64_t *a, const uint64_t *b,
                                               const uint64_t *m)
{
    add_turned(r, a, b, m, WIDE(wide_sub));
}

KERNEL_ABI void MONT_TWIN(positive_add_turned)(uint64_t *r, const uint64_t *a, const uint64_t *b,
                                               const uint64_t *m)
{
    add_turned(r, a, b, m, WIDE(wide_add));
}

/* (a0 b0 + u^2 a1 b1) + (a0 b1 + a1 b0) u */
static KERNEL_ABI void schoolbook_mul_wide(uint64_t *r, const uint64_t *a, const uint64_t *b,
                                           const uint64_t *m, mont_binary *step)
{
    uint64_t turned[WORDS] = {0};

    times_u2(turned, a + WORDS, m, BASIC(add), step);
    WIDE(mul_sum_wide)(r, a, b, turned, b + WORDS, m);
    WIDE(mul_sum_wide)(r + WIDE_WORDS, a, b + WORDS, a + WORDS, b, m);
}

KERNEL_ABI void MONT_TWIN(negative_mul_wide)(uint64_t *r, const uint64_t *a, const uint64_t *b,
                                             const uint64_t *m)
{
    schoolbook_mul_wide(r, a, b, m, BASIC(sub));
}

KERNEL_ABI void MONT_TWIN(negative_sqr_wide)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    MONT_TWIN(negative_mul_wide)(r, a, a, m);
}

KERNEL_ABI void MONT_TWIN(positive_mul_wide)(uint64_t *r, const uint64_t *a, const uint64_t *b,
                                             const uint64_t *m)
{
    schoolbook_mul_wide(r, a, b, m, BASIC(add));
}

KERNEL_ABI void MONT_TWIN(positive_sqr_wide)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    MONT_TWIN(positive_mul_wide)(r, a, a, m);
}

static KERNEL_ABI void reduce_pair(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    WIDE(reduce)(r, a, m);
    WIDE(reduce)(r + WORDS, a + WIDE_WORDS, m);
}

/* A kind's reduced product and square, from its wide ones. */
#define DEFINE_REDUCED(kind)                                                                 \
    KERNEL_ABI void MONT_TWIN(kind##_mul)(uint64_t *r, const uint64_t *a, const uint64_t *b, \
                                          const uint64_t *m)                                 \
    {                                                                                        \
        uint64_t t[2 * WIDE_WORDS];                                                          \
                                                                                             \
        MONT_TWIN(kind##_mul_wide)(t, a, b, m);                                              \
        reduce_pair(r, t, m);                                                                \
    }                                                                                        \
                                                                                             \
    KERNEL_ABI void MONT_TWIN(kind##_sqr)(uint64_t *r, const uint64_t *a, const uint64_t *m) \
    {                                                                                        \
        uint64_t t[2 * WIDE_WORDS];                                                          \
                                                                                             \
        MONT_TWIN(kind##_sqr_wide)(t, a, m);                                                 \
        reduce_pair(r, t, m);                                                                \
    }

DEFINE_REDUCED(negative)
DEFINE_REDUCED(positive)

#if !COMPACT

DEFINE_REDUCED(complex)

#else

/* Where stack is scarce, these keep one element in place of four. */

/* (a0 b0 + (-a1) b1) + (a0 b1 + a1 b0) u */
KERNEL_ABI void MONT_TWIN(complex_mul)(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *m)
{
    static const uint64_t zero[WORDS] = {0};
    uint64_t t[WORDS];

    BASIC(sub)(t, zero, a + WORDS, m);
    WIDE(mul_sum)(t, a, b, t, b + WORDS, m);
    WIDE(mul_sum)(r + WORDS, a, b + WORDS, a + WORDS, b, m);
    for (size_t i = 0; i < WORDS; i++)
        r[i] = t[i];
}

/* (a0 + a1)(a0 - a1) + 2 a0 a1 u */
KERNEL_ABI void MONT_TWIN(complex_sqr)(uint64_t *r, const uint64_t *a, const uint64_t *m)
{
    uint64_t t[WORDS];

    BASIC(mul)(t, a, a + WORDS, m);
    BASIC(butterfly)(r, r + WORDS, a, a + WORDS, m);
    BASIC(mul)(r, r, r + WORDS, m);
    BASIC(add)(r + WORDS, t, t, m);
}

#endif
