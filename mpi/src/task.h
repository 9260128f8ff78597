/* What one rank was asked for: its arguments, checked, and its files, open. */
#ifndef THIMBLE_MPI_TASK_H
#define THIMBLE_MPI_TASK_H

#include "column.h"
#include "team.h"

typedef struct {
    const point_group *group;
    thimble_mpi_files files;
    thimble_exec exec;
    column points, scalars;
    uint64_t n; /* over all ranks, and never THIMBLE_MPI_ALL */
} task;

/* Close it whatever the outcome. */
void task_open(task *k, outcome *o, const char *curve, const char *group, const thimble_mpi_files *files,
               uint64_t n, const thimble_exec *exec);
void task_close(task *k);

/* Collective, once all have opened theirs: fail if it is not the task of rank 0. */
void task_compare(const task *k, outcome *o, const team *t);

#endif
