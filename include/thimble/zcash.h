/* Zcash's group hashes, as its protocol specification defines them. Each is in a build if its curve is.
 *
 * Arguments are in the specification's order: the domain D, and then the message M.
 * <thimble/thimble.h> has the rules on aliasing, secrets, failure and threads. Nothing here uses the heap.
 */
#ifndef THIMBLE_ZCASH_H
#define THIMBLE_ZCASH_H

#include <thimble/jubjub.h>
#include <thimble/pallas.h>
#include <thimble/vesta.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Pallas and Vesta: Orchard and Halo 2 ---- */

/** The longest domains, which make a tag of 255 bytes. */
enum { THIMBLE_ZCASH_PALLAS_MAX_DOMAIN_BYTES = 227, THIMBLE_ZCASH_VESTA_MAX_DOMAIN_BYTES = 228 };

/** GroupHash: the curve's _point_hash under the tag domain || "-pallas_XMD:BLAKE2b_SSWU_RO_", or likewise
 *  with "vesta". The domain is a string such as "z.cash:Orchard", without a terminator. Returns
 *  THIMBLE_ERR_LENGTH for a domain that is too long, or THIMBLE_ERR_ARGUMENT for NULL with a length; out is
 *  then the identity. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_zcash_pallas_group_hash(thimble_pallas_point *out,
                                                                            const void *domain,
                                                                            size_t domain_len,
                                                                            const void *msg, size_t msg_len);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_zcash_vesta_group_hash(thimble_vesta_point *out,
                                                                           const void *domain,
                                                                           size_t domain_len, const void *msg,
                                                                           size_t msg_len);

/* ---- Jubjub: Sapling ----
 *
 * The domain is a personalisation of BLAKE2s, such as "Zcash_gd". A point that these functions give lies in
 * the subgroup, and is not the identity. They return THIMBLE_ERR_LENGTH for a domain of another length, or
 * THIMBLE_ERR_ARGUMENT for NULL with a length. After any failure out is invalid. */

enum { THIMBLE_ZCASH_JUBJUB_DOMAIN_BYTES = 8 };

/** GroupHash, with Sapling's uniform random string. About 55% of all messages have no such hash, for which it
 *  returns THIMBLE_ERR_NOT_ON_CURVE. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_zcash_jubjub_group_hash_vartime(
    thimble_jubjub_point_affine *out, const void *domain, size_t domain_len, const void *msg, size_t msg_len);

/** FindGroupHash, which makes Sapling's generators: the GroupHash of msg || i for the first byte i that has
 *  one. Returns THIMBLE_ERR_NOT_ON_CURVE if none has, which has a probability below 2^-220. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_zcash_jubjub_find_group_hash_vartime(
    thimble_jubjub_point_affine *out, const void *domain, size_t domain_len, const void *msg, size_t msg_len);

#ifdef __cplusplus
}
#endif

#endif
