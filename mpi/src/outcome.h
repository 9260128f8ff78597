/* A rank's first failure. Steps do nothing once there is one, so a caller is a straight line. */
#ifndef THIMBLE_MPI_OUTCOME_H
#define THIMBLE_MPI_OUTCOME_H

#include <thimble/mpi.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))

typedef struct {
    thimble_status status;
    thimble_mpi_fault fault; /* its rank is set from the start */
} outcome;

static inline bool is_ok(const outcome *o)
{
    return o->status == THIMBLE_OK;
}

/* Record a failure, unless status is THIMBLE_OK or there is one already. Returns whether it did. */
__attribute__((format(printf, 4, 5))) bool outcome_fail(outcome *o, thimble_status status,
                                                        thimble_mpi_subject subject, const char *format, ...);

/* Likewise for a fault in the call, unless a condition holds. */
void outcome_require(outcome *o, bool condition, thimble_status status, const char *message);

/* Likewise for what a function of thimble returned. */
void outcome_note(outcome *o, thimble_status status);

#endif
