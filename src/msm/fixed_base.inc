/* Many multiples of one base. Each is a sum of one table entry per window, gathered in a bucket of its own so
 * that the additions share their inversions.
 *
 * Needs: msm_vartime.inc and mul_many.inc.
 */

enum { FIXED_BASE_BLOCK = 512, FIXED_BASE_MAX_WIDTH = 14 };

typedef struct {
    ec_affine *out;
    const ec_affine *base;
    const fr *scalars;
    size_t n;
    job *job;

    adder adder;
    unsigned width;   /* 0 for no table */
    ec_affine *table; /* for each window, the first 2^(width - 1) multiples of its weight times the base */
    uint8_t *memory;
    size_t worker_bytes;
} fixed_base;

static size_t table_entries_vartime(unsigned width)
{
    return (size_t)CEIL_DIV(FR_BITS, width) << (width - 1);
}

/* The width that needs the fewest products, of those whose table fits; 0 if no table pays. */
static unsigned choose_width_vartime(size_t n, size_t room, const adder *how)
{
    enum { PER_ROW = 150, PER_INVERSION = 80, WITHOUT_TABLE = 6 * FR_BITS };
    const unsigned per_addition = how->lanes > 1 ? 2 : 7;
    uint64_t least = (uint64_t)n * WITHOUT_TABLE;
    unsigned best = 0;

    for (unsigned width = 2; width <= FIXED_BASE_MAX_WIDTH; width++) {
        const size_t entries = table_entries_vartime(width);
        const uint64_t rows = CEIL_DIV(FR_BITS, width);
        const uint64_t cost = rows * (PER_ROW + width * PER_INVERSION) + (entries + n * rows) * per_addition;

        if (job_round_up(entries * sizeof(ec_affine)) <= room && cost < least) {
            least = cost;
            best = width;
        }
    }
    return best;
}

/* The first entry of each row. */
static void begin_rows_vartime(const fixed_base *f)
{
    ec_point weight;

    ec_from_affine(&weight, f->base);
    for (size_t window = 0; window * f->width < FR_BITS; window++) {
        ec_to_chord(&f->table[window << (f->width - 1)], &weight);
        ec_double_times(&weight, f->width);
    }
}

/* Adding the last entry to each of those so far doubles the row's length. */
static void table_row_task_vartime(void *context, size_t window, uint32_t worker)
{
    const fixed_base *f = context;
    const size_t entries = (size_t)1 << (f->width - 1);
    ec_affine *row = f->table + window * entries;
    pointwise batch = pointwise_begin(&f->adder, FIXED_BASE_BLOCK, f->memory + worker * f->worker_bytes);

    for (size_t length = 1; length < entries; length *= 2) {
        for (size_t i = 0; i < length; i++)
            pointwise_add_vartime(&batch, &row[length + i], &row[length - 1], &row[i], false);
        pointwise_run_vartime(&batch);
    }
}

static NOINLINE void multiply_from_table_vartime(const fixed_base *f, size_t first, size_t count,
                                                 uint32_t worker)
{
    buckets b;

    thimble_buckets_begin(&b, &f->adder, FIXED_BASE_BLOCK, FIXED_BASE_BLOCK,
                          f->memory + worker * f->worker_bytes, f->table, NULL);
    for (size_t i = 0; i < count; i++) {
        uint64_t k[FR_WORDS];

        FR_NAME(to_words)(k, &f->scalars[first + i]);
        fr_centre_words_vartime(k);
        for (unsigned window = 0; window * f->width < FR_BITS; window++) {
            const int32_t digit = booth_digit_at(k, FR_BITS, window * f->width, f->width);
            const size_t entry = ((size_t)window << (f->width - 1)) + digit_size(digit) - 1;

            if (digit != 0 && !chord_is_identity_vartime(&f->table[entry]))
                thimble_buckets_add_vartime(&b, i, make_ref(SOURCE_POINTS, entry, digit < 0));
        }
    }
    thimble_buckets_settle_vartime(&b);
    for (size_t i = 0; i < count; i++) {
        ec_affine *out = &f->out[first + i];
        bool negated;
        const ec_affine *point = thimble_buckets_point(&b, i, &negated);

        memset(out, 0, sizeof *out);
        if (point)
            *out = *point;
        if (negated)
            fe_neg(&out->y, &out->y);
    }
    ec_from_chord_form(f->out + first, f->out + first, count);
}

