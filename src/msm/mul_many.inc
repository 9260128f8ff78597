/* Many independent multiplications. A block of points moves in step, so that on a vector engine every
 * doubling and addition is an affine one in a full batch. The scalar engine, or a lack of memory, takes them
 * one by one.
 *
 * Needs: msm.h, endomorphism.h and pointwise.h.
 */

enum {
    BULK_BLOCK = COMPACT ? 32 : 24576 / sizeof(ec_affine) / BATCH_STEP * BATCH_STEP,
    BULK_WINDOW = 4,
    BULK_TABLE = 1 << (BULK_WINDOW - 1)
};

/* Threads that work on blocks of points, each with a batch and `extra` bytes a point of its own. */
typedef struct {
    job *job;
    adder adder;
    uint32_t workers;
    size_t block;
    job_block memory; /* none if points go one by one */
    size_t worker_bytes;
} bulk_crew;

static void begin_crew_vartime(bulk_crew *crew, size_t n, size_t extra, job *j)
{
    enum { FEWEST_IN_STEP = 24, ONE_BY_ONE_BLOCK = 8 };
    const uint32_t workers = thimble_job_threads(j, n / ONE_BY_ONE_BLOCK);
    const size_t share = thimble_job_room(j, SIZE_MAX) / workers;

    *crew = (bulk_crew){.job = j, .adder = ec_adder(), .workers = workers};
    for (crew->block = MIN(CEIL_DIV(n, workers), BULK_BLOCK);
         crew->block >= FEWEST_IN_STEP && crew->adder.lanes > 1; crew->block /= 2) {
        crew->block = CEIL_DIV(crew->block, BATCH_STEP) * BATCH_STEP;
        crew->worker_bytes = additions_bytes(&crew->adder, crew->block) + job_round_up(crew->block * extra);
        if (crew->worker_bytes <= share) {
            crew->memory = thimble_job_take(j, workers * crew->worker_bytes);
            return;
        }
    }
    crew->block = ONE_BY_ONE_BLOCK;
}

/* A task for each block of n items. */
static void run_crew(const bulk_crew *crew, job_task *task, void *context, size_t n)
{
    thimble_job_run(crew->job, task, context, thimble_job_count_tasks(n, crew->block, 1), crew->workers);
}

static void end_crew(const bulk_crew *crew)
{
    thimble_job_release(crew->job, &crew->memory);
}

static pointwise batch_of(const bulk_crew *crew, uint32_t worker)
{
    return pointwise_begin(&crew->adder, crew->block, crew->memory.bytes + worker * crew->worker_bytes);
}

/* to[i to_stride] = [2^times]from[i from_stride] for a block in chord form, where times >= 1. */
static void double_points_vartime(const bulk_crew *crew, uint32_t worker, ec_affine *to, size_t to_stride,
                                  const ec_affine *from, size_t from_stride, size_t count, unsigned times)
{
    for (size_t i = 0; i < count; i++) {
        ec_point p;

        to[i * to_stride] = from[i * from_stride];
        if (crew->memory.bytes)
            continue;
        ec_from_chord(&p, &to[i * to_stride]);
        ec_double_times(&p, times);
        ec_to_chord(&to[i * to_stride], &p);
    }
    for (; times > 0 && crew->memory.bytes; times--) {
        pointwise batch = batch_of(crew, worker);

        for (ec_affine *p = to; count > 0 && p <= to + (count - 1) * to_stride; p += to_stride)
            pointwise_add_vartime(&batch, p, p, p, false);
        pointwise_run_vartime(&batch);
    }
}

/* The `extra` that multiply_points needs. */
typedef struct {
    ec_affine multiples[EC_PARTS][BULK_TABLE];
    ec_split scalar;
} multiplicand;

static void prepare_multiplicands_vartime(multiplicand *m, pointwise *batch, const ec_affine *points,
                                          const fr *scalars, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t k[FR_WORDS];

        FR_NAME(to_words)(k, &scalars[i]);
        ec_split_words(&m[i].scalar, k);
        m[i].multiples[0][0] = points[i];
    }
    for (size_t k = 1; k < BULK_TABLE; k++) {
        for (size_t i = 0; i < count; i++)
            pointwise_add_vartime(batch, &m[i].multiples[0][k], &m[i].multiples[0][k - 1], &points[i], false);
        pointwise_run_vartime(batch);
    }
    for (size_t i = 0; i < count; i++) {
        for (unsigned part = 1; part < EC_PARTS; part++)
            chord_images(m[i].multiples[part], m[i].multiples[0], BULK_TABLE, part);
    }
}

