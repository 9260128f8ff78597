#include "team.h"

#include <time.h>

/* MPI_Wait spins, which would take a core from the ranks that still work. */
static void await(MPI_Request *request)
{
    enum { FIRST_NANOSECONDS = 10000, MOST_NANOSECONDS = 1000000 };

    for (long pause = FIRST_NANOSECONDS;; pause = MIN(2 * pause, MOST_NANOSECONDS)) {
        int is_complete;

        MPI_Test(request, &is_complete, MPI_STATUS_IGNORE);
        if (is_complete)
            return;
        nanosleep(&(struct timespec){.tv_nsec = pause}, NULL);
    }
}

static bool is_running(void)
{
    int has_begun, has_ended;

    MPI_Initialized(&has_begun);
    MPI_Finalized(&has_ended);
    return has_begun && !has_ended;
}

static bool is_intracommunicator(MPI_Comm comm)
{
    int is_inter;

    return comm != MPI_COMM_NULL && MPI_Comm_test_inter(comm, &is_inter) == MPI_SUCCESS && !is_inter;
}

void team_join(team *t, outcome *o, MPI_Comm comm)
{
    MPI_Request request = MPI_REQUEST_NULL;
    int level;

    *t = (team){.roll_call = MPI_REQUEST_NULL};
    *o = (outcome){.fault.rank = -1};
    outcome_require(o, is_running(), THIMBLE_ERR_ARGUMENT, "MPI is not running");
    if (is_ok(o))
        outcome_require(o,
                        is_intracommunicator(comm) && MPI_Comm_idup(comm, &t->comm, &request) == MPI_SUCCESS,
                        THIMBLE_ERR_ARGUMENT, "comm is not an intracommunicator that can be duplicated");
    if (!is_ok(o))
        return;
    await(&request);

    /* A rank that returned from a broken collective would leave the others waiting for ever. */
    MPI_Comm_set_errhandler(t->comm, MPI_ERRORS_ARE_FATAL);
    MPI_Comm_rank(t->comm, &t->rank);
    MPI_Comm_size(t->comm, &t->size);
    MPI_Query_thread(&level);
    t->allows_threads = level >= MPI_THREAD_FUNNELED;
    o->fault.rank = t->rank;
}

void team_leave(team *t)
{
    MPI_Comm_free(&t->comm);
}

static void answer(team *t, bool has_failed, bool is_done)
{
    t->said[ROLL_FAILED_RANK] = has_failed ? t->rank : t->size;
    t->said[ROLL_IS_DONE] = is_done;
    MPI_Iallreduce(t->said, t->heard, ROLL_QUESTIONS, MPI_INT, MPI_MIN, t->comm, &t->roll_call);
}

bool team_poll(team *t)
{
    int is_complete;

    if (t->roll_call == MPI_REQUEST_NULL)
        answer(t, false, false);
    MPI_Test(&t->roll_call, &is_complete, MPI_STATUS_IGNORE);
    if (is_complete && t->heard[ROLL_FAILED_RANK] < t->size)
        t->has_heard_failure = true;
    return !t->has_heard_failure;
}

void team_settle(team *t, outcome *o)
{
    /* A rank that was told to stop has no fault of its own. */
    const bool has_failed = !is_ok(o) && !t->has_heard_failure;

    await(&t->roll_call);
    do {
        answer(t, has_failed, true);
        await(&t->roll_call);
    } while (!t->heard[ROLL_IS_DONE]);
    if (t->heard[ROLL_FAILED_RANK] < t->size)
        team_broadcast(t, o, sizeof *o, t->heard[ROLL_FAILED_RANK]);
}

void team_broadcast(const team *t, void *bytes, size_t len, int from)
{
    MPI_Request request;

    MPI_Ibcast(bytes, (int)len, MPI_BYTE, from, t->comm, &request);
    await(&request);
}

/* Up a binomial tree to rank 0, so that one rank decides the bytes. An MPI_Op could not be told the group. */
void team_sum(const team *t, const point_group *group, void *point, void *spare)
{
    const int len = (int)group->point_bytes;
    MPI_Request request;

    for (int64_t step = 1; step < t->size; step *= 2) {
        if (t->rank & step) {
            MPI_Isend(point, len, MPI_BYTE, (int)(t->rank - step), 0, t->comm, &request);
            await(&request);
            break;
        }
        if (t->rank + step < t->size) {
            MPI_Irecv(spare, len, MPI_BYTE, (int)(t->rank + step), 0, t->comm, &request);
            await(&request);
            group->add(point, spare);
        }
    }
    team_broadcast(t, point, group->point_bytes, 0);
}