/* A setup's scalars are secret, and a worker's stack outlives the call. _mul wipes what it uses, however
 * deep. */
static NOINLINE void multiply_block_vartime(const fixed_base *f, size_t first, size_t count, uint32_t worker)
{
    if (f->width > 0)
        multiply_from_table_vartime(f, first, count, worker);
    for (size_t i = first; f->width == 0 && i < first + count; i++) {
        ec_point product;

        ec_from_affine(&product, f->base);
        EC_NAME(mul)(&product, &product, &f->scalars[i]);
        ec_to_affine(&f->out[i], &product);
    }
}

DEFINE_STACK_WIPER(static, wipe_block_stack, WIPE_DEPTH(48 * 1024, 1024));

static void fixed_base_task_vartime(void *context, size_t index, uint32_t worker)
{
    const fixed_base *f = context;
    const size_t first = index * FIXED_BASE_BLOCK, count = MIN(f->n - first, FIXED_BASE_BLOCK);

    multiply_block_vartime(f, first, count, worker);
    WIPE_STACK_WITH(wipe_block_stack);
    thimble_job_advance(f->job, count);
}

void EC_NAME(fixed_base_step_vartime)(ec_affine *out, const ec_affine *base, const fr *scalars, size_t n,
                                      job *j)
{
    const size_t room = thimble_job_room(j, DEFAULT_ROOM), tasks = CEIL_DIV(n, FIXED_BASE_BLOCK);
    fixed_base f = {.out = out, .base = base, .scalars = scalars, .n = n, .job = j, .adder = ec_adder()};
    uint32_t workers = thimble_job_threads(j, tasks);
    job_block block = {NULL, NULL, 0};

    f.worker_bytes = thimble_buckets_bytes(&f.adder, FIXED_BASE_BLOCK, FIXED_BASE_BLOCK);
    f.width = room / 2 >= f.worker_bytes ? choose_width_vartime(n, room / 2, &f.adder) : 0;
    if (f.width > 0) {
        const size_t table_bytes = job_round_up(table_entries_vartime(f.width) * sizeof(ec_affine));

        workers = (uint32_t)MIN(workers, (room - table_bytes) / f.worker_bytes);
        block = thimble_job_take(j, table_bytes + workers * f.worker_bytes);
        if (!block.bytes)
            return;
        f.table = (void *)block.bytes;
        f.memory = block.bytes + table_bytes;
        begin_rows_vartime(&f);
        thimble_job_run(j, table_row_task_vartime, &f, CEIL_DIV(FR_BITS, f.width), workers);
    }
    thimble_job_run(j, fixed_base_task_vartime, &f, tasks, workers);
    if (f.memory) /* the buckets tell of the scalars, which may be a setup's trapdoor */
        thimble_wipe(f.memory, workers * f.worker_bytes);
    thimble_job_release(j, &block);
}

thimble_status EC_NAME(mul_fixed_array_vartime)(ec_affine *out, const ec_affine *base, const fr *scalars,
                                                size_t n, const thimble_exec *exec)
{
    const ec_affine point = *base; /* which may lie in out */
    job j;

    thimble_job_begin(&j, exec, n);
    job_require_array(&j, out, n, sizeof *out);
    job_require_array(&j, scalars, n, sizeof *scalars);
    require_valid_points(&j, &point, 1);
    if (job_ok(&j))
        EC_NAME(fixed_base_step_vartime)(out, &point, scalars, n, &j);
    return finish_points(out, NULL, n, &j);
}
