/* Verification against one message: two Miller loops that share their squarings, and one final
 * exponentiation.
 *
 * Needs: points.inc.
 */
#include "pairing/two_pairs.h"

static thimble_status verify_under(const bls_signature *signature, const bls_key *key, const uint8_t *msg,
                                   size_t msg_len, suite s)
{
    key_affine key_side[2];
    signature_affine signature_side[2];
    signature_point hash;

    if (!signature_is_valid(signature) || !key_is_valid(key))
        return THIMBLE_ERR_ARGUMENT;

    const thimble_status status = hash_message(&hash, &s, key, msg, msg_len);
    if (status != THIMBLE_OK)
        return status;
    key_side[0] = key->point;
    SIGNATURE_GROUP(to_affine)(&signature_side[0], &hash);
    negated_generator(&key_side[1]);
    signature_side[1] = signature->point;

    const bool holds =
        CURVE_NAME(two_pairings_cancel)(IN_G1(key_side, signature_side), IN_G2(key_side, signature_side));
    return holds ? THIMBLE_OK : THIMBLE_ERR_VERIFY;
}

thimble_status BLS_NAME(verify)(const bls_signature *signature, const bls_key *key, const uint8_t *msg,
                                size_t msg_len, thimble_bls_scheme scheme, const uint8_t *dst, size_t dst_len)
{
    return verify_under(signature, key, msg, msg_len, signing_suite(scheme, dst, dst_len));
}

thimble_status BLS_NAME(verify_possession)(const bls_signature *proof, const bls_key *key, const uint8_t *dst,
                                           size_t dst_len)
{
    return verify_under(proof, key, NULL, 0, possession_suite(dst, dst_len));
}

thimble_status BLS_NAME(fast_aggregate_verify)(const bls_signature *signature, const bls_key *keys, size_t n,
                                               const uint8_t *msg, size_t msg_len, const uint8_t *dst,
                                               size_t dst_len)
{
    bls_key sum;
    const thimble_status status = BLS_NAME(key_aggregate)(&sum, keys, n);

    if (status != THIMBLE_OK)
        return status;
    return BLS_NAME(verify)(signature, &sum, msg, msg_len, THIMBLE_BLS_POP, dst, dst_len);
}
