/* Arrays of points, as bytes or as raw limbs, against single calls. The input edits an honest array. */
#include "group.h"

/* The seeded functions test sums only from SEEDED_FROM points up. */
enum { SHORT = 40, SEEDED_FROM = 256, LONG = 0xFF, MOST = SEEDED_FROM + SHORT };
enum { DECODE, DECODE_UNCHECKED, DECODE_SEEDED, CHECK, CHECK_SEEDED, CALLS };

static affine multiples[MOST + 1], strangers[4];

typedef struct {
    uint8_t call;
    thimble_encoding encoding;
    size_t n, size, len;
    const affine *points; /* before the edits */
    const uint8_t *honest, *bytes;
} array;

static void prepare(void)
{
    point p;

    make_multiples(multiples, COUNT_OF(multiples));
    strangers[0] = multiples[0];
    strangers[1] = multiples[1];
    strangers[2] = outsider();
    SELF(from_affine)(&p, &strangers[2]);
    SELF(neg)(&p, &p);
    strangers[3] = affine_of(&p);
    for (uint8_t call = 0; call < CALLS; call++) {
        APPEND_BYTES(call, call % 4, 9, 0, 0, 0);
        sow();
        APPEND_BYTES(call, (call + 1) % 4, 5, 0, 1, 2, 4, 0, 1, 0, 1, 3, 0, 0);
        sow();
    }
    APPEND_BYTES(DECODE_SEEDED, THIMBLE_UNCOMPRESSED, 0, LONG);
    sow();
    APPEND_BYTES(CHECK_SEEDED, 0, 0, LONG, 2, 2, 4, 0, 3, 9, 0, 0); /* two outsiders that cancel */
    sow();
}

static array take_array(input *in)
{
    array a = {.call = take_byte(in) % CALLS};

    a.encoding = take_byte(in) % 4;
    a.n = take_byte(in) % SHORT;
    if (take_byte(in) == LONG && (a.call == DECODE_SEEDED || a.call == CHECK_SEEDED))
        a.n += SEEDED_FROM;
    a.size = a.call >= CHECK ? sizeof(affine) : SELF(encoded_size)(NULL, a.encoding);
    a.len = a.n * a.size;

    affine *points = copy_of(multiples + 1, a.n * sizeof *points);
    for (size_t count = take_byte(in) % 4; count > 0 && a.n > 0; count--) {
        const affine *stranger = &strangers[take_byte(in) % COUNT_OF(strangers)];

        points[take_integer(2, in) % a.n] = *stranger;
    }

    uint8_t *honest = a.call >= CHECK ? (uint8_t *)points : allocate(a.len);
    for (size_t i = 0; i < a.n && a.call < CHECK; i++) {
        if (SELF(encode)(honest + i * a.size, a.size, &points[i], a.encoding) != THIMBLE_OK)
            EXPECT(SELF(encoded_size)(&points[i], a.encoding) == 1); /* SEC 1's identity */
    }
    a.points = points;
    a.honest = honest;
    a.bytes = take_edited(honest, &a.len, a.size, in);
    if (a.call >= CHECK) {
        a.n = a.len / a.size < a.n ? a.len / a.size : a.n;
        a.len = a.n * a.size;
    }
    return a;
}

/* What a single call makes of item i. */
static thimble_status read_item(affine *out, const array *a, size_t i)
{
    const uint8_t *item = a->bytes + i * a->size;

    *out = a->points[i];
    if (SAME_BYTES(*out, multiples[i + 1]) && memcmp(item, a->honest + i * a->size, a->size) == 0)
        return THIMBLE_OK;
    if (a->call < CHECK)
        return (a->call == DECODE_UNCHECKED ? SELF(decode_unchecked) : SELF(decode))(out, item, a->size,
                                                                                     a->encoding);

    const affine *raw = (const affine *)item;
    const thimble_status status = SELF(from_coordinates)(out, &raw->x, &raw->y);
    return status == THIMBLE_ERR_ENCODING ? THIMBLE_ERR_ARGUMENT : status;
}

static thimble_status read_all(affine *out, size_t *first_bad, const array *a, input *in)
{
    thimble_exec exec = ALONE;
    uint8_t seed[THIMBLE_SEED_BYTES];

    exec.memory_limit = take_byte(in) << 11;
    take_bytes(seed, sizeof seed, in);

    const bool in_place = seed[0] & 1 && a->size == sizeof *out && a->len == a->n * a->size;
    const uint8_t *bytes = in_place ? memcpy(out, a->bytes, a->len) : a->bytes;
    switch (a->call) {
    case DECODE:
        return SELF(decode_array)(out, first_bad, a->n, bytes, a->len, a->encoding, &exec);
    case DECODE_UNCHECKED:
        return SELF(decode_array_unchecked)(out, first_bad, a->n, bytes, a->len, a->encoding, &exec);
    case DECODE_SEEDED:
        return SELF(decode_array_seeded)(out, first_bad, a->n, bytes, a->len, a->encoding, seed, &exec);
    case CHECK:
        return SELF(check_array)(first_bad, (const affine *)a->bytes, a->n, &exec);
    default:
        return SELF(check_array_seeded)(first_bad, (const affine *)a->bytes, a->n, seed, &exec);
    }
}

static thimble_status trial(input *in)
{
    const array a = take_array(in);
    affine *out = allocate(a.n * sizeof *out), one;
    size_t first_bad = SIZE_MAX;

    const thimble_status status = read_all(out, &first_bad, &a, in);
    EXPECT(status == THIMBLE_OK || a.call >= CHECK || is_filled(out, a.n * sizeof *out, 0xFF));
    if (a.len != a.n * a.size) {
        EXPECT(status == THIMBLE_ERR_LENGTH && first_bad == a.n);
        return status;
    }
    for (size_t i = 0; i < a.n; i++) {
        const thimble_status single = read_item(&one, &a, i);

        if (single != THIMBLE_OK) {
            EXPECT(status == single && first_bad == i);
            return status;
        }
        EXPECT(status != THIMBLE_OK || a.call >= CHECK || SAME_BYTES(out[i], one));
    }
    EXPECT(status == THIMBLE_OK && first_bad == a.n);
    return status;
}
