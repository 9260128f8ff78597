/* The ranks of one call, and all that they say to each other.
 *
 * They take a roll call over and over, without blocking: has anyone failed, and is everyone done? A rank that
 * works answers when it polls, and one that is done answers until the rest are. All see the same answers, so
 * all stop at the same roll call, and no message is left under way.
 */
#ifndef THIMBLE_MPI_TEAM_H
#define THIMBLE_MPI_TEAM_H

#include "group.h"
#include "outcome.h"

/* Each is the least of what the ranks say. */
enum { ROLL_FAILED_RANK, ROLL_IS_DONE, ROLL_QUESTIONS };

typedef struct {
    MPI_Comm comm; /* a duplicate of the caller's */
    int rank, size;
    bool allows_threads;
    MPI_Request roll_call;
    int said[ROLL_QUESTIONS], heard[ROLL_QUESTIONS];
    bool has_heard_failure;
} team;

/* Collective. If it fails, there is nothing to leave. */
void team_join(team *t, outcome *o, MPI_Comm comm);
void team_leave(team *t);

/* While working: false once another rank is known to have failed. It never waits. */
bool team_poll(team *t);

/* Collective: wait until all are done. If any has failed, the outcome of the lowest becomes everyone's. */
void team_settle(team *t, outcome *o);

/* Collective: copy one rank's bytes to all. */
void team_broadcast(const team *t, void *bytes, size_t len, int from);

/* Collective: replace each rank's affine point by the sum of all. spare has room for one more. */
void team_sum(const team *t, const point_group *group, void *point, void *spare);

#endif
