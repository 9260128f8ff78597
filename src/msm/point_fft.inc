/* The FFT over points: decimation in time, a pass of the array for each level. Its multiplications by roots
 * of unity cost far more than all else, and go in blocks.
 *
 * Needs: mul_many.inc.
 */

typedef struct {
    ec_affine *points;
    size_t n;
    unsigned level; /* butterflies join points 2^level apart */
    fr factor;      /* the level's root of unity; in the end, 1/n */
    bulk_crew crew;
} point_fft;

static void reverse_order(ec_affine *points, size_t n)
{
    for (size_t i = 1, reversed = 0; i < n; i++) {
        size_t bit = n / 2;

        for (; reversed & bit; bit /= 2)
            reversed ^= bit;
        reversed |= bit;
        if (i < reversed) {
            const ec_affine t = points[i];

            points[i] = points[reversed];
            points[reversed] = t;
        }
    }
}

static void fr_pow_count(fr *r, const fr *a, uint64_t exponent)
{
    uint8_t bytes[8];

    thimble_words_to_bytes(bytes, &exponent, 1, BIG_ENDIAN_BYTES);
    FR_NAME(pow)(r, a, bytes, sizeof bytes);
}

/* The first of the two points of a butterfly. */
static ec_affine *upper_wing(const point_fft *f, size_t butterfly)
{
    return &f->points[butterfly + (butterfly >> f->level << f->level)];
}

/* (a, b) = (a + t, a - t) for a few butterflies, which share an inversion. */
enum { FEW_BUTTERFLIES = 8 };

static void finish_butterflies_vartime(const point_fft *f, size_t first, const ec_affine *t, size_t count)
{
    ec_point sums[2 * FEW_BUTTERFLIES], a;
    ec_affine results[2 * FEW_BUTTERFLIES];

    for (size_t i = 0; i < 2 * count; i++) {
        ec_from_affine(&a, upper_wing(f, first + i / 2));
        ec_add_affine_vartime(&sums[i], &a, &t[i / 2], i % 2);
    }
    ec_to_affine_array(results, sums, 2 * count);
    for (size_t i = 0; i < 2 * count; i++)
        upper_wing(f, first + i / 2)[i % 2 << f->level] = results[i];
}

static void butterflies_task_vartime(void *context, size_t index, uint32_t worker)
{
    const point_fft *f = context;
    const size_t first = index * f->crew.block, count = MIN(f->n / 2 - first, f->crew.block);
    const size_t distance = (size_t)1 << f->level;
    ec_affine t[BULK_BLOCK];
    fr twiddles[BULK_BLOCK];

    for (size_t i = 0; i < count; i++) {
        const size_t exponent = (first + i) & (distance - 1);

        t[i] = upper_wing(f, first + i)[distance];
        if (exponent == 0)
            FR_NAME(from_u64)(&twiddles[i], 1);
        else if (i == 0)
            fr_pow_count(&twiddles[i], &f->factor, exponent);
        else
            FR_NAME(mul)(&twiddles[i], &twiddles[i - 1], &f->factor);
    }
    if (f->level > 0 && count > 0)
        multiply_points_vartime(&f->crew, worker, t, t, twiddles, count);
    for (size_t i = 0; i < count; i += FEW_BUTTERFLIES)
        finish_butterflies_vartime(f, first + i, t + i, MIN(count - i, FEW_BUTTERFLIES));
    thimble_job_advance(f->crew.job, count);
}

static void scale_task_vartime(void *context, size_t index, uint32_t worker)
{
    const point_fft *f = context;
    const size_t first = index * f->crew.block, count = MIN(f->n - first, f->crew.block);
    fr factors[BULK_BLOCK];

    for (size_t i = 0; i < count; i++)
        factors[i] = f->factor;
    multiply_points_vartime(&f->crew, worker, f->points + first, f->points + first, factors, count);
    thimble_job_advance(f->crew.job, count);
}

/* The root to use: the caller's, which must have order 2^log_n, or else the standard one. */
static void choose_root(fr *r, const fr *root, unsigned log_n, job *j)
{
    fr half_turn, one;

    job_fail(j, FR_NAME(root_of_unity)(r, log_n));
    if (!root || !job_ok(j))
        return;
    *r = *root;
    fr_pow_count(&half_turn, r, log_n > 0 ? UINT64_C(1) << (log_n - 1) : 1);
    if (log_n > 0)
        FR_NAME(neg)(&half_turn, &half_turn);
    FR_NAME(from_u64)(&one, 1);
    job_require(j, fr_is_reduced(r) && FR_NAME(equal)(&half_turn, &one), THIMBLE_ERR_ARGUMENT);
}

static thimble_status transform_points_vartime(ec_affine *points, unsigned log_n, const fr *given_root,
                                               bool inverse, const thimble_exec *exec)
{
    const size_t n = log_n < 8 * sizeof n - 1 ? (size_t)1 << log_n : SIZE_MAX;
    point_fft f = {.points = points, .n = n};
    fr root;
    job j;

    thimble_job_begin(&j, exec, n / 2 * log_n + (inverse ? n : 0));
    job_require(&j, log_n < 64, THIMBLE_ERR_ARGUMENT);
    choose_root(&root, given_root, log_n, &j);
    require_valid_points(&j, points, n);
    begin_crew_vartime(&f.crew, job_ok(&j) ? n / 2 : 0, sizeof(multiplicand), &j);
    if (job_ok(&j)) {
        if (inverse)
            FR_NAME(inv)(&root, &root);
        reverse_order(points, n);
        for (f.level = 0; f.level < log_n; f.level++) {
            fr_pow_count(&f.factor, &root, n >> (f.level + 1));
            run_crew(&f.crew, butterflies_task_vartime, &f, n / 2);
        }
        FR_NAME(from_u64)(&f.factor, n);
        FR_NAME(inv)(&f.factor, &f.factor);
        run_crew(&f.crew, scale_task_vartime, &f, inverse ? n : 0);
    }
    end_crew(&f.crew);
    return thimble_job_end(&j);
}

thimble_status EC_NAME(fft_vartime)(ec_affine *points, unsigned log_n, const fr *root,
                                    const thimble_exec *exec)
{
    return transform_points_vartime(points, log_n, root, false, exec);
}

thimble_status EC_NAME(ifft_vartime)(ec_affine *points, unsigned log_n, const fr *root,
                                     const thimble_exec *exec)
{
    return transform_points_vartime(points, log_n, root, true, exec);
}
