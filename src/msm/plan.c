#include "msm/plan.h"

#include "core/job.h"

/* Costs that are much the same for every group, in the unit of msm_costs. */
enum {
    DOUBLING = 700,
    MIXED_ADDITION = 1100,
    STRAUS_TABLE = 11000,
    STRAUS_SHARING = 8, /* points that share their doublings */
    SPLITTING = 80,
    IMAGE = 130,
    THREAD_START = 100000
};

enum {
    CACHE_BYTES = 1 << 20,    /* buckets past this much get slower with each doubling of their size */
    GROUPED_BUCKETS = 1 << 12 /* windows share a task, and so its inversions, up to this many buckets */
};

#define NO_FIT UINT64_MAX

typedef struct {
    const msm_costs *costs;
    const msm_tuning *tuning;
    const msm_census *census;
    size_t room;
} problem;

/* What one addition costs when its buckets fill this many bytes. */
static uint64_t with_cache_misses(uint64_t cost, size_t bytes)
{
    for (size_t size = CACHE_BYTES; size < bytes; size *= 2)
        cost += 12;
    return cost;
}

/* How many digits are not zero, and how many buckets there are, over all the windows of one slice. */
static uint64_t count_digits(const problem *p, const msm_plan *plan)
{
    const msm_census *census = p->census;
    const uint64_t by_bits = census->total_bits * plan->windows / census->most_bits + census->terms / 2;

    return MIN(by_bits, (uint64_t)census->terms * plan->windows) / plan->slices;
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
    plan->worker_bytes = job_round_up(p->costs->bucket_bytes << (plan->width - 1));
    return count_digits(p, plan) * with_cache_misses(p->costs->base_addition, plan->worker_bytes) +
           count_buckets(p, plan) *
               (2 * p->costs->bucket_addition - (p->costs->edwards ? 0 : p->costs->base_addition));
}

static uint64_t detail_affine(const problem *p, msm_plan *plan)
{
    const adder *how = &p->costs->adder;
    const size_t spacing = (size_t)1 << (plan->width - 1), share = p->room / plan->workers;
    const uint64_t sums = count_digits(p, plan) + count_buckets(p, plan);
    const unsigned grouped =
        p->tuning->grouped ? p->tuning->grouped : (unsigned)MAX(GROUPED_BUCKETS / spacing, 1);
    const unsigned side_by_side = CEIL_DIV(plan->workers, plan->slices);

    plan->groups = CEIL_DIV(plan->windows, grouped);
    if (!p->tuning->grouped)
        plan->groups = MIN(CEIL_DIV(plan->groups, side_by_side) * side_by_side, plan->windows);

    const size_t count = CEIL_DIV(plan->windows, plan->groups) * spacing;
    plan->batch =
        p->tuning->batch ? p->tuning->batch : (size_t)MIN(sums / plan->groups / 4 + 1, MSM_MAX_BATCH);
    for (;; plan->batch /= 2) {
        plan->batch = CEIL_DIV(plan->batch, BATCH_STEP) * BATCH_STEP;
        plan->worker_bytes = thimble_buckets_bytes(how, count, plan->batch);
        if (plan->worker_bytes <= share - share / 16 || plan->batch == BATCH_STEP || p->tuning->batch)
            break;
    }

    const uint64_t inversions = sums / plan->batch + (uint64_t)plan->groups * (plan->width + 6);
    return sums * with_cache_misses(p->costs->batched_addition, count * how->point_bytes) +
           inversions * p->costs->inversion + (uint64_t)p->census->most_bits * (DOUBLING + MIXED_ADDITION);
}

static void consider(msm_plan *best, const problem *p, msm_plan plan)
{
    const uint64_t slice_time =
        plan.method == MSM_AFFINE ? detail_affine(p, &plan) : detail_projective(p, &plan);
    const size_t tasks = (size_t)plan.groups * plan.slices;

    plan.workers = (uint32_t)MIN(plan.workers, tasks);
    plan.sums_bytes = job_round_up(tasks * p->costs->sum_bytes);
    plan.time = slice_time / plan.groups * CEIL_DIV(tasks, plan.workers) + tasks * MIXED_ADDITION +
                (plan.groups > 1 ? (uint64_t)p->census->most_bits * DOUBLING : 0) +
                (uint64_t)(plan.workers - 1) * THREAD_START;
    if (plan.sums_bytes <= p->room && plan.worker_bytes <= (p->room - plan.sums_bytes) / plan.workers &&
        plan.time < best->time)
        *best = plan;
}

static void consider_slices(msm_plan *best, const problem *p, msm_plan plan)
{
    const unsigned enough = CEIL_DIV(plan.workers, plan.windows);
    const unsigned choices[] = {enough, enough - 1, 2 * enough};

    for (size_t i = 0; i < (plan.workers > 1 ? COUNT_OF(choices) : 1); i++) {
        plan.slices = p->tuning->slices ? p->tuning->slices : MAX(choices[i], 1);
        for (plan.method = MSM_AFFINE; plan.method <= MSM_PROJECTIVE; plan.method++) {
            const bool wanted = p->tuning->method == MSM_ANY_METHOD || p->tuning->method == plan.method;

            if (p->costs->edwards ? plan.method == MSM_PROJECTIVE : wanted)
                consider(best, p, plan);
        }
    }
}

