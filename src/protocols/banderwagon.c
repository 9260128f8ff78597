/* The group Banderwagon, and its encodings. */
#include "protocols/banderwagon.h"

#include "ec/scan.h"

/* Of an element's two points, the one that the library gives. */
static void choose_point(wagon_affine *p)
{
    const ct_mask smaller = ~fe_is_largest(&p->y);

    fe_neg_if(&p->x, &p->x, smaller);
    fe_neg_if(&p->y, &p->y, smaller);
}

/* ---- The group ---- */

void WAGON_NAME(point_generator)(wagon_affine *out)
{
    EC_NAME(generator)((ec_affine *)out);
    choose_point(out);
}

void WAGON_NAME(point_identity)(wagon_point *out)
{
    ec_identity(&out->opaque);
}

void WAGON_NAME(point_from_affine)(wagon_point *out, const wagon_affine *p)
{
    ec_from_affine(&out->opaque, (const ec_affine *)p);
}

void WAGON_NAME(point_to_affine)(wagon_affine *out, const wagon_point *p)
{
    ec_to_affine((ec_affine *)out, &p->opaque);
    choose_point(out);
}

void WAGON_NAME(point_to_affine_array)(wagon_affine *out, const wagon_point *p, size_t n)
{
    ec_to_affine_array((ec_affine *)out, (const ec_point *)p, n);
    for (size_t i = 0; i < n; i++)
        choose_point(&out[i]);
}

/* x/y tells elements apart. No point of the curve has y = 0, so what has is equal to nothing. */
bool WAGON_NAME(point_is_identity)(const wagon_point *p)
{
    return ct_to_bool(fe_is_zero(&p->opaque.X) & ~fe_is_zero(&p->opaque.Y));
}

bool WAGON_NAME(point_equal)(const wagon_point *a, const wagon_point *b)
{
    fe cross[2];

    fe_mul(&cross[0], &a->opaque.X, &b->opaque.Y);
    fe_mul(&cross[1], &b->opaque.X, &a->opaque.Y);

    const ct_mask equal = fe_equal(&cross[0], &cross[1]);
    WIPE(cross);
    return ct_to_bool(equal & ~fe_is_zero(&a->opaque.Y) & ~fe_is_zero(&b->opaque.Y));
}

void WAGON_NAME(point_add)(wagon_point *out, const wagon_point *a, const wagon_point *b)
{
    ec_add(&out->opaque, &a->opaque, &b->opaque);
}

void WAGON_NAME(point_sub)(wagon_point *out, const wagon_point *a, const wagon_point *b)
{
    EC_NAME(sub)(&out->opaque, &a->opaque, &b->opaque);
}

void WAGON_NAME(point_neg)(wagon_point *out, const wagon_point *p)
{
    ec_neg(&out->opaque, &p->opaque);
}

void WAGON_NAME(point_double)(wagon_point *out, const wagon_point *p)
{
    ec_double(&out->opaque, &p->opaque);
}

void WAGON_NAME(point_mul)(wagon_point *out, const wagon_point *p, const fr *k)
{
    EC_NAME(mul)(&out->opaque, &p->opaque, k);
}

void WAGON_NAME(point_mul_vartime)(wagon_point *out, const wagon_point *p, const fr *k)
{
    EC_NAME(mul_vartime)(&out->opaque, &p->opaque, k);
}

void WAGON_NAME(point_mul_generator)(wagon_point *out, const fr *k)
{
    EC_NAME(mul_generator)(&out->opaque, k);
}

thimble_status WAGON_NAME(point_msm)(wagon_point *out, const wagon_affine *points, const fr *scalars,
                                     size_t n, const thimble_exec *exec)
{
    const thimble_status status = EC_NAME(msm)(&out->opaque, (const ec_affine *)points, scalars, n, exec);

    wagon_normalise(out);
    WIPE_STACK();
    return status;
}

thimble_status WAGON_NAME(point_msm_vartime)(wagon_point *out, const wagon_affine *points, const fr *scalars,
                                             size_t n, const thimble_exec *exec)
{
    const thimble_status status =
        EC_NAME(msm_vartime)(&out->opaque, (const ec_affine *)points, scalars, n, exec);

    wagon_normalise(out);
    return status;
}

/* ---- The map to scalars ---- */

typedef char scalars_hold_coordinates[sizeof(fr) == sizeof(fe) ? 1 : -1];

/* product *= y, unless y is zero: what is no element must not spoil its neighbours. */
static void multiply_by_y(fe *product, const wagon_point *p)
{
    fe y;

    fe_select(&y, &p->opaque.Y, &FP_ONE, fe_is_zero(&p->opaque.Y));
    fe_mul(product, product, &y);
}

