/* The randomised subgroup check: test the sums of random subsets in place of the points.
 * docs/subgroup-checks.md shows that a bad point escapes with probability at most 2^-SUBSET_SUMS.
 *
 * The array is cut into slices, each with subsets of its own. One that fails is scanned exactly for its first
 * bad point.
 *
 * Needs: ec.h, EC_HAS_COFACTOR, and the group's name EC_LABEL.
 */
#include "ec/scan.h"
#include "msm/subset_sums.h"

LANES_DECLARE(adder_function, EC_NAME, adder);

/* In a shorter slice, testing the sums would cost about as much as testing the points. */
enum { SHORTEST_SLICE = 2 * SUBSET_SUMS, LONGEST_SLICE = 1 << 16, HASHED_PARTS = 128 };

typedef struct {
    point_scan *scan;
    size_t n; /* points before the first that is not on the curve */
    size_t slices;
    subset_plan plan;
    uint8_t *memory;
    uint8_t digests[HASHED_PARTS][SHA256_BYTES], key[SHA256_BYTES];
} seeded_check;

static void hash_task(void *context, size_t index, uint32_t worker)
{
    seeded_check *c = context;
    const size_t first = thimble_job_cut(c->n, HASHED_PARTS, index);
    const size_t count = thimble_job_cut(c->n, HASHED_PARTS, index + 1) - first;
    sha256 hash;

    (void)worker;
    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, c->scan->points + first, count * sizeof(ec_affine));
    thimble_sha256_end(c->digests[index], &hash);
}

/* The key binds the group, the seed and every point. The points are hashed in parts, for threads to share. */
static void derive_key(seeded_check *c, const uint8_t seed[THIMBLE_SEED_BYTES], uint32_t workers)
{
    static const char label[] = "thimble subgroup check " EC_LABEL;
    const uint64_t count = c->n;
    sha256 hash;

    thimble_job_run(c->scan->job, hash_task, c, HASHED_PARTS, workers);
    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, label, sizeof label);
    thimble_sha256_feed(&hash, seed, THIMBLE_SEED_BYTES);
    thimble_sha256_feed(&hash, &count, sizeof count);
    thimble_sha256_feed(&hash, c->digests, sizeof c->digests);
    thimble_sha256_end(c->key, &hash);
}

static void slice_task_vartime(void *context, size_t index, uint32_t worker)
{
    const seeded_check *c = context;
    point_scan *scan = c->scan;
    const size_t first = thimble_job_cut(c->n, c->slices, index),
                 end = thimble_job_cut(c->n, c->slices, index + 1);

    if (first >= scan_first_bad(scan))
        return;

    const ec_affine *sums = thimble_subset_sums_vartime(&c->plan, scan->points + first, end - first, c->key,
                                                        first, c->memory + worker * c->plan.bytes);
    if (EC_NAME(count_members_vartime)(sums, SUBSET_SUMS, scan->engine) == SUBSET_SUMS) {
        thimble_job_advance(scan->job, end - first);
    } else {
        EC_NAME(scan_range_vartime)(scan, SCAN_SUBGROUP, first, end);
        CHECK(scan_first_bad(scan) < end || !job_ok(scan->job));
    }
}

/* Returns the number of workers, or 0 if the exact check is the better one. On an Edwards curve that is a
 * single power, which leaves the sums little to save. */
static uint32_t plan_slices_vartime(seeded_check *c)
{
    job *j = c->scan->job;
    const uint32_t workers = thimble_job_threads(j, c->n / SCAN_RUN);
    const adder how = LANES_PICK(c->scan->engine, EC_NAME, adder)();

    if (c->n / workers < SHORTEST_SLICE || !EC_HAS_COFACTOR || EC_IS_EDWARDS || !job_ok(j))
        return 0;
    c->slices = thimble_job_count_tasks(c->n, LONGEST_SLICE, workers);
    c->plan =
        thimble_subset_plan_vartime(&how, CEIL_DIV(c->n, c->slices), thimble_job_room(j, SIZE_MAX) / workers);
    return c->plan.bytes > 0 ? workers : 0;
}

/* Advances the job by 2n. */
static void scan_seeded_vartime(point_scan *scan, const uint8_t seed[THIMBLE_SEED_BYTES])
{
    job_require(scan->job, seed != NULL, THIMBLE_ERR_ARGUMENT);
    EC_NAME(scan_all_vartime)(scan, SCAN_CURVE);

    seeded_check c = {.scan = scan, .n = scan_first_bad(scan)};
    const uint32_t workers = plan_slices_vartime(&c);
    if (workers == 0) {
        EC_NAME(scan_all_vartime)(scan, SCAN_SUBGROUP);
        return;
    }

    const job_block block = thimble_job_take(scan->job, workers * c.plan.bytes);
    c.memory = block.bytes;
    derive_key(&c, seed, workers);
    thimble_job_run(scan->job, slice_task_vartime, &c, c.slices, workers);
    thimble_job_release(scan->job, &block);
}

thimble_status EC_NAME(check_array_seeded)(size_t *first_bad, const ec_affine *points, size_t n,
                                           const uint8_t seed[THIMBLE_SEED_BYTES], const thimble_exec *exec)
{
    job j;

    thimble_job_begin(&j, exec, 2 * n);

    point_scan scan = EC_NAME(scan_points)(&j, points, n);
    scan_seeded_vartime(&scan, seed);
    return EC_NAME(scan_end)(&scan, first_bad);
}

thimble_status EC_NAME(decode_array_seeded)(ec_affine *out, size_t *first_bad, size_t n, const uint8_t *in,
                                            size_t len, thimble_encoding encoding,
                                            const uint8_t seed[THIMBLE_SEED_BYTES], const thimble_exec *exec)
{
    job j;

    thimble_job_begin(&j, exec, 2 * n);

    point_scan scan = EC_NAME(scan_bytes)(&j, out, n, in, len, encoding);
    scan_seeded_vartime(&scan, seed);
    return EC_NAME(scan_end)(&scan, first_bad);
}
