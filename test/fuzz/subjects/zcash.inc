/* Any domain and message for Zcash's group hashes, and any parameters for the BLAKE2 below them. */
#include <thimble/zcash.h>

#include "group.h"

static void prepare(void)
{
    APPEND_BYTES(32, 8, 'Z', 'c', 'a', 's', 'h', '_', 'g', 'd', 1);
    sow();
}

/* A message in two pieces has the digest of the whole. */
#define TRY_BLAKE2(name, most, most_personal)                                                          \
    do {                                                                                               \
        const bool is_allowed = digest_len >= 1 && digest_len <= most && domain.left <= most_personal; \
        uint8_t *digests[2] = {allocate(digest_len), allocate(digest_len)};                            \
        thimble_##name hash;                                                                           \
                                                                                                       \
        for (size_t i = 0; i < 2; i++) {                                                               \
            thimble_##name##_begin(&hash, digest_len, domain.next, domain.left);                       \
            thimble_##name##_feed(&hash, msg.next, i *msg.left / 2);                                   \
            thimble_##name##_feed(&hash, msg.next + i * msg.left / 2, msg.left - i * msg.left / 2);    \
            EXPECT(thimble_##name##_end(digests[i], digest_len, &hash) ==                              \
                   (is_allowed ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT));                                  \
        }                                                                                              \
        EXPECT(is_allowed ? memcmp(digests[0], digests[1], digest_len) == 0                            \
                          : is_filled(digests[0], digest_len < most ? digest_len : most, 0));          \
    } while (0)

static void try_pallas(input domain, input msg)
{
    static const char suffix[] = "-pallas_XMD:BLAKE2b_SSWU_RO_";
    const size_t dst_len = domain.left + strlen(suffix);
    uint8_t *dst = memcpy(allocate(dst_len), domain.next, domain.left);
    thimble_pallas_point p, expected;

    const thimble_status status =
        thimble_zcash_pallas_group_hash(&p, domain.next, domain.left, msg.next, msg.left);
    memcpy(dst + domain.left, suffix, strlen(suffix));
    SUCCEEDS(thimble_pallas_point_hash(&expected, msg.next, msg.left, dst, dst_len));
    EXPECT(dst_len > 255 ? status == THIMBLE_ERR_LENGTH && thimble_pallas_point_is_identity(&p)
                         : status == THIMBLE_OK && thimble_pallas_point_equal(&p, &expected));
}

static thimble_status try_jubjub(input domain, input msg)
{
    affine found, last;

    const thimble_status status =
        thimble_zcash_jubjub_find_group_hash_vartime(&found, domain.next, domain.left, msg.next, msg.left);
    if (domain.left != THIMBLE_ZCASH_JUBJUB_DOMAIN_BYTES) {
        EXPECT(status == THIMBLE_ERR_LENGTH && IS_INVALID(found));
        return status;
    }

    uint8_t *longer = memcpy(allocate(msg.left + 1), msg.next, msg.left);
    for (longer[msg.left] = 0; thimble_zcash_jubjub_group_hash_vartime(&last, domain.next, domain.left,
                                                                       longer, msg.left + 1) != THIMBLE_OK;
         longer[msg.left]++)
        EXPECT(IS_INVALID(last));
    EXPECT(status == THIMBLE_OK && SAME_BYTES(found, last) && has_order_r(&found));
    return status;
}

static thimble_status trial(input *in)
{
    const size_t digest_len = take_byte(in), domain_len = take_byte(in);
    uint8_t *bytes = allocate(domain_len);

    take_bytes(bytes, domain_len, in);

    const input domain = {bytes, domain_len}, msg = *in;
    TRY_BLAKE2(blake2b, THIMBLE_BLAKE2B_MAX_BYTES, THIMBLE_BLAKE2B_PERSONAL_BYTES);
    TRY_BLAKE2(blake2s, THIMBLE_BLAKE2S_MAX_BYTES, THIMBLE_BLAKE2S_PERSONAL_BYTES);
    try_pallas(domain, msg);
    return try_jubjub(domain, msg);
}
