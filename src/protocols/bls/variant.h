/* What the BLS templates share: the types, the checks of arguments, and the hash of a message.
 *
 * With secret s, generator G of the keys' group and hash H to the other one, a key is K = [s]G and a
 * signature is S = [s]H(m). It holds if e(K, H(m)) e(-G, S) = 1, with each pair in the order that the pairing
 * wants.
 *
 * Needs: min_pk.h or min_sig.h, which includes this.
 */
#ifndef THIMBLE_PROTOCOLS_BLS_VARIANT_H
#define THIMBLE_PROTOCOLS_BLS_VARIANT_H

#include "curves/bls12_381/fp.h"
#include "protocols/bls/secret_key.h"

typedef BLS_NAME(key) bls_key;
typedef BLS_NAME(signature) bls_signature;
typedef KEY_GROUP(affine) key_affine;
typedef SIGNATURE_GROUP(affine) signature_affine;

/* ec/ec.h has these, but binds only one group at a time. */
NEARBY extern const key_affine KEY_GROUP(generator_point);
void SIGNATURE_GROUP(map_to_subgroup)(signature_point *out, fp *u, size_t count);
void KEY_GROUP(add_affine_vartime)(key_point *r, const key_point *a, const key_affine *b, bool subtract);
void SIGNATURE_GROUP(add_affine_vartime)(signature_point *r, const signature_point *a,
                                         const signature_affine *b, bool subtract);

static inline bool coordinates_are_reduced(const void *point, size_t size)
{
    const fp *coefficient = point;
    ct_mask reduced = CT_TRUE;

    for (size_t i = 0; i * sizeof(fp) < size; i++)
        reduced &= fp_is_reduced(&coefficient[i]);
    return ct_to_bool(reduced);
}

static inline bool key_is_valid(const bls_key *key)
{
    static const bls_key identity;

    return coordinates_are_reduced(key, sizeof *key) && memcmp(key, &identity, sizeof *key) != 0;
}

static inline bool signature_is_valid(const bls_signature *signature)
{
    return coordinates_are_reduced(signature, sizeof *signature);
}

static inline void negated_generator(key_affine *r)
{
    fp *y = (fp *)&r->y;

    KEY_GROUP(generator)(r);
    for (size_t i = 0; i * sizeof(fp) < sizeof r->y; i++)
        fp_neg(&y[i], &y[i]);
}

/* How messages are hashed. An empty tag marks a suite that is refused. */
typedef struct {
    const uint8_t *dst;
    size_t dst_len;
    bool prefixes_key;
} suite;

enum { STANDARD_TAG_BYTES = sizeof "BLS_SIG_" SUITE_NAME "NUL_" - 1 };

static inline suite suite_with_tag(const char *standard, const uint8_t *dst, size_t dst_len,
                                   bool prefixes_key)
{
    if (!dst && dst_len == 0)
        return (suite){(const uint8_t *)standard, STANDARD_TAG_BYTES, prefixes_key};
    return (suite){dst, dst ? dst_len : 0, prefixes_key};
}

static inline suite signing_suite(thimble_bls_scheme scheme, const uint8_t *dst, size_t dst_len)
{
    static const char tags[][STANDARD_TAG_BYTES + 1] = {
        [THIMBLE_BLS_BASIC] = "BLS_SIG_" SUITE_NAME "NUL_",
        [THIMBLE_BLS_AUGMENTED] = "BLS_SIG_" SUITE_NAME "AUG_",
        [THIMBLE_BLS_POP] = "BLS_SIG_" SUITE_NAME "POP_",
    };

    if ((uint32_t)scheme >= COUNT_OF(tags))
        return (suite){NULL, 0, false};
    return suite_with_tag(tags[scheme], dst, dst_len, scheme == THIMBLE_BLS_AUGMENTED);
}

/* A proof of possession is the augmented signature of the empty message, under a tag of its own. */
static inline suite possession_suite(const uint8_t *dst, size_t dst_len)
{
    return suite_with_tag("BLS_POP_" SUITE_NAME "POP_", dst, dst_len, true);
}

/* Of the two field elements that a message is hashed to. */
enum { HASH_COEFFICIENTS = sizeof(signature_affine) / sizeof(fp) };

static MAYBE_UNUSED OWN_FRAME thimble_status expand_message(fp u[HASH_COEFFICIENTS], const suite *s,
                                                            const bls_key *key, const uint8_t *msg,
                                                            size_t msg_len)
{
    uint8_t prefix[KEY_BYTES] = {0};
    thimble_expander expander;

    if (s->prefixes_key) {
        const thimble_status status =
            KEY_GROUP(encode)(prefix, sizeof prefix, &key->point, THIMBLE_COMPRESSED);

        if (status != THIMBLE_OK)
            return status;
    }
    thimble_expander_begin_sha256(&expander, s->dst, s->dst_len);
    thimble_expander_feed(&expander, prefix, s->prefixes_key ? sizeof prefix : 0);
    thimble_expander_feed(&expander, msg, msg_len);
    return FP_NAME(hash_to_field)(u, HASH_COEFFICIENTS, &expander);
}

/* r = H(msg), or H(key || msg); the key is read only if the suite prefixes it. Constant time in the message.
 * Returns THIMBLE_ERR_ARGUMENT for a refused suite or a missing message. */
static MAYBE_UNUSED OWN_FRAME thimble_status hash_message(signature_point *r, const suite *s,
                                                          const bls_key *key, const uint8_t *msg,
                                                          size_t msg_len)
{
    fp u[HASH_COEFFICIENTS];
    const thimble_status status = expand_message(u, s, key, msg, msg_len);

    if (status == THIMBLE_OK)
        SIGNATURE_GROUP(map_to_subgroup)(r, u, 2);
    else
        SIGNATURE_GROUP(identity)(r);
    return status;
}

#endif
