/* One rank's part of the sum. */
#ifndef THIMBLE_MPI_SHARE_H
#define THIMBLE_MPI_SHARE_H

#include "task.h"

/* Sum this rank's terms into an affine point. It gives up soon after another rank has failed. */
void share_sum_vartime(void *sum, outcome *o, const task *k, team *t);

#endif
