/* Raw limbs as a point. Every function that takes any coordinates must give the same verdict. */
#include "group.h"

enum { WITH_TABLE = 0x7F };

static void prepare(void)
{
    affine samples[SAMPLES];

    make_samples(samples);
    for (size_t i = 0; i < SAMPLES; i++) {
        APPEND_BYTES(i == 1 ? WITH_TABLE : 0);
        append(&samples[i], sizeof samples[i]);
        sow();
    }
}

/* Limbs are stored lowest first, as are their bytes on the machines that run this. */
static bool is_reduced(const affine *a)
{
    OF_CURVE(fp) coefficients[sizeof *a / sizeof(OF_CURVE(fp))];

    return OF_CURVE(fp_from_bytes_array_le)(coefficients, COUNT_OF(coefficients), (const uint8_t *)a,
                                            sizeof *a) == THIMBLE_OK;
}

static thimble_status trial(input *in)
{
    const uint8_t mode = take_byte(in);
    uint8_t bytes[LONGEST_ENCODING];
    affine raw, made;
    size_t first_bad;

    take_bytes(&raw, sizeof raw, in);

    const thimble_status status = SELF(from_coordinates)(&made, &raw.x, &raw.y);
    const thimble_status as_point = status == THIMBLE_ERR_ENCODING ? THIMBLE_ERR_ARGUMENT : status;
    const bool is_on_curve = status == THIMBLE_OK || status == THIMBLE_ERR_NOT_IN_SUBGROUP;
    EXPECT((status == THIMBLE_ERR_ENCODING) == !is_reduced(&raw));
    EXPECT(status == THIMBLE_OK ? SAME_BYTES(made, raw) : IS_INVALID(made));
    EXPECT(SELF(is_on_curve)(&raw) == is_on_curve && SELF(in_subgroup)(&raw) == (status == THIMBLE_OK));
    EXPECT(SELF(check_array)(&first_bad, &raw, 1, &ALONE) == as_point && first_bad == (status == THIMBLE_OK));
    if (is_on_curve)
        expect_membership(&raw, status == THIMBLE_OK);

    const size_t len = SELF(encoded_size)(&raw, mode % 4);
    EXPECT(SELF(encode)(bytes, len, &raw, mode % 4) == (is_on_curve ? THIMBLE_OK : as_point));
    EXPECT(is_on_curve || is_filled(bytes, len, 0));
    if (mode == WITH_TABLE)
        EXPECT(SELF(table_init)(allocate(sizeof(SELF(table))), &raw) == as_point);
    return status;
}
