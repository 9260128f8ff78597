/* The curve's part of <thimble/evm.h>. The precompiles never fail for lack of memory. */
#include <thimble/evm.h>

enum { CALLERS = 4, WORD = 32 };

typedef struct {
    uint8_t out[256];
} state;

#ifdef IS_bn254
/* Each pair is the generators, and starts with the input of a sum and of a product. */
static uint8_t pairs[2][6 * WORD];

static void prepare(void)
{
    thimble_bn254_g2_affine q;

    thimble_bn254_g2_generator(&q);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        pairs[i][WORD - 1] = 1;
        pairs[i][2 * WORD - 1] = 2;
        SUCCEEDS(thimble_bn254_g2_encode(pairs[i] + 2 * WORD, 4 * WORD, &q, THIMBLE_UNCOMPRESSED));
    }
}

static void tour(void *memory)
{
    state *s = memory;

    WORKS(*s, thimble_evm_bn254_add(s->out, *pairs, 2 * WORD));
    WORKS(*s, thimble_evm_bn254_mul(s->out, *pairs, 3 * WORD));
    WORKS(*s, thimble_evm_bn254_pairing(s->out, *pairs, sizeof pairs));
}
#else
/* Enough terms to ask for the heap, and in G1 to check the subgroup by sums. */
enum { G1 = 128, G2 = 256, G1_TERMS = 260, G2_TERMS = 40 };

static const uint8_t ELEMENT[G2 / 2] = {[63] = 1};
static uint8_t g1_terms[G1_TERMS][G1 + WORD], g2_terms[G2_TERMS][G2 + WORD], pair[G1 + G2], g1_sum[2 * G1],
    g2_sum[2 * G2];
static uint8_t claim[3 * WORD + 96] = {[3 * WORD] = 0xC0,
                                       [3 * WORD + 48] = 0xC0}; /* about the zero polynomial */

static void prepare(void)
{
    thimble_sha256 hash;

    SUCCEEDS(thimble_evm_bls12_map_fp_to_g1(pair, ELEMENT, G1 / 2));
    SUCCEEDS(thimble_evm_bls12_map_fp2_to_g2(pair + G1, ELEMENT, G2 / 2));
    memcpy(g1_sum, pair, G1);
    memcpy(g2_sum, pair + G1, G2);
    for (size_t i = 0; i < G1_TERMS; i++) {
        memcpy(memset(g1_terms[i], (int)i, sizeof *g1_terms), pair, G1);
        memcpy(memset(g2_terms[i % G2_TERMS], (int)i, sizeof *g2_terms), pair + G1, G2);
    }
    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, claim + 3 * WORD, 48);
    thimble_sha256_end(claim, &hash);
    claim[0] = 1;
}

static void tour(void *memory)
{
    state *s = memory;

    WORKS(*s, thimble_evm_bls12_map_fp_to_g1(s->out, ELEMENT, G1 / 2));
    WORKS(*s, thimble_evm_bls12_map_fp2_to_g2(s->out, ELEMENT, G2 / 2));
    WORKS(*s, thimble_evm_bls12_g1add(s->out, g1_sum, sizeof g1_sum));
    WORKS(*s, thimble_evm_bls12_g2add(s->out, g2_sum, sizeof g2_sum));
    WORKS(*s, thimble_evm_bls12_pairing(s->out, pair, sizeof pair));
    WORKS(*s, thimble_evm_point_evaluation(s->out, claim, sizeof claim));
    ATTEMPT(*s, thimble_evm_bls12_g1msm(s->out, *g1_terms, sizeof g1_terms), false);
    ATTEMPT(*s, thimble_evm_bls12_g2msm(s->out, *g2_terms, sizeof g2_terms), false);
}
#endif
