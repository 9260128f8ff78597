/* Equal messages are found by a heap sort of their indices: n log n comparisons, whoever chose them. If
 * memory holds only a block of the indices, each block is sorted in turn and searched for all later messages.
 */
#include "protocols/bls/distinct.h"

#include "core/bytes.h"
#include "core/compiler.h"

enum { INDICES_ON_STACK = COMPACT ? 32 : 256 };

/* Orders by length, and then by bytes. */
static int compare(const message_list *m, size_t a, size_t b)
{
    if (m->lens[a] != m->lens[b])
        return m->lens[a] < m->lens[b] ? -1 : 1;
    return m->lens[a] > 0 ? memcmp(m->bytes[a], m->bytes[b], m->lens[a]) : 0;
}

/* Put an index in the heap's vacant place `hole`, or as far below it as it belongs. */
static void sift_down(size_t *heap, size_t size, size_t hole, size_t index, const message_list *m)
{
    for (size_t child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
        child += child + 1 < size && compare(m, heap[child], heap[child + 1]) < 0;
        if (compare(m, index, heap[child]) >= 0)
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = index;
}

/* order = the count >= 1 indices from `first` on, by their messages. */
static void sort(size_t *order, size_t first, size_t count, const message_list *m)
{
    for (size_t i = count; i-- > 0;)
        sift_down(order, count, i, first + i, m);
    for (size_t size = count - 1; size > 0; size--) {
        const size_t displaced = order[size];

        order[size] = order[0];
        sift_down(order, size, 0, displaced, m);
    }
}

static bool is_among(size_t index, const size_t *order, size_t count, const message_list *m)
{
    for (size_t low = 0, high = count; low < high;) {
        const size_t middle = (low + high) >> 1;
        const int side = compare(m, index, order[middle]);

        if (side == 0)
            return true;
        if (side < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

/* Whether a message of the block is repeated, in it or after it. */
static bool block_repeats(size_t *order, size_t first, size_t count, const message_list *m)
{
    sort(order, first, count, m);
    for (size_t i = 1; i < count; i++) {
        if (compare(m, order[i - 1], order[i]) == 0)
            return true;
    }
    for (size_t later = first + count; later < m->n; later++) {
        if (is_among(later, order, count, m))
            return true;
    }
    return false;
}

void thimble_bls_require_distinct_vartime(job *j, const message_list *messages)
{
    const size_t n = messages->n, fitting = MIN(n, thimble_job_room(j, SIZE_MAX) / sizeof(size_t));
    const size_t block = MAX(fitting, INDICES_ON_STACK);
    size_t on_stack[INDICES_ON_STACK];
    job_block memory = {NULL, NULL, 0};

    if (block > INDICES_ON_STACK)
        memory = thimble_job_take(j, block * sizeof(size_t));

    size_t *order = memory.bytes ? (void *)memory.bytes : on_stack;
    for (size_t first = 0; first < n && job_ok(j); first += block) {
        job_require(j, !block_repeats(order, first, MIN(block, n - first), messages), THIMBLE_ERR_VERIFY);
        thimble_job_advance(j, 0); /* a chance to cancel */
    }
    thimble_job_release(j, &memory);
}
