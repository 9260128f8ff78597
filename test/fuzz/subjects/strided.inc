/* Another library's memory as the terms of an MSM or a stream. Each point is a known multiple of the
 * generator, so the sum is one too. */
#include "group.h"

enum { MULTIPLES = 16, MOST = 64, INVALID = 0xFF, FAR_APART = 0xFF, STREAMED = 0xFF };

static affine multiples[MULTIPLES];

static void prepare(void)
{
    make_multiples(multiples, MULTIPLES);
    for (uint8_t form = 0; form <= THIMBLE_SCALARS_LITTLE_ENDIAN; form++) {
        for (uint8_t n = 2; n < MOST; n += 32) {
            APPEND_BYTES(n, form, form ? STREAMED : 0, 1 + form, 0, 1, 3 * form);
            for (uint8_t i = 0; i < n; i++) {
                APPEND_BYTES(i);
                append_noise(sizeof(scalar) - 9);
                APPEND_BYTES(0, 0, 0, 0, 0, 0, 0, 0, 0);
            }
            sow();
        }
    }
}

typedef struct {
    uint8_t *first;
    size_t stride;
    thimble_status status;
} items;

/* Memory that ends with its last item, at any alignment. */
static items take_items(size_t n, size_t size, input *in)
{
    const uint8_t gap = take_byte(in), offset = take_byte(in) % 8;

    if (gap == FAR_APART && n > 2)
        return (items){allocate(size), SIZE_MAX / (n - 1), THIMBLE_ERR_LENGTH};

    const size_t stride = size + gap - 1;
    uint8_t *memory = allocate(offset + (n > 0 ? (n - 1) * stride + size : 0));
    return (items){memory + offset, stride, gap == 0 ? THIMBLE_ERR_ARGUMENT : THIMBLE_OK};
}

/* Fill in a term, and add its logarithm to the sum. Returns the set of statuses that it earns. */
static unsigned take_term(uint8_t *point_out, uint8_t *scalar_out, scalar *sum, thimble_scalar_form form,
                          input *in)
{
    const uint8_t which = take_byte(in);
    uint8_t bytes[sizeof(scalar)];
    unsigned faults = 0;
    scalar k, multiple;

    memcpy(point_out, &multiples[which % MULTIPLES], sizeof(affine));
    if (which == INVALID) {
        memset(point_out + take_byte(in) % 2 * sizeof(coordinate), 0xFF, sizeof(coordinate));
        faults |= 1U << THIMBLE_ERR_ARGUMENT;
    }
    take_bytes(bytes, sizeof bytes, in);
    if (form == THIMBLE_SCALARS_MONTGOMERY)
        OF_CURVE(fr_from_bytes_reduce_le)(&k, bytes, sizeof bytes);
    else if (OF_CURVE(fr_from_bytes_le)(&k, bytes, sizeof bytes) != THIMBLE_OK)
        faults |= 1U << THIMBLE_ERR_ENCODING;
    memcpy(scalar_out, form == THIMBLE_SCALARS_MONTGOMERY ? (void *)&k : bytes, sizeof k);
    OF_CURVE(fr_from_u64)(&multiple, which % MULTIPLES);
    OF_CURVE(fr_mul)(&k, &k, &multiple);
    OF_CURVE(fr_add)(sum, sum, &k);
    return faults;
}

static thimble_status sum_by_stream(point *out, items p, items k, thimble_scalar_form form, size_t n)
{
    SELF(stream) * stream;

    SUCCEEDS(SELF(stream_new)(&stream, 1 << 20));

    const thimble_status status =
        SELF(stream_feed_strided_vartime)(stream, p.first, p.stride, k.first, k.stride, form, n, &ALONE);
    EXPECT(SELF(stream_finish_vartime)(out, stream, &ALONE) == status);
    SELF(stream_free)(stream);
    return status;
}

static thimble_status trial(input *in)
{
    const size_t n = take_byte(in) % MOST;
    const thimble_scalar_form form = take_byte(in) % 3;
    const uint8_t mode = take_byte(in);
    const items p = take_items(n, sizeof(affine), in), k = take_items(n, sizeof(scalar), in);
    const thimble_exec exec = {.size = sizeof exec, .threads = 1, .memory_limit = mode << 9};
    unsigned faults = (1U << p.status | 1U << k.status) & ~(1U << THIMBLE_OK);
    scalar logarithm = {{0}};
    point sum, expected;

    if (form > THIMBLE_SCALARS_LITTLE_ENDIAN)
        faults |= 1U << THIMBLE_ERR_ARGUMENT;
    for (size_t i = 0, count = faults ? 0 : n; i < count; i++)
        faults |= take_term(p.first + i * p.stride, k.first + i * k.stride, &logarithm, form, in);

    const thimble_status status =
        mode == STREAMED
            ? sum_by_stream(&sum, p, k, form, n)
            : SELF(msm_strided_vartime)(&sum, p.first, p.stride, k.first, k.stride, form, n, &exec);
    SELF(mul_generator)(&expected, &logarithm);
    if (faults)
        EXPECT(faults >> status & 1 && SELF(is_identity)(&sum));
    else
        EXPECT(status == THIMBLE_OK && SELF(equal)(&sum, &expected));
    return status;
}
