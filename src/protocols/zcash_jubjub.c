/* Zcash's GroupHash and FindGroupHash on Jubjub. */
#include <thimble/zcash.h>

#include "curves/jubjub/point.h"

/* Sapling's uniform random string. It is hashed as these 64 characters, which fill a block. */
static const char URS[] = "096b36a5804bfacef1691e173c366a47ff5ba84a44f26ddd7e8d9f79d5b42df0";

static thimble_status begin_hash(thimble_blake2s *hash, const void *domain, size_t domain_len,
                                 const void *msg, size_t msg_len)
{
    if (domain_len != THIMBLE_ZCASH_JUBJUB_DOMAIN_BYTES)
        return THIMBLE_ERR_LENGTH;
    if (!domain || (!msg && msg_len > 0))
        return THIMBLE_ERR_ARGUMENT;
    thimble_blake2s_begin(hash, THIMBLE_BLAKE2S_MAX_BYTES, domain, domain_len);
    thimble_blake2s_feed(hash, URS, sizeof URS - 1);
    thimble_blake2s_feed(hash, msg, msg_len);
    return THIMBLE_OK;
}

/* End the hash, and set out to [8]P if the digest encodes a point P that is not of small order. The
 * specification's decoder also takes x = 0 with the sign bit set, but those two points are of small order. */
static bool end_hash_vartime(ec_affine *out, thimble_blake2s *hash)
{
    uint8_t digest[THIMBLE_BLAKE2S_MAX_BYTES];
    ec_point point;

    if (thimble_blake2s_end(digest, sizeof digest, hash) != THIMBLE_OK ||
        EC_NAME(decode_unchecked)(out, digest, sizeof digest, THIMBLE_COMPRESSED) != THIMBLE_OK)
        return false;
    ec_from_affine(&point, out);
    EC_NAME(clear_cofactor)(&point, &point);
    ec_to_affine(out, &point);
    return !EC_NAME(is_identity)(&point);
}

static thimble_status finish(ec_affine *out, thimble_status status, bool found)
{
    if (!found)
        ec_affine_invalidate(out);
    return status == THIMBLE_OK && !found ? THIMBLE_ERR_NOT_ON_CURVE : status;
}

thimble_status thimble_zcash_jubjub_group_hash_vartime(ec_affine *out, const void *domain, size_t domain_len,
                                                       const void *msg, size_t msg_len)
{
    thimble_blake2s hash;
    const thimble_status status = begin_hash(&hash, domain, domain_len, msg, msg_len);

    return finish(out, status, status == THIMBLE_OK && end_hash_vartime(out, &hash));
}

thimble_status thimble_zcash_jubjub_find_group_hash_vartime(ec_affine *out, const void *domain,
                                                            size_t domain_len, const void *msg,
                                                            size_t msg_len)
{
    thimble_blake2s start;
    const thimble_status status = begin_hash(&start, domain, domain_len, msg, msg_len);
    bool found = false;

    for (unsigned i = 0; i <= UINT8_MAX && status == THIMBLE_OK && !found; i++) {
        thimble_blake2s hash = start;

        thimble_blake2s_feed(&hash, &(uint8_t){(uint8_t)i}, 1);
        found = end_hash_vartime(out, &hash);
    }
    return finish(out, status, found);
}
