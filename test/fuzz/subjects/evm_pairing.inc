/* The pairing precompile, against a product of single pairings. */
#include "precompile.h"

typedef struct {
    OF_CURVE(g1_affine) p;
    OF_CURVE(g2_affine) q;
} pair;

/* So many pairs go in more than one piece. */
enum { MANY_PAIRS = 34, REPEATED = 0xFF, PAIR_BYTES = BYTES_OF(pair) };

#ifdef IS_bn254
enum { TAKES_NONE = true };
static precompile *const call = thimble_evm_bn254_pairing;
#else
enum { TAKES_NONE = false };
static precompile *const call = thimble_evm_bls12_pairing;
#endif

static void prepare(void)
{
    pair pairs[4] = {0}; /* two that cancel, and two that hold an identity */
    OF_CURVE(g2) outsider;

    for (size_t i = 0; i < 3; i++) {
        OF_CURVE(g1_generator)(&pairs[i].p);
        OF_CURVE(g2_generator)(&pairs[i + i / 2].q);
    }
    OF_CURVE(fp_neg)(&pairs[1].p.y, &pairs[1].p.y);
    for (size_t n = 1; n <= 5; n++) {
        if (n == 5) {
            OF_CURVE(g2_map_to_curve)(&outsider, &pairs[0].q.x);
            OF_CURVE(g2_to_affine)(&pairs[3].q, &outsider);
        }
        APPEND_BYTES(n == 3 ? REPEATED : 0);
        for (size_t i = 0; i < n && i < COUNT_OF(pairs); i++) {
            APPEND_WRITTEN(pairs[i].p);
            APPEND_WRITTEN(pairs[i].q);
        }
        sow();
    }
}

static bool foresee(uint8_t answer[WORD], const input *in)
{
    SELF_TYPE product, one;
    pair a;

    if (in->left % PAIR_BYTES != 0 || (in->left == 0 && !TAKES_NONE))
        return false;
    SELF(identity)(&product);
    for (const uint8_t *at = in->next; at < in->next + in->left; at += PAIR_BYTES) {
        if (!READ(a.p, at) || !READ(a.q, at + BYTES_OF(a.p)))
            return false;
        if (!OF_CURVE(g1_in_subgroup)(&a.p) || !OF_CURVE(g2_in_subgroup)(&a.q))
            return false;
        OF_CURVE(pairing)(&one, &a.p, &a.q);
        SELF(mul)(&product, &product, &one);
    }
    answer[WORD - 1] = SELF(is_identity)(&product);
    return true;
}

/* GT has prime order, so repeating the pairs keeps the answer. */
static thimble_status trial(input *in)
{
    const bool repeats = take_byte(in) == REPEATED && in->left > 0 && in->left % PAIR_BYTES == 0;
    const size_t copies = repeats ? MANY_PAIRS * PAIR_BYTES / in->left + 1 : 1;
    uint8_t answer[WORD] = {0};

    return expect_answer(call, repeated(in, copies), foresee(answer, in) ? answer : NULL, WORD);
}
