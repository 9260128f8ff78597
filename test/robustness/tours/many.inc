/* Many points of a group: MSMs, prepared bases, streams, arrays of products, and arrays of untrusted points.
 */
#include "binder/group.h"
#include "scalars.h"

/* Counts that are just enough for threads, for buckets, and for the seeded check to take memory. */
enum { CALLERS = 4, FEW = 8, SCANNED = 40, MANY = 80, SEEDED = 256, STREAM_BYTES = 1 << 20 };

typedef struct {
    affine few[FEW], scanned[SCANNED];
    SELF(bases) * bases;
    SELF(stream) * stream;
} state;

static affine multiples[SEEDED + 1], *const points = multiples + 1;
static scalar scalars[MANY], short_scalars[MANY];
static uint8_t encoded[SCANNED * (sizeof(affine) + 1)];
static size_t encoded_len;
static SELF(bases) * shared;

static void prepare(void)
{
    const size_t size = SELF(encoded_size)(NULL, THIMBLE_UNCOMPRESSED);

    make_multiples(multiples, COUNT_OF(multiples));
    make_scalars(scalars, MANY);
    for (size_t i = 0; i < MANY; i++)
        OF_CURVE(fr_from_u64)(&short_scalars[i], 1000003 * i);
    for (encoded_len = 0; encoded_len < SCANNED * size; encoded_len += size)
        SUCCEEDS(
            SELF(encode)(encoded + encoded_len, size, &points[encoded_len / size], THIMBLE_UNCOMPRESSED));
    SUCCEEDS(SELF(bases_new)(&shared, points, MANY, THIMBLE_BASES_DEFAULT, &TEAM));
}

#define ATTEMPT_SUM(call) ATTEMPT(sum, call, SELF(is_identity)(&sum))

static void tour_sums(void)
{
    point sum = {0};

    ATTEMPT_SUM(SELF(msm)(&sum, points, scalars, FEW, &TEAM));
    ATTEMPT_SUM(SELF(msm_vartime)(&sum, points, scalars, MANY, &TEAM));
    ATTEMPT_SUM(SELF(msm_strided_vartime)(&sum, points, 2 * sizeof *points, short_scalars, sizeof *scalars,
                                          THIMBLE_SCALARS_MONTGOMERY, MANY, &TEAM));
    ATTEMPT_SUM(SELF(bases_msm_vartime)(&sum, shared, short_scalars, MANY, &TEAM));
}

static void tour_bases(state *s)
{
    const scalar *const vectors[] = {short_scalars, short_scalars + 1};
    const size_t lengths[] = {MANY, MANY - 1};
    point sum = {0}, sums[2] = {0};

    ANSWERS(SELF(bases_count)(shared));
    ATTEMPT(sums, SELF(bases_msm_many_vartime)(sums, shared, vectors, lengths, 2, &TEAM),
            SELF(is_identity)(&sums[0]) && SELF(is_identity)(&sums[1]));
    ATTEMPT_NEW(s->bases, SELF(bases_new)(&s->bases, points, MANY, THIMBLE_BASES_DEFAULT, &TEAM),
                SELF(bases_free), sum, SELF(bases_msm_vartime)(&sum, s->bases, short_scalars, MANY, &TEAM));
    EACH_FAULT (sum) {
        ASIDE(SELF(bases_new)(&s->bases, points, SCANNED, THIMBLE_BASES_AFFINE, &TEAM));
        EXPECT(SURVIVES(SELF(bases_precompute)(s->bases, 2 * MANY * sizeof(affine), &TEAM)) ||
               SELF(bases_table_bytes)(s->bases) == 0);
        ASIDE(SELF(bases_msm_vartime)(&sum, s->bases, short_scalars, SCANNED, &TEAM));
        SELF(bases_free)(s->bases);
    }
}

static thimble_status sum_by_stream(point *out, SELF(stream) * stream)
{
    SUCCEEDS(SELF(stream_feed_vartime)(stream, points, short_scalars, MANY, &TEAM));
    SUCCEEDS(SELF(stream_feed_strided_vartime)(stream, points, sizeof *points, short_scalars, sizeof *scalars,
                                               THIMBLE_SCALARS_MONTGOMERY, MANY, &TEAM));
    return SELF(stream_finish_vartime)(out, stream, &TEAM);
}

/* A stream is all the memory that its calls use. */
static void tour_streams(state *s)
{
    point sum = {0};

    ATTEMPT_NEW(s->stream, SELF(stream_new)(&s->stream, STREAM_BYTES), SELF(stream_free), sum,
                sum_by_stream(&sum, s->stream));
    ASIDE(SELF(stream_new)(&s->stream, STREAM_BYTES));
    ATTEMPT(sum, sum_by_stream(&sum, s->stream), false);
    SELF(stream_free)(s->stream);
}

static void tour_products(state *s)
{
    ATTEMPT(s->few, SELF(mul_array_vartime)(s->few, points, scalars, FEW, &TEAM), IS_INVALID(s->few));
    ATTEMPT(s->scanned, SELF(mul_fixed_array_vartime)(s->scanned, points, short_scalars, SCANNED, &TEAM),
            IS_INVALID(s->scanned));
#ifdef IS_g1
    ATTEMPT(s->few, SELF(fft_vartime)(s->few, 3, NULL, &TEAM), IS_UNTOUCHED);
    ATTEMPT(s->few, SELF(ifft_vartime)(s->few, 2, NULL, &TEAM), IS_UNTOUCHED);
#endif
}

static void tour_scans(state *s)
{
    const thimble_exec alone = {.size = sizeof alone, .threads = 1};
    const thimble_encoding form = THIMBLE_UNCOMPRESSED;
    const size_t few_len = encoded_len / SCANNED * FEW;
    size_t first_bad = 0;

    ATTEMPT(s->few, SELF(decode_array)(s->few, NULL, FEW, encoded, few_len, form, &TEAM), false);
    ATTEMPT(s->scanned,
            SELF(decode_array_unchecked)(s->scanned, NULL, SCANNED, encoded, encoded_len, form, &TEAM),
            false);
    ATTEMPT(s->few, SELF(decode_array_seeded)(s->few, NULL, FEW, encoded, few_len, form, SEED, &TEAM),
            IS_INVALID(s->few));
    ATTEMPT(first_bad, SELF(check_array)(&first_bad, points, SCANNED, &TEAM), false);
    ATTEMPT(first_bad, SELF(check_array_seeded)(&first_bad, points, SEEDED, SEED, &alone),
            first_bad == SEEDED);
}

static void tour(void *memory)
{
    tour_sums();
    tour_bases(memory);
    tour_streams(memory);
    tour_products(memory);
    tour_scans(memory);
}
