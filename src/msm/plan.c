#include "msm/plan.h"

/* Costs, in hundredths of a scalar product in the coordinates' field. */
enum {
    DOUBLING = 700,
    MIXED_ADDITION = 1100,
    SCALAR_BATCHED_ADDITION = 680,
    VECTOR_BATCHED_ADDITION = 190,
    XYZZ_BASE_ADDITION = 1000,
    XYZZ_BUCKET = 1800, /* its two additions in the running sum, less the free first addition of a base */
    EDWARDS_BASE_ADDITION = 780,
    EDWARDS_BUCKET = 2000,
    INVERSION = 6500, /* in Fp */
    INVERSION_PER_LANE = 400,
    STRAUS_TABLE = 11000,
    STRAUS_SHARING = 8, /* points that share their doublings */
    SPLITTING = 60,
    IMAGE = 130,
    READING_DIGIT = 5,
    THREAD_START = 100000,
    CACHE_MISSES = 12 /* on each addition, for each doubling of the buckets past CACHE_BYTES */
};

enum {
    CACHE_BYTES = 1 << 20,
    BATCH_BYTES = 3 << 17,    /* the most scratch for a batch, which should stay in the cache too */
    GROUPED_BUCKETS = 1 << 12 /* windows share a task, and so its inversions, up to this many buckets */
};

#define NO_FIT UINT64_MAX

typedef struct {
    const msm_setting *setting;
    const msm_tuning *tuning;
    const msm_census *census;
    size_t room;
} problem;

static size_t bytes_of_coordinates(const msm_setting *setting, size_t count)
{
    return setting->adder.point_bytes / 2 * count;
}

/* What one addition costs when its buckets fill this many bytes. */
static uint64_t time_addition(const msm_setting *setting, msm_method method, size_t bytes)
{
    const uint64_t batched = setting->adder.lanes > 1 ? VECTOR_BATCHED_ADDITION : SCALAR_BATCHED_ADDITION;
    uint64_t time = method == MSM_AFFINE ? batched
                    : setting->edwards   ? EDWARDS_BASE_ADDITION
                                         : XYZZ_BASE_ADDITION;

    for (size_t size = CACHE_BYTES; size < bytes; size *= 2)
        time += CACHE_MISSES;
    return time;
}

/* How many digits are not zero, and how many buckets there are, over all the windows of one slice. */
static uint64_t count_digits(const problem *p, const msm_plan *plan)
{
    const msm_census *census = p->census;
    const uint64_t by_bits = census->total_bits * plan->windows / census->most_bits + census->nonzero / 2;

    return MIN(MAX(by_bits, census->nonzero), (uint64_t)census->nonzero * plan->windows) / plan->slices;
}

static uint64_t count_buckets(const problem *p, const msm_plan *plan)
{
    const unsigned bits = p->census->most_bits;

    return (uint64_t)(plan->windows + bits % plan->windows) << (bits / plan->windows - 1);
}

/* These two complete a plan's tasks and memory, and give the time that one slice takes. */
static uint64_t detail_projective(const problem *p, msm_plan *plan)
{
    plan->groups = plan->windows;
    plan->worker_bytes = job_round_up(bytes_of_coordinates(p->setting, 4) << (plan->width - 1));
    return count_digits(p, plan) * time_addition(p->setting, MSM_PROJECTIVE, plan->worker_bytes) +
           count_buckets(p, plan) * (p->setting->edwards ? EDWARDS_BUCKET : XYZZ_BUCKET);
}

static uint64_t detail_affine(const problem *p, msm_plan *plan)
{
    const adder *how = &p->setting->adder;
    const size_t spacing = (size_t)1 << (plan->width - 1), share = p->room / plan->workers;
    const uint64_t sums = count_digits(p, plan) + count_buckets(p, plan);
    const unsigned grouped =
        p->tuning->grouped ? p->tuning->grouped : (unsigned)MAX(GROUPED_BUCKETS / spacing, 1);
    const unsigned side_by_side = CEIL_DIV(plan->workers, plan->slices);

    plan->groups = CEIL_DIV(plan->windows, grouped);
    if (!p->tuning->grouped)
        plan->groups = MIN(CEIL_DIV(plan->groups, side_by_side) * side_by_side, plan->windows);

    const size_t count = CEIL_DIV(plan->windows, plan->groups) * spacing;
    const size_t usual_batch = (size_t)MIN(sums / plan->groups / 4 + 1, BATCH_BYTES / how->scratch_bytes);
    for (plan->batch = p->tuning->batch ? p->tuning->batch : usual_batch;; plan->batch /= 2) {
        plan->batch = CEIL_DIV(plan->batch, BATCH_STEP) * BATCH_STEP;
        plan->worker_bytes = thimble_buckets_bytes(how, count, plan->batch);
        if (plan->worker_bytes <= share - share / 16 || plan->batch == BATCH_STEP || p->tuning->batch)
            break;
    }

    const uint64_t inversions = sums / plan->batch + (uint64_t)plan->groups * (plan->width + 6);
    return sums * time_addition(p->setting, MSM_AFFINE, count * how->point_bytes) +
           inversions * (INVERSION / (2 * p->setting->degree - 1) + INVERSION_PER_LANE * how->lanes) +
           (uint64_t)p->census->most_bits * (DOUBLING + MIXED_ADDITION);
}

