/* The vector engine's products in fe. Part of vector.h.
 *
 * product(r, a, bound, b) is lanes_mul for an a of at most `bound`.
 *
 * Needs: for Fp4, the digits LANES_LARGE of a multiple of p
 * that bounds eta times any loose value.
 */

#if FE_DEGREE == 1

static inline void product(lanes *r, const lanes_loose *a, const uint64_t bound[DIGITS], const lanes_loose *b)
{
    (void)bound;
    MONT52(mul)(r, a, b, LANES_MODULUS);
}

static inline void lanes_sqr(lanes *r, const lanes_loose *a)
{
    MONT52(sqr)(r, a, LANES_MODULUS);
}

static inline void lanes_mul_first(lanes *r, const lanes_loose *a, const lanes_loose *b, size_t used)
{
    (used > LANES / 2 ? MONT52(mul) : MONT52(mul_half))(r, a, b, LANES_MODULUS);
}

static inline void lanes_sqr_first(lanes *r, const lanes_loose *a, size_t used)
{
    (used > LANES / 2 ? MONT52(sqr) : MONT52(sqr_half))(r, a, LANES_MODULUS);
}

#else

/* r += k a without carrying, for a constant k below 256. */
static VEC_INLINE void digits_add_multiple(digits *r, const digits *a, unsigned k)
{
    UNROLL
    for (unsigned bit = 0; bit < 8; bit++) {
        EACH_DIGIT (j) {
            if (k >> bit & 1)
                r->digit[j] = vec_add(r->digit[j], vec_shift_left(a->digit[j], bit));
        }
    }
}

/* r = u^2 a without carrying. For a negative u^2 that is -u^2 (bound - a). */
static VEC_INLINE void digits_mul_u2(digits *r, const digits *a, const uint64_t bound[DIGITS])
{
    digits t;

    EACH_DIGIT (j) {
        t.digit[j] = FP2_U2 < 0 ? vec_sub(vec_broadcast(bound[j]), a->digit[j]) : a->digit[j];
        r->digit[j] = vec_broadcast(0);
    }
    digits_add_multiple(r, &t, FP2_U2_SIZE);
}

/* (a0 b0 + u^2 a1 b1) + (a0 b1 + a1 b0) u */
static inline void pair_product(digits r[2], const digits a[2], const uint64_t bound[DIGITS],
                                const digits b[2])
{
    digits real;

    digits_mul_u2(&real, &a[1], bound);
    digits_carry(&real, &real);
    MONT52(mul_sum)(&real, &a[0], &b[0], &real, &b[1], LANES_MODULUS);
    MONT52(mul_sum)(&r[1], &a[0], &b[1], &a[1], &b[0], LANES_MODULUS);
    r[0] = real;
}

#if FE_DEGREE == 2

static inline void product(lanes *r, const lanes_loose *a, const uint64_t bound[DIGITS], const lanes_loose *b)
{
    pair_product(r->loose.c, a->c, bound, b->c);
}

static inline void lanes_sqr(lanes *r, const lanes_loose *a)
{
    digits twice, turned, sum, real;

    digits_add(&twice, &a->c[0], &a->c[0]);
    digits_carry(&twice, &twice);
    digits_mul_u2(&turned, &a->c[1], LANES_4P);
    if (FP2_U2 == -1) {
        digits_add(&sum, &a->c[0], &a->c[1]);
        digits_carry(&sum, &sum);
        digits_add(&turned, &a->c[0], &turned);
        digits_carry(&turned, &turned);
        MONT52(mul)(&real, &sum, &turned, LANES_MODULUS);
    } else {
        digits_carry(&turned, &turned);
        MONT52(mul_sum)(&real, &a->c[0], &a->c[0], &turned, &a->c[1], LANES_MODULUS);
    }
    MONT52(mul)(&r->loose.c[1], &twice, &a->c[1], LANES_MODULUS);
    r->loose.c[0] = real;
}

#else

/* (a0 b0 + eta a1 b1) + (a0 b1 + a1 b0) v, for coefficients in Fp2. */
static void product(lanes *r, const lanes_loose *a, const uint64_t bound[DIGITS], const lanes_loose *b)
{
    const digits *a0 = a->c, *a1 = a->c + 2, *b0 = b->c, *b1 = b->c + 2;
    digits turned[2];
    lanes first, second;

    digits_mul_u2(&turned[0], &a1[1], bound);
    turned[1] = a1[0];
    for (size_t i = 0; i < 2; i++) {
        digits_add_multiple(&turned[i], &a1[i], FP2_XI_REAL);
        digits_carry(&turned[i], &turned[i]);
    }
    pair_product(first.loose.c, a0, bound, b0);
    pair_product(first.loose.c + 2, a0, bound, b1);
    pair_product(second.loose.c, turned, LANES_LARGE, b1);
    pair_product(second.loose.c + 2, a1, bound, b0);
    lanes_add(r, &first, &second);
}

static inline void lanes_sqr(lanes *r, const lanes_loose *a)
{
    product(r, a, LANES_4P, a);
}

#endif
#endif
