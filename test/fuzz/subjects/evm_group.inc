/* The precompiles of one group, against its plainest functions. */
#include "group.h"
#include "precompile.h"

enum { ADD, MULTIPLY, MAP, POINT_BYTES = BYTES_OF(affine), TERM_BYTES = POINT_BYTES + WORD };

/* An MSM of this many terms checks the subgroup by sums. */
enum { MANY_TERMS = 260, REPEATED = 0xFF };

#if defined(IS_bn254)
static precompile *const calls[] = {thimble_evm_bn254_add, thimble_evm_bn254_mul};
#elif defined(IS_g1)
static precompile *const calls[] = {thimble_evm_bls12_g1add, thimble_evm_bls12_g1msm,
                                    thimble_evm_bls12_map_fp_to_g1};
#else
static precompile *const calls[] = {thimble_evm_bls12_g2add, thimble_evm_bls12_g2msm,
                                    thimble_evm_bls12_map_fp2_to_g2};
#endif

static void prepare(void)
{
    affine samples[SAMPLES];

    make_samples(samples);
    for (size_t i = 0; i < SAMPLES; i++) {
        APPEND_BYTES(ADD, 0);
        APPEND_WRITTEN(samples[i]);
        APPEND_WRITTEN(samples[1]);
        sow();
        APPEND_BYTES(MULTIPLY, i == 2 ? REPEATED : 0);
        for (size_t k = 0; k < 2; k++) {
            APPEND_WRITTEN(samples[k ? 1 : i]);
            append_noise(WORD);
        }
        sow();
    }
    APPEND_BYTES(MAP, 0);
    APPEND_WRITTEN(samples[1].x);
    sow();
}

/* bn254's pad or cut their input to one length. */
static input fitted(input in, size_t len)
{
#ifdef IS_bn254
    uint8_t *bytes = allocate(len);

    take_bytes(bytes, len, &in);
    return (input){bytes, len};
#else
    (void)len;
    return in;
#endif
}

static bool foresee_sum(point *out, input in)
{
    affine a, b;

    if (in.left != 2 * POINT_BYTES || !READ(a, in.next) || !READ(b, in.next + POINT_BYTES))
        return false;
    if (!SELF(is_on_curve)(&a) || !SELF(is_on_curve)(&b))
        return false;
    SELF(from_affine)(out, &a);
    SELF(add_affine)(out, out, &b);
    return true;
}

static bool foresee_products(point *out, input in, uint16_t copies)
{
    affine a;
    point term;

    SELF(identity)(out);
    for (size_t at = 0; at + TERM_BYTES <= in.left; at += TERM_BYTES) {
        if (!READ(a, in.next + at) || !SELF(in_subgroup)(&a))
            return false;
        SELF(from_affine)(&term, &a);
        SELF(mul_bytes)(&term, &term, in.next + at + POINT_BYTES, WORD);
        SELF(add)(out, out, &term);
    }
    SELF(mul_bytes)(out, out, (const uint8_t[]){copies >> 8, copies & 0xFF}, 2);
    return in.left > 0 && in.left % TERM_BYTES == 0;
}

static bool foresee_map(point *out, input in)
{
    coordinate u;

    if (in.left != BYTES_OF(u) || !READ(u, in.next))
        return false;
    SELF(map_to_curve)(out, &u);
    SELF(clear_cofactor)(out, out);
    return true;
}

static thimble_status trial(input *in)
{
    const size_t which = take_byte(in) % COUNT_OF(calls), terms = (in->left - 1) / TERM_BYTES;
    const bool may_repeat = take_byte(in) == REPEATED && which == MULTIPLY && COUNT_OF(calls) > MAP;
    const size_t copies =
        may_repeat && in->left > 0 && in->left % TERM_BYTES == 0 ? MANY_TERMS / terms + 1 : 1;
    affine answer;
    point p;

    const bool succeeds = which == ADD        ? foresee_sum(&p, fitted(*in, 2 * POINT_BYTES))
                          : which == MULTIPLY ? foresee_products(&p, fitted(*in, TERM_BYTES), copies)
                                              : foresee_map(&p, *in);
    if (succeeds)
        answer = affine_of(&p);
    return expect_answer(calls[which], repeated(in, copies), succeeds ? WRITTEN(answer) : NULL, POINT_BYTES);
}