static void consider(msm_plan *best, const problem *p, msm_plan plan)
{
    const msm_census *census = p->census;
    const uint64_t reading = (uint64_t)census->count * plan.windows * READING_DIGIT / plan.slices;
    const uint64_t slice =
        reading + (plan.method == MSM_AFFINE ? detail_affine : detail_projective)(p, &plan);
    const size_t tasks = (size_t)plan.groups * plan.slices;
    /* Where most scalars are small, the lowest window has far more than its share of the work. */
    const uint64_t lowest = census->nonzero / plan.slices * time_addition(p->setting, plan.method, 0);

    plan.workers = (uint32_t)MIN(plan.workers, tasks);
    plan.sums_bytes = job_round_up(tasks * p->setting->sum_bytes);
    plan.time = MAX(slice / plan.groups * CEIL_DIV(tasks, plan.workers), lowest) + tasks * MIXED_ADDITION +
                (plan.groups > 1 ? (uint64_t)census->most_bits * DOUBLING : 0) +
                (uint64_t)(plan.workers - 1) * THREAD_START;
    if (plan.sums_bytes <= p->room && plan.worker_bytes <= (p->room - plan.sums_bytes) / plan.workers &&
        plan.time < best->time)
        *best = plan;
}

static bool is_allowed(const problem *p, msm_method method)
{
    const msm_method wanted = p->tuning->method;

    if (p->setting->edwards)
        return method == MSM_PROJECTIVE;
    return wanted == method || wanted == MSM_ANY_METHOD || wanted == MSM_ANY_BUCKETS;
}

static void consider_slices(msm_plan *best, const problem *p, msm_plan plan)
{
    const unsigned enough = CEIL_DIV(plan.workers, plan.windows);
    const unsigned choices[] = {enough, enough - 1, 2 * enough, plan.workers};

    for (size_t i = 0; i < (plan.workers > 1 ? COUNT_OF(choices) : 1); i++) {
        plan.slices = p->tuning->slices ? p->tuning->slices : MAX(choices[i], 1);
        for (plan.method = MSM_AFFINE; plan.method <= MSM_PROJECTIVE; plan.method++) {
            if (is_allowed(p, plan.method))
                consider(best, p, plan);
        }
    }
}

static uint64_t time_straus(const problem *p, uint32_t threads)
{
    const msm_census *census = p->census;
    const size_t sharings = MIN(census->nonzero, CEIL_DIV(census->count, STRAUS_SHARING));
    const uint64_t workers = MAX(MIN(threads, sharings), 1);
    const uint64_t time = (uint64_t)census->count * SPLITTING + (uint64_t)census->nonzero * STRAUS_TABLE +
                          census->total_bits / 6 * MIXED_ADDITION +
                          (uint64_t)sharings * MIN(census->most_bits, p->setting->part_bits) * DOUBLING;

    if (p->tuning->method > MSM_STRAUS || p->tuning->width > 0 || p->tuning->endomorphism != MSM_EITHER_WAY)
        return NO_FIT;
    return time / workers + (workers - 1) * THREAD_START;
}

msm_plan thimble_msm_plan_vartime(const msm_setting *setting, const msm_tuning *tuning,
                                  const msm_census *census, uint32_t threads, size_t room)
{
    const problem p = {setting, tuning, census, room};
    const unsigned bits = census->most_bits;
    msm_plan best = {.method = MSM_STRAUS, .time = time_straus(&p, threads)};

    for (unsigned width = 1; width <= MSM_MAX_WIDTH; width++) {
        const unsigned windows = CEIL_DIV(bits, width), widest = CEIL_DIV(bits, windows);

        if (tuning->width ? width != tuning->width : widest != width || census->count >> (width - 1) == 0)
            continue;
        for (uint32_t workers = threads; workers > 0; workers /= 2)
            consider_slices(&best, &p, (msm_plan){.windows = windows, .width = widest, .workers = workers});
    }
    return best;
}

msm_census thimble_msm_spread_vartime(const msm_census *census, unsigned parts, unsigned part_bits)
{
    const uint64_t nonzero = census->nonzero + census->total_bits / part_bits;

    return (msm_census){census->count * parts, (size_t)MIN(nonzero, census->nonzero * parts),
                        census->total_bits, MIN(census->most_bits, part_bits)};
}