/* Montgomery's trick, in the memory of out, where each x waits times every y before it. Cost: 4M each. */
void WAGON_NAME(point_map_to_scalar_array)(fr *out, const wagon_point *p, size_t n)
{
    fe product = FP_ONE, *ratios = (fe *)out;
    uint8_t bytes[FE_BYTES];

    for (size_t i = 0; i < n; i++) {
        fe_mul(&ratios[i], &p[i].opaque.X, &product);
        multiply_by_y(&product, &p[i]);
    }
    fe_inv(&product, &product);
    for (size_t i = n; i-- > 0;) {
        fe_mul(&ratios[i], &ratios[i], &product);
        multiply_by_y(&product, &p[i]);
        fe_write(bytes, &ratios[i], LITTLE_ENDIAN_BYTES);
        FR_NAME(from_bytes_reduce_le)(&out[i], bytes, sizeof bytes);
    }
    WIPE(bytes);
    WIPE_STACK();
}

void WAGON_NAME(point_map_to_scalar)(fr *out, const wagon_point *p)
{
    WAGON_NAME(point_map_to_scalar_array)(out, p, 1);
}

/* ---- Encodings ----
 *
 * The curve's equation is y^2 = above/below. Neither is ever zero, as a and d are not squares. A point of the
 * curve belongs to an element exactly if `above` is a square. */

thimble_status WAGON_NAME(point_from_coordinates)(wagon_affine *out, const fp *x, const fp *y)
{
    ec_affine p = {*x, *y}, invalid;
    fe above, below;

    EC_NAME(equation_at)(&above, &below, x);

    thimble_status status = ct_require(THIMBLE_OK, ec_affine_is_valid(&p), THIMBLE_ERR_ENCODING);
    status = ct_require(status, ct_from_bit(EC_NAME(is_on_curve)(&p)), THIMBLE_ERR_NOT_ON_CURVE);
    status = ct_require(status, ct_from_bit(FP_NAME(is_square)(&above)), THIMBLE_ERR_NOT_IN_SUBGROUP);
    choose_point((wagon_affine *)&p);
    ec_affine_invalidate(&invalid);
    ec_affine_select((ec_affine *)out, &invalid, &p, ct_is_zero((uint64_t)status));
    WIPE(p);
    WIPE(above);
    WIPE(below);
    return status;
}

static size_t encoded_size(thimble_encoding encoding)
{
    return encoding == THIMBLE_COMPRESSED ? FE_BYTES : 2 * FE_BYTES;
}

