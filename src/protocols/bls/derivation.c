/* BLS secret keys from a seed (the draft's KeyGen), and from a parent (EIP-2333). */
#include "protocols/bls/hkdf.h"
#include "protocols/bls/secret_key.h"

enum { FEWEST_SEED_BYTES = 32, WIDE_SCALAR_BYTES = 48 };

static void digest_of(uint8_t digest[SHA256_BYTES], const void *bytes, size_t len)
{
    sha256 hash;

    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, bytes, len);
    thimble_sha256_end(digest, &hash);
}

/* key = HKDF(salt, seed || 0, info || 0 || 48) mod r, where the salt is hashed before each try until the key
 * is not zero. Out of line, so that WIPE_STACK reaches what it leaves. */
static NOINLINE void key_from_seed(thimble_bls_secret_key *out, const uint8_t *seed, size_t seed_len,
                                   const uint8_t *info, size_t info_len)
{
    static const char first_salt[] = "BLS-SIG-KEYGEN-SALT-";
    static const uint8_t zero = 0, length[2] = {0, WIDE_SCALAR_BYTES};
    uint8_t salt[SHA256_BYTES], wide[2][SHA256_BYTES];
    thimble_bls_secret_key key;
    hkdf h;

    digest_of(salt, first_salt, sizeof first_salt - 1);
    do {
        hkdf_extract(&h, salt, sizeof salt, &(joined){seed, seed_len, &zero, 1});
        for (size_t i = 0; i < COUNT_OF(wide); i++) {
            hkdf_next_block(&h, &(joined){info, info_len, length, sizeof length});
            memcpy(wide[i], h.block, sizeof h.block);
        }
        FR_NAME(from_bytes_reduce)(&key.scalar, (const uint8_t *)wide, WIDE_SCALAR_BYTES);
        digest_of(salt, salt, sizeof salt);
    } while (!thimble_bls_is_valid_secret(&key));
    *out = key;
    WIPE(key);
    WIPE(wide);
    WIPE(h);
}

thimble_status thimble_bls_secret_key_generate(thimble_bls_secret_key *out, const uint8_t *seed,
                                               size_t seed_len, const uint8_t *info, size_t info_len)
{
    if ((!seed && seed_len > 0) || (!info && info_len > 0))
        return refuse(out, sizeof *out, THIMBLE_ERR_ARGUMENT);
    if (seed_len < FEWEST_SEED_BYTES)
        return refuse(out, sizeof *out, THIMBLE_ERR_LENGTH);
    key_from_seed(out, seed, seed_len, info, info_len);
    WIPE_STACK();
    return THIMBLE_OK;
}

/* A child's seed is the hash of a Lamport public key. Its secret halves are 255 blocks of HKDF each, from the
 * parent's bytes and from their complement; each block is hashed as it comes, so none of the 16 KiB is kept.
 * Out of line, so that WIPE_STACK reaches what it leaves. */
static NOINLINE void derive_child(thimble_bls_secret_key *out, const fr *parent, uint32_t index)
{
    const uint8_t salt[4] = {(uint8_t)(index >> 24), (uint8_t)(index >> 16), (uint8_t)(index >> 8),
                             (uint8_t)index};
    uint8_t material[THIMBLE_BLS_SECRET_KEY_BYTES], digest[SHA256_BYTES];
    sha256 lamport_key;
    hkdf h;

    FR_NAME(to_bytes)(material, parent);
    thimble_sha256_begin(&lamport_key);
    for (int half = 0; half < 2; half++) {
        hkdf_extract(&h, salt, sizeof salt, &(joined){material, sizeof material, NULL, 0});
        while (h.count < HKDF_MOST_BLOCKS) {
            hkdf_next_block(&h, &(joined){NULL, 0, NULL, 0});
            digest_of(digest, h.block, sizeof h.block);
            thimble_sha256_feed(&lamport_key, digest, sizeof digest);
        }
        for (size_t i = 0; i < sizeof material; i++)
            material[i] ^= 0xFF;
    }
    thimble_sha256_end(digest, &lamport_key);
    key_from_seed(out, digest, sizeof digest, NULL, 0);
    WIPE(material);
    WIPE(digest);
    WIPE(h);
}

thimble_status thimble_bls_secret_key_derive(thimble_bls_secret_key *out,
                                             const thimble_bls_secret_key *parent, uint32_t index)
{
    if (!thimble_bls_is_valid_secret(parent))
        return refuse(out, sizeof *out, THIMBLE_ERR_ARGUMENT);
    derive_child(out, &parent->scalar, index);
    WIPE_STACK();
    return THIMBLE_OK;
}