msm_census thimble_msm_outline_census_vartime(const msm_setting *setting, const msm_outline *outline,
                                              const msm_census *census)
{
    if (outline->images == MSM_FROM_TABLE)
        return thimble_msm_spread_vartime(census, setting->table_parts, setting->table_span);
    if (outline->images == MSM_WITH_ENDOMORPHISM)
        return thimble_msm_spread_vartime(census, setting->parts, setting->part_bits);
    return *census;
}

size_t thimble_msm_plane_bytes(const msm_setting *setting, msm_images images, size_t n)
{
    const size_t split_words = (size_t)setting->parts * CEIL_DIV(setting->part_bits, 64);

    return job_round_up(n * (images == MSM_WITH_ENDOMORPHISM ? split_words : setting->scalar_words) *
                        sizeof(uint64_t));
}

size_t thimble_msm_term_bytes(const msm_setting *setting, msm_images images, size_t n)
{
    const size_t computed = (images == MSM_WITH_ENDOMORPHISM ? setting->parts - 1 : 0) + setting->converts;

    return thimble_msm_plane_bytes(setting, images, n) + computed * n * setting->adder.point_bytes;
}

/* The time for all the points in this outline, or NO_FIT. */
static uint64_t time_outline(const problem *p, const msm_outline *outline, uint32_t threads)
{
    const msm_setting *setting = p->setting;
    const size_t chunks = CEIL_DIV(p->census->count, outline->chunk);
    const size_t point_bytes =
        thimble_msm_term_bytes(setting, outline->images, JOB_ALIGNMENT) / JOB_ALIGNMENT;
    /* The census is only an estimate, so the buckets keep some room whatever it says. */
    const size_t share = p->room - p->room / 8, rounding = (size_t)2 * JOB_ALIGNMENT;
    msm_census census = {outline->chunk, CEIL_DIV(p->census->nonzero, chunks), p->census->total_bits / chunks,
                         p->census->most_bits};
    const uint64_t conversion = 2 * time_addition(setting, MSM_AFFINE, 0);
    uint64_t preparing = setting->converts ? conversion : 0;

    if (share < rounding || outline->chunk > (share - rounding) / point_bytes)
        return NO_FIT;
    census = thimble_msm_outline_census_vartime(setting, outline, &census);
    if (outline->images == MSM_WITH_ENDOMORPHISM)
        preparing += SPLITTING + (setting->parts - 1) * (setting->inverts_for_images ? conversion : IMAGE);

    const size_t room =
        p->room - thimble_msm_term_bytes(setting, outline->images, outline->chunk) - JOB_ALIGNMENT;
    const msm_plan plan = thimble_msm_plan_vartime(setting, p->tuning, &census, threads, room);
    return plan.method == MSM_STRAUS ? NO_FIT : (plan.time + outline->chunk * preparing / threads) * chunks;
}

static bool has_images(const problem *p, msm_images images)
{
    if (p->setting->edwards)
        return images == MSM_WITHOUT_ENDOMORPHISM;
    if ((images == MSM_FROM_TABLE && p->setting->table_parts == 0) ||
        (images == MSM_WITH_ENDOMORPHISM && p->setting->parts == 1))
        return false;
    return p->tuning->endomorphism == images || p->tuning->endomorphism == MSM_EITHER_WAY;
}

msm_outline thimble_msm_outline_vartime(const msm_setting *setting, const msm_tuning *tuning,
                                        const msm_census *census, uint32_t threads, size_t room)
{
    const problem p = {setting, tuning, census, room};
    const size_t n = census->count;
    msm_outline best = {0, MSM_WITHOUT_ENDOMORPHISM, time_straus(&p, threads)}, outline;

    for (outline.images = MSM_WITHOUT_ENDOMORPHISM; outline.images <= MSM_FROM_TABLE; outline.images++) {
        if (tuning->method == MSM_STRAUS || !has_images(&p, outline.images))
            continue;
        /* More chunks are tried until the terms leave most of the room to the buckets. */
        for (size_t chunks = CEIL_DIV(n, MSM_MAX_CHUNK); chunks <= n; chunks += chunks / 2 + 1) {
            outline.chunk = tuning->chunk ? MIN(tuning->chunk, n) : CEIL_DIV(n, chunks);
            outline.time = time_outline(&p, &outline, threads);
            if (outline.time < best.time)
                best = outline;
            if (tuning->chunk || (outline.chunk < room / sizeof(uint64_t) &&
                                  thimble_msm_term_bytes(setting, outline.images, outline.chunk) < room / 4))
                break;
        }
    }
    return best;
}