msm_plan thimble_msm_plan_vartime(const msm_costs *costs, const msm_tuning *tuning, const msm_census *census,
                                  uint32_t threads, size_t room)
{
    const problem p = {costs, tuning, census, room};
    const unsigned bits = census->most_bits;
    msm_plan best = {.method = MSM_STRAUS, .time = NO_FIT};

    for (unsigned width = 1; width <= MSM_MAX_WIDTH; width++) {
        const unsigned windows = CEIL_DIV(bits, width), widest = CEIL_DIV(bits, windows);

        if (tuning->width ? width != tuning->width : widest != width || census->terms >> (width - 1) == 0)
            continue;
        for (uint32_t workers = threads; workers > 0; workers /= 2)
            consider_slices(&best, &p, (msm_plan){.windows = windows, .width = widest, .workers = workers});
    }
    return best;
}

size_t thimble_msm_plane_bytes(const msm_costs *costs, unsigned parts, size_t n)
{
    const size_t words = parts > 1 ? parts * CEIL_DIV(costs->part_bits, 64) : costs->scalar_words;

    return job_round_up(n * words * sizeof(uint64_t));
}

size_t thimble_msm_term_bytes(const msm_costs *costs, unsigned parts, size_t n)
{
    return thimble_msm_plane_bytes(costs, parts, n) + (parts - 1) * n * costs->adder.point_bytes;
}

static uint64_t time_straus(const msm_costs *costs, const msm_census *census)
{
    const uint64_t doublings =
        CEIL_DIV(census->terms, STRAUS_SHARING) * MIN(census->most_bits, costs->part_bits);

    return (uint64_t)census->terms * STRAUS_TABLE + census->total_bits / 6 * MIXED_ADDITION +
           doublings * DOUBLING;
}

/* The time for n points in this outline, or NO_FIT. */
static uint64_t time_outline(const problem *p, msm_outline outline, size_t n, uint32_t threads)
{
    const msm_costs *costs = p->costs;
    const size_t chunks = CEIL_DIV(n, outline.chunk);
    const size_t point_bytes = thimble_msm_term_bytes(costs, outline.parts, JOB_ALIGNMENT) / JOB_ALIGNMENT;
    msm_census census = {p->census->terms / chunks + 1, p->census->total_bits / chunks, p->census->most_bits};
    uint64_t preparing = 0;

    if (p->room < 4 * JOB_ALIGNMENT || outline.chunk > (p->room - 4 * JOB_ALIGNMENT) / point_bytes)
        return NO_FIT;
    if (outline.parts > 1) {
        census.terms =
            (size_t)MIN(census.terms + census.total_bits / costs->part_bits, census.terms * outline.parts);
        census.most_bits = MIN(census.most_bits, costs->part_bits);
        preparing = (uint64_t)outline.chunk * (SPLITTING + (outline.parts - 1) * IMAGE) / threads;
    }

    const size_t room = p->room - thimble_msm_term_bytes(costs, outline.parts, outline.chunk) - JOB_ALIGNMENT;
    const uint64_t time = thimble_msm_plan_vartime(costs, p->tuning, &census, threads, room).time;
    return time == NO_FIT ? NO_FIT : (time + preparing) * chunks;
}

msm_outline thimble_msm_outline_vartime(const msm_costs *costs, const msm_tuning *tuning, size_t n,
                                        const msm_census *census, uint32_t threads, size_t room)
{
    const problem p = {costs, tuning, census, room};
    const bool buckets_wanted = tuning->method > MSM_STRAUS || tuning->width > 0;
    uint64_t best_time = buckets_wanted ? NO_FIT : time_straus(costs, census);
    msm_outline best = {0, 1};

    for (unsigned split = 0; split <= !costs->edwards && tuning->method != MSM_STRAUS; split++) {
        const unsigned parts = split ? costs->parts : 1;

        if (tuning->endomorphism == (split ? MSM_WITHOUT_ENDOMORPHISM : MSM_WITH_ENDOMORPHISM) &&
            !costs->edwards)
            continue;
        /* More chunks are tried until the terms leave most of the room to the buckets. */
        for (size_t chunks = CEIL_DIV(n, MSM_MAX_CHUNK); chunks <= n; chunks += chunks / 2 + 1) {
            const msm_outline outline = {tuning->chunk ? MIN(tuning->chunk, n) : CEIL_DIV(n, chunks), parts};
            const uint64_t time = time_outline(&p, outline, n, threads);

            if (time < best_time) {
                best = outline;
                best_time = time;
            }
            if (tuning->chunk ||
                (time != NO_FIT && thimble_msm_term_bytes(costs, parts, outline.chunk) < room / 4))
                break;
        }
    }
    return best;
}
