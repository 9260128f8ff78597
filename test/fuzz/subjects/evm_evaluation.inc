/* The point evaluation precompile. Without mainnet's powers, the only true claims within reach are about
 * constant polynomials, whose proof is the identity. */
#include "group.h"
#include "precompile.h"

enum {
    AT_Z = WORD,
    AT_Y = 2 * WORD,
    AT_COMMITMENT = 3 * WORD,
    AT_PROOF = AT_COMMITMENT + 48,
    LEN = AT_PROOF + 48
};
enum { MEND_HASH = 1, MEND_COMMITMENT = 2 };

static const uint8_t IDENTITY[48] = {0xC0};

static void hash_commitment(uint8_t out[WORD], const uint8_t *claim)
{
    thimble_sha256 hash;

    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, claim + AT_COMMITMENT, 48);
    thimble_sha256_end(out, &hash);
    out[0] = 1;
}

/* Returns whether y is reduced. */
static bool commit_to_y(uint8_t out[48], const uint8_t *claim)
{
    scalar y;
    point p;

    const bool is_reduced = OF_CURVE(fr_from_bytes)(&y, claim + AT_Y, WORD) == THIMBLE_OK;
    SELF(mul_generator)(&p, &y);

    const affine a = affine_of(&p);
    SUCCEEDS(SELF(encode)(out, 48, &a, THIMBLE_COMPRESSED));
    return is_reduced;
}

static void prepare(void)
{
    uint8_t claim[LEN] = {[AT_Y] = 7, [AT_PROOF] = 0xC0};

    EXPECT(commit_to_y(claim + AT_COMMITMENT, claim));
    hash_commitment(claim, claim);
    for (uint8_t mend = 0; mend <= (MEND_HASH | MEND_COMMITMENT); mend++) {
        APPEND_BYTES(mend);
        append(claim, LEN);
        sow();
    }
}

static bool is_true(const uint8_t *claim)
{
    uint8_t hash[WORD], commitment[48];
    scalar z;

    hash_commitment(hash, claim);
    return memcmp(claim, hash, WORD) == 0 && OF_CURVE(fr_from_bytes)(&z, claim + AT_Z, WORD) == THIMBLE_OK &&
           commit_to_y(commitment, claim) && memcmp(claim + AT_COMMITMENT, commitment, 48) == 0 &&
           memcmp(claim + AT_PROOF, IDENTITY, 48) == 0;
}

static thimble_status trial(input *in)
{
    const uint8_t mend = take_byte(in);
    uint8_t *claim = copy_of(in->next, in->left), answer[2 * WORD] = {[WORD - 2] = 4096 >> 8};

    if (in->left >= LEN && mend & MEND_COMMITMENT)
        (void)commit_to_y(claim + AT_COMMITMENT, claim);
    if (in->left >= LEN && mend & MEND_HASH)
        hash_commitment(claim, claim);
    SUCCEEDS(thimble_curve_modulus(answer + WORD, WORD, CURVE_STRING, "fr"));
    return expect_answer(thimble_evm_point_evaluation, (input){claim, in->left},
                         in->left == LEN && is_true(claim) ? answer : NULL, sizeof answer);
}
