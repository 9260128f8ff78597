/* One point from bytes, in each encoding. */
#include "group.h"

static affine samples[SAMPLES];

/* Flags lie at the top of the first or the last byte, and the identity has the most ways to get them wrong.
 */
static void sow_identity_with_other_flags(uint8_t encoding)
{
    const size_t len = SELF(encoded_size)(samples, encoding);
    uint8_t bytes[LONGEST_ENCODING];

    for (size_t i = 0; i < 6; i++) {
        SUCCEEDS(SELF(encode)(bytes, len, samples, encoding));
        bytes[i % 2 * (len - 1)] ^= 0x80 >> i / 2;
        APPEND_BYTES(encoding);
        append(bytes, len);
        sow();
    }
}

static void prepare(void)
{
    make_samples(samples);
    for (uint8_t encoding = 0; encoding <= THIMBLE_ARK_UNCOMPRESSED; encoding++) {
        for (size_t i = 0; i < SAMPLES; i++) {
            APPEND_BYTES(encoding);
            append_encoded(&samples[i], encoding);
            sow();
        }
        sow_identity_with_other_flags(encoding);
    }
}

/* The point has the bytes that it came from, and survives the next encoding too. */
static void expect_round_trips(const affine *a, const input *in, thimble_encoding encoding)
{
    const thimble_encoding other = (encoding + 1) % 4;
    const size_t other_len = SELF(encoded_size)(a, other);
    uint8_t *bytes = allocate(in->left), *other_bytes = allocate(other_len);
    affine again;

    SUCCEEDS(SELF(encode)(bytes, in->left, a, encoding));
    EXPECT(memcmp(bytes, in->next, in->left) == 0);
    SUCCEEDS(SELF(encode)(other_bytes, other_len, a, other));
    SUCCEEDS(SELF(decode_unchecked)(&again, other_bytes, other_len, other));
    EXPECT(SAME_BYTES(again, *a));
}

static thimble_status trial(input *in)
{
    const thimble_encoding encoding = take_encoding(in);
    const size_t longest = SELF(encoded_size)(NULL, encoding),
                 shortest = SELF(encoded_size)(samples, encoding);
    affine checked, unchecked;

    const thimble_status status = SELF(decode)(&checked, in->next, in->left, encoding);
    const thimble_status parsed = SELF(decode_unchecked)(&unchecked, in->next, in->left, encoding);
    EXPECT((parsed == THIMBLE_ERR_ARGUMENT) == (longest == 0));
    EXPECT((parsed == THIMBLE_ERR_LENGTH) == (longest > 0 && in->left != longest && in->left != shortest));
    EXPECT(status == THIMBLE_OK ? SAME_BYTES(checked, unchecked) : IS_INVALID(checked));
    if (parsed != THIMBLE_OK) {
        EXPECT(status == parsed && parsed <= THIMBLE_ERR_NOT_ON_CURVE && IS_INVALID(unchecked));
        return status;
    }
    EXPECT(status == THIMBLE_OK || status == THIMBLE_ERR_NOT_IN_SUBGROUP);
    EXPECT(SELF(is_on_curve)(&unchecked));
    expect_membership(&unchecked, status == THIMBLE_OK);
    expect_round_trips(&unchecked, in, encoding);
    return status;
}
