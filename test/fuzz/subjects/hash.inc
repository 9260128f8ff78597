/* Any tag and message to a point, and to scalars. */
#include "group.h"

static size_t share;

/* Whether each of n scalars is its share of the expander's bytes, reduced. */
static bool scalars_are_shares(size_t n, input dst, input msg)
{
    scalar *scalars = allocate(n * sizeof *scalars), expected;
    uint8_t *bytes = allocate(n * share);
    thimble_expander e;

    thimble_expander_begin_sha256(&e, dst.next, dst.left);
    thimble_expander_feed(&e, msg.next, msg.left);

    thimble_expander twin = e;
    bool holds = OF_CURVE(fr_hash_to_field)(scalars, n, &e) == thimble_expander_end(bytes, n * share, &twin);
    for (size_t i = 0; i < n; i++) {
        OF_CURVE(fr_from_bytes_reduce)(&expected, bytes + i * share, share);
        holds &= SAME_BYTES(scalars[i], expected);
    }
    return holds;
}

/* The header gives the share only in words. */
static void prepare(void)
{
    const input word = {(const uint8_t *)"word", 4};

    for (share = sizeof(scalar) + 8; !scalars_are_shares(1, word, word); share++)
        EXPECT(share < 2 * sizeof(scalar));
    APPEND_BYTES(3, 0, 2, 0, 'd', 's', 't', 'm', 's', 'g');
    sow();
}

static thimble_status trial(input *in)
{
    const size_t dst_len = take_integer(2, in) % 400, n = take_integer(2, in) % 200;
    uint8_t *dst = allocate(dst_len);
    point p;

    take_bytes(dst, dst_len, in);
    EXPECT(scalars_are_shares(n, (input){dst, dst_len}, *in));

    const thimble_status status = SELF(hash)(&p, in->next, in->left, dst, dst_len);
    const affine a = affine_of(&p);
    EXPECT(status == (dst_len > 0 ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT));
    EXPECT(SELF(in_subgroup)(&a) && SELF(is_identity)(&p) == (dst_len == 0));
    return status;
}