static thimble_status check_arrays(const uint8_t *bytes, size_t len, const wagon_affine *points, size_t n,
                                   thimble_encoding encoding)
{
    if (encoding == THIMBLE_ARK_COMPRESSED || encoding == THIMBLE_ARK_UNCOMPRESSED)
        return THIMBLE_ERR_UNSUPPORTED;
    if (encoding != THIMBLE_COMPRESSED && encoding != THIMBLE_UNCOMPRESSED)
        return THIMBLE_ERR_ARGUMENT;
    if (n > PTRDIFF_MAX / sizeof *points || len != n * encoded_size(encoding))
        return THIMBLE_ERR_LENGTH;
    return n == 0 || (bytes && points) ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

thimble_status WAGON_NAME(point_encode_array)(uint8_t *out, size_t len, const wagon_affine *p, size_t n,
                                              thimble_encoding encoding)
{
    thimble_status status = check_arrays(out, len, p, n, encoding);
    const size_t count = status == THIMBLE_OK ? n : 0, size = encoded_size(encoding);
    wagon_affine point;

    for (size_t i = 0; i < count; i++) {
        const ec_affine *given = (const ec_affine *)&p[i];

        status = ct_require(status, ec_affine_is_valid(given), THIMBLE_ERR_ARGUMENT);
        status = ct_require(status, ct_from_bit(EC_NAME(is_on_curve)(given)), THIMBLE_ERR_NOT_ON_CURVE);
        point = p[i];
        choose_point(&point);
        fe_write(out + i * size, &point.x, BIG_ENDIAN_BYTES);
        if (encoding == THIMBLE_UNCOMPRESSED)
            fe_write(out + i * size + FE_BYTES, &point.y, BIG_ENDIAN_BYTES);
    }
    ct_keep_bytes(out, out ? len : 0, ct_is_zero((uint64_t)status));
    WIPE(point);
    return status;
}

thimble_status WAGON_NAME(point_encode)(uint8_t *out, size_t len, const wagon_affine *p,
                                        thimble_encoding encoding)
{
    return WAGON_NAME(point_encode_array)(out, len, p, 1, encoding);
}

/* Each element of a run needs up to two square roots. */
enum { RUN = MAX_ROOTS / 2 };

/* Decode 1 to RUN elements, each with a status of its own. A missing y is sqrt(above below)/below. */
static void decode_run_vartime(wagon_affine *out, thimble_status *statuses, const uint8_t *in, size_t n,
                               thimble_encoding encoding, lanes_engine engine)
{
    const bool has_y = encoding == THIMBLE_UNCOMPRESSED;
    fe roots[2 * RUN] = {{{0}}}, below[RUN] = {{{0}}}, inverses[RUN];
    ct_mask is_square[2 * RUN];

    for (size_t i = 0; i < n; i++, in += encoded_size(encoding)) {
        wagon_affine p = {FP_ZERO, FP_ZERO};
        ct_mask canonical = fe_read(&p.x, in, BIG_ENDIAN_BYTES);

        if (has_y) {
            canonical &= fe_read(&p.y, in + FE_BYTES, BIG_ENDIAN_BYTES);
            canonical &= fe_is_largest(&p.y);
        }
        out[i] = p;
        statuses[i] = canonical ? THIMBLE_OK : THIMBLE_ERR_ENCODING;
        EC_NAME(equation_at)(&roots[i], &below[i], &p.x);
        fe_mul(&roots[n + i], &roots[i], &below[i]);
    }
    fe_sqrt_array(roots, is_square, roots, has_y ? n : 2 * n, engine);
    if (!has_y)
        fe_inv_batch(inverses, below, n);
    for (size_t i = 0; i < n; i++) {
        if (!has_y) {
            fe_mul(&out[i].y, &roots[n + i], &inverses[i]);
            fe_neg_if(&out[i].y, &out[i].y, ~fe_is_largest(&out[i].y));
        }

        const ct_mask on_curve = ct_from_bit(EC_NAME(is_on_curve)((ec_affine *)&out[i]));
        statuses[i] = ct_require(statuses[i], on_curve, THIMBLE_ERR_NOT_ON_CURVE);
        statuses[i] = ct_require(statuses[i], is_square[i], THIMBLE_ERR_NOT_IN_SUBGROUP);
    }
}

typedef struct {
    point_scan scan;
    thimble_encoding encoding;
} decoding;

static void decode_task_vartime(void *context, size_t index, uint32_t worker)
{
    decoding *d = context;
    const size_t first = index * RUN, count = MIN(d->scan.n - first, RUN);
    thimble_status statuses[RUN];

    (void)worker;
    if (first >= scan_first_bad(&d->scan))
        return;
    decode_run_vartime((wagon_affine *)d->scan.out + first, statuses,
                       d->scan.in + first * encoded_size(d->encoding), count, d->encoding, d->scan.engine);
    for (size_t i = 0; i < count; i++) {
        if (statuses[i] != THIMBLE_OK) {
            scan_record_fault(&d->scan, first + i, statuses[i]);
            return;
        }
    }
    thimble_job_advance(d->scan.job, count);
}

thimble_status WAGON_NAME(point_decode_array)(wagon_affine *out, size_t *first_bad, size_t n,
                                              const uint8_t *in, size_t len, thimble_encoding encoding,
                                              const thimble_exec *exec)
{
    const bool in_place = n > 0 && (const void *)out == in;
    const size_t tasks = CEIL_DIV(n, RUN);
    job j;

    thimble_job_begin(&j, exec, n);
    job_fail(&j, check_arrays(in, len, out, n, encoding));
    job_require(&j, !in_place || len == n * sizeof *out, THIMBLE_ERR_ARGUMENT);

    decoding d = {EC_NAME(scan_points)(&j, (ec_affine *)out, n), encoding};
    d.scan.out = in_place && !job_ok(&j) ? NULL : (ec_affine *)out;
    d.scan.in = in;
    thimble_job_run(&j, decode_task_vartime, &d, tasks, thimble_job_threads(&j, tasks));
    return EC_NAME(scan_end)(&d.scan, first_bad);
}

thimble_status WAGON_NAME(point_decode)(wagon_affine *out, const uint8_t *in, size_t len,
                                        thimble_encoding encoding)
{
    thimble_status status = check_arrays(in, len, out, 1, encoding);

    if (status == THIMBLE_OK)
        decode_run_vartime(out, &status, in, 1, encoding, ENGINE_SCALAR);
    if (status != THIMBLE_OK)
        ec_affine_invalidate((ec_affine *)out);
    return status;
}

/* ---- The bases of Verkle trees ---- */

/* SHA-256(seed || counter) modulo p, as an encoding. The counter has eight bytes, big-endian. */
static void write_candidate(uint8_t out[FE_BYTES], uint64_t counter)
{
    static const char seed[] = "eth_verkle_oct_2021";
    uint8_t suffix[sizeof counter];
    thimble_sha256 hash;
    fe x;

    for (size_t i = 0; i < sizeof suffix; i++)
        suffix[i] = (uint8_t)(counter >> 8 * (sizeof suffix - 1 - i));
    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, seed, sizeof seed - 1);
    thimble_sha256_feed(&hash, suffix, sizeof suffix);
    thimble_sha256_end(out, &hash);
    FP_NAME(from_bytes_reduce)(&x, out, THIMBLE_SHA256_BYTES);
    fe_write(out, &x, BIG_ENDIAN_BYTES);
}

/* The candidates that decode, which is one in four. */
void WAGON_NAME(verkle_bases)(wagon_affine *out, size_t n)
{
    uint64_t counter = 0;

    for (size_t found = 0; found < n;) {
        uint8_t candidates[RUN * FE_BYTES];
        wagon_affine points[RUN];
        thimble_status statuses[RUN];

        for (size_t i = 0; i < RUN; i++)
            write_candidate(candidates + i * FE_BYTES, counter++);
        decode_run_vartime(points, statuses, candidates, RUN, THIMBLE_COMPRESSED, thimble_lanes_engine());
        for (size_t i = 0; i < RUN && found < n; i++) {
            if (statuses[i] == THIMBLE_OK)
                out[found++] = points[i];
        }
    }
}
