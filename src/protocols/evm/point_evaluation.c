/* The point evaluation precompile of EIP-4844. A KZG setup lives on the heap, so this does without one. */
#include "core/sha256.h"
#include "curves/bls12_381/g1.h"
#include "protocols/evm/call.h"

typedef CURVE_NAME(g2_affine) g2_affine;

enum { HASH_VERSION = 1, BLOB_ELEMENTS = 4096, G1_BYTES = THIMBLE_BLS12_381_G1_COMPRESSED_BYTES };

/* Where the parts of the input start. The proof follows the commitment. */
enum {
    AT_Z = SHA256_BYTES,
    AT_Y = AT_Z + EVM_WORD_BYTES,
    AT_COMMITMENT = AT_Y + EVM_WORD_BYTES,
    INPUT_BYTES = AT_COMMITMENT + 2 * G1_BYTES
};

/* [tau]H of mainnet's ceremony: its second point of G2, which compresses to b5bfd7dd...20c1def2. */
static const g2_affine TAU_H = {
    .x = {{{{0x6120a2099b0379f9, 0xa2df815cb8210e4e, 0xcb57be5577bd3d4f, 0x62da0ea89a0c93f8,
             0x02e0ee16968e150d, 0x171f09aea833acd5}},
           {{0x11a3670749dfd455, 0x04991d7b3abffadc, 0x85446a8e14437f41, 0x27174e7b4e76e3f2,
             0x7bfa6dd397f60a20, 0x02fcc329ac07080f}}}},
    .y = {{{{0xaa130838793b2317, 0xe236dd220f891637, 0x6502782925760980, 0xd05c25f60557ec89,
             0x6095767a44064474, 0x185693917080d405}},
           {{0x549f9e175b03dc0a, 0x32c0c95a77106cfe, 0x64a74eae5705d080, 0x53deeaf56659ed9e,
             0x09a1d368508afb93, 0x12cf3a4525b5e9bd}}}},
};

static bool has_versioned_hash(const uint8_t in[INPUT_BYTES])
{
    uint8_t digest[SHA256_BYTES];
    sha256 hash;

    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, in + AT_COMMITMENT, G1_BYTES);
    thimble_sha256_end(digest, &hash);
    digest[0] = HASH_VERSION;
    return memcmp(digest, in, sizeof digest) == 0;
}

/* e(C - [y]G + [z]W, H) e(-W, [tau]H) = 1, which leaves no multiplication to G2. */
static thimble_status check_opening_vartime(const ec_affine *commitment, const fr *z, const fr *y,
                                            const ec_affine *proof)
{
    const thimble_exec exec = one_thread();
    ec_affine terms[2] = {*proof}, p[2] = {[1] = *proof};
    g2_affine q[2] = {[1] = TAU_H};
    fr scalars[2] = {*z};
    ec_point sum;

    EC_NAME(generator)(&terms[1]);
    FR_NAME(neg)(&scalars[1], y);
    ec_sum_of_few_vartime(&sum, terms, scalars, 2);
    ec_add_affine_vartime(&sum, &sum, commitment, false);
    ec_to_affine(&p[0], &sum);
    fe_neg(&p[1].y, &p[1].y);
    CURVE_NAME(g2_generator)(&q[0]);
    return CURVE_NAME(pairing_check)(p, q, 2, &exec);
}

static thimble_status check_claim_vartime(const uint8_t in[INPUT_BYTES])
{
    const thimble_exec exec = one_thread();
    ec_affine points[2];
    fr z, y;

    if (!has_versioned_hash(in))
        return THIMBLE_ERR_VERIFY;
    if (FR_NAME(from_bytes)(&z, in + AT_Z, EVM_WORD_BYTES) != THIMBLE_OK ||
        FR_NAME(from_bytes)(&y, in + AT_Y, EVM_WORD_BYTES) != THIMBLE_OK)
        return THIMBLE_ERR_ENCODING;

    const thimble_status status =
        EC_NAME(decode_array)(points, NULL, 2, in + AT_COMMITMENT, 2 * G1_BYTES, THIMBLE_COMPRESSED, &exec);
    return status == THIMBLE_OK ? check_opening_vartime(&points[0], &z, &y, &points[1]) : status;
}

thimble_status thimble_evm_point_evaluation(uint8_t out[64], const uint8_t *in, size_t in_len)
{
    static const uint64_t blob_elements[FR_WORDS] = {BLOB_ELEMENTS};

    thimble_status status = check_input(in, in_len, in_len == INPUT_BYTES);
    if (status == THIMBLE_OK)
        status = check_claim_vartime(in);
    if (status != THIMBLE_OK)
        return refuse(out, 2 * EVM_WORD_BYTES, status);

    thimble_words_to_bytes(out, blob_elements, FR_WORDS, BIG_ENDIAN_BYTES);
    thimble_words_to_bytes(out + EVM_WORD_BYTES, FR_MODULUS, FR_WORDS, BIG_ENDIAN_BYTES);
    return THIMBLE_OK;
}
