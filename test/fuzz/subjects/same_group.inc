/* Points, hashes and small MSMs on every back end. */
#include "compared.h"
#include "group.h"

enum { MULTIPLY, MAP, HASH, DECODE, SUM, KINDS, MULTIPLES = 12, MOST = 48 };

static affine multiples[MULTIPLES];

static void prepare(void)
{
    make_multiples(multiples, MULTIPLES);
    for (uint8_t kind = 0; kind < KINDS; kind++) {
        APPEND_BYTES(kind, kind == SUM ? 40 : 9);
        append_noise(150);
        sow();
    }
}

static void record_point(const point *p)
{
    const affine a = affine_of(p);

    RECORD(a);
}

static void multiply(const affine *base, input *in)
{
    point p, product;
    scalar k;

    take_bytes(&k, sizeof k, in);
    OF_CURVE(fr_from_bytes_reduce)(&k, copy_of(&k, sizeof k), sizeof k);
    SELF(from_affine)(&p, base);
    SELF(mul)(&product, &p, &k);
    record_point(&product);
    SELF(mul_vartime)(&product, &p, &k);
    record_point(&product);
    SELF(mul_generator)(&product, &k);
    record_point(&product);
}

static void map(input *in)
{
    coordinate u;
    point p;

    take_fp((OF_CURVE(fp) *)&u, sizeof u / sizeof(OF_CURVE(fp)), in);
    SELF(map_to_curve)(&p, &u);

    const affine a = affine_of(&p);
    RECORD(a);
    RECORD_VALUE(SELF(in_subgroup)(&a));
    SELF(clear_cofactor)(&p, &p);
    record_point(&p);
}

/* Members, and then any bytes. */
static void decode(size_t n, input *in)
{
    const size_t size = SELF(encoded_size)(NULL, THIMBLE_COMPRESSED);
    uint8_t *bytes = allocate(n * size);
    affine points[MULTIPLES];
    size_t first_bad;

    for (size_t i = 0; i + 1 < n; i++)
        SUCCEEDS(SELF(encode)(bytes + i * size, size, &multiples[i + 1], THIMBLE_COMPRESSED));
    take_bytes(bytes + (n - 1) * size, size, in);
    RECORD_VALUE(
        SELF(decode_array_unchecked)(points, &first_bad, n, bytes, n * size, THIMBLE_COMPRESSED, &ALONE));
    record(points, n * sizeof *points);
    RECORD_VALUE(SELF(check_array)(&first_bad, points, n, &ALONE));
    RECORD(first_bad);
}

/* Few points and short scalars, which often meet in a bucket. */
static void sum(size_t n, input *in)
{
    affine points[MOST];
    scalar scalars[MOST];
    point p;

    for (size_t i = 0; i < n; i++) {
        const uint8_t choice = take_byte(in);

        points[i] = multiples[choice / 2 % MULTIPLES];
        OF_CURVE(fr_from_u64)(&scalars[i], take_integer(2, in));
        if (choice & 1)
            OF_CURVE(fr_neg)(&scalars[i], &scalars[i]);
    }
    SUCCEEDS(SELF(msm_vartime)(&p, points, scalars, n, &ALONE));
    record_point(&p);
}

static void compute(input *in)
{
    const uint8_t kind = take_byte(in) % KINDS, n = take_byte(in);
    point p;

    if (kind == MULTIPLY) {
        multiply(&multiples[n % MULTIPLES], in);
    } else if (kind == MAP) {
        map(in);
    } else if (kind == DECODE) {
        decode(1 + n % MULTIPLES, in);
    } else if (kind == SUM) {
        sum(n % MOST, in);
    } else {
        SUCCEEDS(SELF(hash)(&p, in->next, in->left, &n, 1));
        record_point(&p);
    }
}
