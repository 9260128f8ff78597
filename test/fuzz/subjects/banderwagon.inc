/* Elements of Banderwagon from bytes, alone and in arrays, and from raw limbs. */
#include <thimble/banderwagon.h>

#include "group.h"

#define WAGON(name) thimble_banderwagon_point_##name
typedef WAGON(affine) element;

static size_t size_of(thimble_encoding encoding)
{
    return encoding == THIMBLE_UNCOMPRESSED ? 64 : 32;
}

static void prepare(void)
{
    element elements[10];
    uint8_t bytes[sizeof elements];

    thimble_banderwagon_verkle_bases(elements, COUNT_OF(elements));
    for (uint8_t encoding = 0; encoding <= THIMBLE_UNCOMPRESSED; encoding++) {
        for (size_t n = 1; n <= COUNT_OF(elements); n += COUNT_OF(elements) - 1) {
            SUCCEEDS(WAGON(encode_array)(bytes, n * size_of(encoding), elements, n, encoding));
            APPEND_BYTES(encoding);
            append(bytes, n * size_of(encoding));
            sow();
        }
    }
    APPEND_BYTES(THIMBLE_COMPRESSED);
    append(elements, sizeof *elements);
    sow();
}

/* One of an element's two points is in Bandersnatch's subgroup. */
static bool is_element(const element *e)
{
    affine a = {e->x, e->y}, other;

    if (!SELF(is_on_curve)(&a))
        return false;
    OF_CURVE(fp_neg)(&other.x, &a.x);
    OF_CURVE(fp_neg)(&other.y, &a.y);
    return SELF(in_subgroup)(&a) || SELF(in_subgroup)(&other);
}

static thimble_status decode_one(element *out, const uint8_t *bytes, size_t len, thimble_encoding encoding)
{
    const thimble_status status = WAGON(decode)(out, bytes, len, encoding);
    uint8_t again[sizeof *out];

    if (status == THIMBLE_OK) {
        EXPECT(is_element(out));
        EXPECT(WAGON(encode)(again, len, out, encoding) == THIMBLE_OK && memcmp(again, bytes, len) == 0);
    } else {
        EXPECT(IS_INVALID(*out));
    }
    return status;
}

static void try_as_limbs(input in)
{
    element raw, made;

    take_bytes(&raw, sizeof raw, &in);
    if (WAGON(from_coordinates)(&made, &raw.x, &raw.y) == THIMBLE_OK)
        EXPECT(is_element(&raw) && is_element(&made));
    else
        EXPECT(!is_element(&raw) && IS_INVALID(made));
}

static thimble_status trial(input *in)
{
    const thimble_encoding encoding = take_encoding(in);
    const size_t size = size_of(encoding), n = in->left / size;
    element *array = allocate(n * sizeof *array), one;
    size_t first_bad;

    try_as_limbs(*in);

    const thimble_status whole = decode_one(&one, in->next, in->left, encoding);
    const thimble_status status =
        WAGON(decode_array)(array, &first_bad, n, in->next, in->left, encoding, &ALONE);
    EXPECT(status == THIMBLE_OK || is_filled(array, n * sizeof *array, 0xFF));
    if (encoding > THIMBLE_UNCOMPRESSED || in->left != n * size) {
        EXPECT(status == whole && status != THIMBLE_OK && first_bad == n);
        return status;
    }
    for (size_t i = 0; i < n; i++) {
        const thimble_status single = decode_one(&one, in->next + i * size, size, encoding);

        if (single != THIMBLE_OK) {
            EXPECT(status == single && first_bad == i);
            return status;
        }
        EXPECT(status != THIMBLE_OK || SAME_BYTES(array[i], one));
    }
    EXPECT(status == THIMBLE_OK && first_bad == n);
    return status;
}
