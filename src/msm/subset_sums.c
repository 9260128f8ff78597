#include "msm/subset_sums.h"

#include "msm/buckets.h"

/* More buckets at once than this would leave the cache. */
enum { MAX_WIDTH = 12, MOST_BUCKETS = 1 << MAX_WIDTH, LARGEST_BATCH = 512 };

static size_t sums_bytes(const adder *how)
{
    return job_round_up(SUBSET_SUMS * how->point_bytes);
}

/* A digit costs an addition for each point, and about one more for each bucket. */
static size_t count_additions_vartime(size_t n, unsigned width)
{
    return CEIL_DIV(SUBSET_SUMS, width) * (n + ((size_t)1 << width));
}

subset_plan thimble_subset_plan_vartime(const adder *how, size_t n, size_t room)
{
    enum { FEWEST_BUCKETS = 256 };
    subset_plan plan = {.adder = *how};

    for (size_t count = MOST_BUCKETS; count >= FEWEST_BUCKETS; count /= 2) {
        plan.width = 1;
        for (unsigned width = 2; (size_t)1 << width <= count; width++) {
            if (count_additions_vartime(n, width) < count_additions_vartime(n, plan.width))
                plan.width = width;
        }
        plan.grouped = (unsigned)MIN(count >> plan.width, CEIL_DIV(SUBSET_SUMS, plan.width));
        plan.batch = MIN(count / 4, LARGEST_BATCH);
        plan.bytes =
            sums_bytes(how) + thimble_buckets_bytes(how, (size_t)plan.grouped << plan.width, plan.batch);
        if (plan.bytes <= room)
            return plan;
    }
    plan.bytes = 0;
    return plan;
}

/* Block i of a stream is SHA-256(key || nonce || i). */
typedef struct {
    const uint8_t *key;
    uint64_t position[2]; /* the nonce, and the next block */
    uint8_t block[SHA256_BYTES];
    size_t left;
} stream;

static size_t next_digit(stream *s, unsigned width)
{
    if (s->left == 0) {
        sha256 hash;

        thimble_sha256_begin(&hash);
        thimble_sha256_feed(&hash, s->key, SHA256_BYTES);
        thimble_sha256_feed(&hash, s->position, sizeof s->position);
        thimble_sha256_end(s->block, &hash);
        s->position[1]++;
        s->left = SHA256_BYTES;
    }
    s->left -= 2;
    return ((size_t)s->block[s->left] << 8 | s->block[s->left + 1]) & (((size_t)1 << width) - 1);
}

/* Put each point in the bucket of a random digit, in each of some windows. The identity adds nothing. */
static void scatter_vartime(buckets *b, const uint8_t *points, size_t n, unsigned windows, unsigned width,
                            stream *s)
{
    const size_t point_bytes = b->adder.point_bytes;

    for (size_t i = 0; i < n; i++) {
        const uint64_t *words = (const void *)(points + i * point_bytes);

        if (words[0] == 0 && words_is_zero(words, point_bytes / 8))
            continue;
        for (size_t window = 0; window < windows; window++) {
            const size_t digit = next_digit(s, width);

            if (digit != 0)
                thimble_buckets_add_vartime(b, (window << width) + digit - 1,
                                            make_ref(SOURCE_POINTS, i, false));
        }
    }
}

/* After folding, the bucket of the digit 2^j holds the sum of the points whose digit has bit j. */
static void copy_sum(uint8_t *sum, const buckets *b, size_t window, unsigned width, unsigned bit)
{
    bool negated; /* never, as no point went in negated */
    const void *point = thimble_buckets_point(b, (window << width) + ((size_t)1 << bit) - 1, &negated);

    if (point)
        memcpy(sum, point, b->adder.point_bytes);
    else
        memset(sum, 0, b->adder.point_bytes);
}

const void *thimble_subset_sums_vartime(const subset_plan *plan, const void *points, size_t n,
                                        const uint8_t key[SHA256_BYTES], uint64_t nonce, void *memory)
{
    const unsigned width = plan->width;
    stream s = {.key = key, .position = {nonce, 0}};
    uint8_t *sums = memory;

    for (unsigned done = 0; done < SUBSET_SUMS; done += plan->grouped * width) {
        const unsigned count = MIN(SUBSET_SUMS - done, plan->grouped * width),
                       windows = CEIL_DIV(count, width);
        buckets b;

        thimble_buckets_begin(&b, &plan->adder, (size_t)windows << width, plan->batch,
                              sums + sums_bytes(&plan->adder), points, NULL);
        scatter_vartime(&b, points, n, windows, width, &s);
        thimble_buckets_fold_vartime(&b, windows, (size_t)1 << width);
        for (unsigned i = 0; i < count; i++)
            copy_sum(sums + (done + i) * plan->adder.point_bytes, &b, i / width, width, i % width);
    }
    return sums;
}
