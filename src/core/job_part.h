/* A public function as a step of a job: its progress counts as some of the job's units, and it stops when the
 * job does.
 *
 *     job_part part;
 *     if (job_ok(j))
 *         job_fail(j, thimble_..._fft(values, log_n, thimble_job_part(&part, j, units)));
 */
#ifndef THIMBLE_CORE_JOB_PART_H
#define THIMBLE_CORE_JOB_PART_H

#include "core/job.h"

typedef struct {
    thimble_exec exec;
    job *job;
    size_t units, reported;
} job_part;

/* An exec with all of the job's threads and the rest of its memory. It lies in the part. */
const thimble_exec *thimble_job_part(job_part *part, job *j, size_t units);

#endif
