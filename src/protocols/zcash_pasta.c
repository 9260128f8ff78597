/* Zcash's GroupHash on Pallas and Vesta. */
#include <thimble/zcash.h>

#include "core/ct.h"

enum { MAX_TAG_BYTES = 255 };

/* The tag is domain || suffix. A longer one is refused, where RFC 9380 would hash it. A failure leaves an
 * expander that fails in turn, and so gives the identity. */
static thimble_status expand(thimble_expander *expander, const void *domain, size_t domain_len,
                             const char *suffix, const void *msg, size_t msg_len)
{
    const size_t suffix_len = strlen(suffix);
    uint8_t tag[MAX_TAG_BYTES];

    memset(expander, 0, sizeof *expander);
    if (domain_len > sizeof tag - suffix_len)
        return THIMBLE_ERR_LENGTH;
    if (!domain && domain_len > 0)
        return THIMBLE_ERR_ARGUMENT;
    if (domain_len > 0)
        memcpy(tag, domain, domain_len);
    /* NOLINTNEXTLINE(bugprone-not-null-terminated-result): the tag is bytes with a length */
    memcpy(tag + domain_len, suffix, suffix_len);
    thimble_expander_begin_blake2b(expander, tag, domain_len + suffix_len);
    thimble_expander_feed(expander, msg, msg_len);
    WIPE(tag);
    return THIMBLE_OK;
}

#define DEFINE_GROUP_HASH(curve)                                                                          \
    thimble_status thimble_zcash_##curve##_group_hash(thimble_##curve##_point *out, const void *domain,   \
                                                      size_t domain_len, const void *msg, size_t msg_len) \
    {                                                                                                     \
        thimble_expander expander;                                                                        \
        const thimble_status begun =                                                                      \
            expand(&expander, domain, domain_len, "-" #curve "_XMD:BLAKE2b_SSWU_RO_", msg, msg_len);      \
        const thimble_status ended = thimble_##curve##_point_hash_to_curve(out, &expander);               \
                                                                                                          \
        return begun != THIMBLE_OK ? begun : ended;                                                       \
    }

/* Firmware does not name its curves, and links out the function of one that it lacks. */
#if defined(THIMBLE_WITH_PALLAS) || !HOSTED
DEFINE_GROUP_HASH(pallas)
#endif
#if defined(THIMBLE_WITH_VESTA) || !HOSTED
DEFINE_GROUP_HASH(vesta)
#endif
