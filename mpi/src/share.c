#include "share.h"

#include <pthread.h>
#include <time.h>

#include "piece.h"

enum { DEFAULT_MEMORY = 320 << 20, LEAST_MEMORY = 2 << 20, MOST_PIECE_BYTES = 256 << 20 };

/* Who may ask this rank to stop: the other ranks, and the caller. */
typedef struct {
    team *team;
    const thimble_exec *caller;
    pthread_t thread;
    uint64_t done, total;
    uint64_t next_millisecond; /* at which to ask them */
} lookout;

static uint64_t milliseconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static bool may_go_on(lookout *l)
{
    enum { MILLISECONDS_APART = 10 };
    const thimble_exec *caller = l->caller;
    const bool may = team_poll(l->team) &&
                     (!caller->progress || caller->progress(caller->progress_context, l->done, l->total));

    l->next_millisecond = milliseconds() + MILLISECONDS_APART;
    return may;
}

/* The progress callback of thimble's calls, since one of them may take seconds. */
static bool keep_watch(void *context, uint64_t done, uint64_t total)
{
    lookout *l = context;

    (void)done, (void)total;
    return !pthread_equal(pthread_self(), l->thread) || milliseconds() < l->next_millisecond || may_go_on(l);
}

static void report(lookout *l, outcome *o, uint64_t done)
{
    l->done = done;
    if (is_ok(o) && !may_go_on(l))
        outcome_note(o, THIMBLE_ERR_CANCELLED);
}

static uint64_t first_term(const task *k, const team *t, int rank)
{
    const uint64_t ranks = (uint64_t)t->size;

    return k->n / ranks * (uint64_t)rank + MIN((uint64_t)rank, k->n % ranks);
}

void share_sum_vartime(void *sum, outcome *o, const task *k, team *t)
{
    const uint64_t first = first_term(k, t, t->rank), end = first_term(k, t, t->rank + 1);
    const size_t memory = k->exec.memory_limit > 0 ? k->exec.memory_limit : DEFAULT_MEMORY;
    lookout l = {.team = t, .caller = &k->exec, .thread = pthread_self(), .total = end - first};
    thimble_exec exec = k->exec;
    void *stream = NULL;
    piece p;

    outcome_require(o, memory >= LEAST_MEMORY, THIMBLE_ERR_MEMORY, "exec->memory_limit is below 2 MiB");
    if (!is_ok(o))
        return;

    /* The piece and the seeded check have an eighth of the memory each, and the stream has the rest. */
    exec.memory_limit = MIN(memory / 8, MOST_PIECE_BYTES);
    exec.progress = keep_watch;
    exec.progress_context = &l;
    piece_new(&p, o, k, l.total, exec.memory_limit);
    outcome_note(o, k->group->stream_new(&stream, memory - 2 * exec.memory_limit));

    for (uint64_t at = first; at < end && is_ok(o);) {
        const size_t n = (size_t)MIN(end - at, p.capacity), next = (size_t)MIN(end - at - n, p.capacity);

        report(&l, o, at - first);
        piece_load(&p, o, k, at, n, &exec);
        if (!is_ok(o))
            break;
        at += n;
        column_read_ahead(&k->points, at, next);
        column_read_ahead(&k->scalars, at, next);
        outcome_note(o, k->group->stream_feed(stream, p.points, p.scalars, p.form, n, &exec));
    }
    if (is_ok(o))
        outcome_note(o, k->group->stream_finish(sum, stream, &exec));
    report(&l, o, l.total);
    k->group->stream_free(stream);
    piece_free(&p);
}