static void multiply_in_step_vartime(const bulk_crew *crew, uint32_t worker, ec_affine *out,
                                     const ec_affine *points, const fr *scalars, size_t count)
{
    multiplicand *m = (void *)(crew->memory.bytes + worker * crew->worker_bytes +
                               additions_bytes(&crew->adder, crew->block));
    pointwise batch = batch_of(crew, worker);

    ec_to_chord_form(out, points, count);
    prepare_multiplicands_vartime(m, &batch, out, scalars, count);
    memset(out, 0, count * sizeof *out);
    for (unsigned window = CEIL_DIV(EC_PART_BITS, BULK_WINDOW); window-- > 0;) {
        double_points_vartime(crew, worker, out, 1, out, 1, count, BULK_WINDOW);
        for (unsigned part = 0; part < EC_PARTS; part++) {
            for (size_t i = 0; i < count; i++) {
                const int32_t digit =
                    booth_digit_at(m[i].scalar.part[part], EC_PART_BITS, window * BULK_WINDOW, BULK_WINDOW);

                if (digit != 0)
                    pointwise_add_vartime(&batch, &out[i], &out[i],
                                          &m[i].multiples[part][digit_size(digit) - 1], digit < 0);
            }
            pointwise_run_vartime(&batch);
        }
    }
    ec_from_chord_form(out, out, count);
}

/* out[i] = [scalars[i]]points[i] for a block; out may be points. */
static void multiply_points_vartime(const bulk_crew *crew, uint32_t worker, ec_affine *out,
                                    const ec_affine *points, const fr *scalars, size_t count)
{
    if (crew->memory.bytes) {
        multiply_in_step_vartime(crew, worker, out, points, scalars, count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        ec_point product;

        ec_sum_of_few_vartime(&product, &points[i], &scalars[i], 1);
        ec_to_affine(&out[i], &product);
    }
}

static void require_valid_points(job *j, const ec_affine *points, size_t n)
{
    job_require_array(j, points, n, sizeof *points);
    for (size_t i = 0; i < n && job_ok(j); i++)
        job_require(j, ct_to_bool(ec_affine_is_valid(&points[i])), THIMBLE_ERR_ARGUMENT);
}

/* End the job. After a failure the n points are invalid, unless they are an input or cannot be there. */
static thimble_status finish_points(ec_affine *out, const ec_affine *input, size_t n, job *j)
{
    const thimble_status status = thimble_job_end(j);

    if (status != THIMBLE_OK && out && out != input && n <= PTRDIFF_MAX / sizeof *out) {
        for (size_t i = 0; i < n; i++)
            ec_affine_invalidate(&out[i]);
    }
    return status;
}

typedef struct {
    ec_affine *out;
    const ec_affine *points;
    const fr *scalars;
    size_t n;
    bulk_crew crew;
} products;

static void products_task_vartime(void *context, size_t index, uint32_t worker)
{
    const products *p = context;
    const size_t first = index * p->crew.block, count = MIN(p->n - first, p->crew.block);

    multiply_points_vartime(&p->crew, worker, p->out + first, p->points + first, p->scalars + first, count);
    thimble_job_advance(p->crew.job, count);
}

thimble_status EC_NAME(mul_array_vartime)(ec_affine *out, const ec_affine *points, const fr *scalars,
                                          size_t n, const thimble_exec *exec)
{
    products p = {.out = out, .points = points, .scalars = scalars, .n = n};
    job j;

    thimble_job_begin(&j, exec, n);
    job_require_array(&j, out, n, sizeof *out);
    job_require_array(&j, scalars, n, sizeof *scalars);
    require_valid_points(&j, points, n);
    if (job_ok(&j)) {
        begin_crew_vartime(&p.crew, n, sizeof(multiplicand), &j);
        run_crew(&p.crew, products_task_vartime, &p, n);
        end_crew(&p.crew);
    }
    return finish_points(out, points, n, &j);
}
