/* A scan looks for the first bad point of an array, and may decode the array on its way. Points are public.
 *
 * Needs: ec.h.
 */
#ifndef THIMBLE_EC_SCAN_H
#define THIMBLE_EC_SCAN_H

#include "core/job.h"
#include "ec/format.h"

/* The points that one task takes. */
enum { SCAN_RUN = MAX_ROOTS };

/* All that comes before the subgroup: decoding, if there are bytes, and the curve's equation. */
enum { SCAN_CURVE = 1, SCAN_SUBGROUP = 2 };

typedef struct {
    job *job;
    lanes_engine engine;
    const ec_affine *points;
    size_t n;

    ec_affine *out; /* the same points, if they are to be decoded */
    const uint8_t *in;
    const point_format *format;

    /* The index of the first bad point so far (n if none) times FAULT_STATUSES, plus its status: one word, of
     * which threads keep the least. */
    size_t fault;
} point_scan;

enum { FAULT_STATUSES = 8 };

static inline size_t scan_first_bad(point_scan *scan)
{
    return ATOMIC_LOAD(scan->fault) / FAULT_STATUSES;
}

static inline void scan_record_fault(point_scan *scan, size_t index, thimble_status status)
{
    const size_t fault = index * FAULT_STATUSES + (size_t)status;

    CHECK(status < FAULT_STATUSES);
    for (size_t known = ATOMIC_LOAD(scan->fault); fault < known; known = ATOMIC_LOAD(scan->fault))
        (void)ATOMIC_REPLACE(scan->fault, known, fault);
}

/* Start on points in memory, or on bytes. Bad arguments fail the job. */
point_scan EC_NAME(scan_points)(job *j, const ec_affine *points, size_t n);
point_scan EC_NAME(scan_bytes)(job *j, ec_affine *out, size_t n, const uint8_t *in, size_t len,
                               thimble_encoding encoding);

/* Make some SCAN_ checks of the points before the first bad one, and advance the job by one for each. The
 * first uses the job's threads, and the second is for a task. */
void EC_NAME(scan_all_vartime)(point_scan *scan, unsigned checks);
void EC_NAME(scan_range_vartime)(point_scan *scan, unsigned checks, size_t first, size_t end);

/* End the job of a public call, and leave in the outputs what its contract says. */
thimble_status EC_NAME(scan_end)(point_scan *scan, size_t *first_bad);

/* _check_array as a step of a job, which it advances by n. */
void EC_NAME(check_step_vartime)(const ec_affine *points, size_t n, job *j);

/* How many of n points of the curve lie in the subgroup, before the first that does not. */
size_t EC_NAME(count_members_vartime)(const ec_affine *points, size_t n, lanes_engine engine);

/* The same on one engine's lanes, where the count may also stop at a point that they cannot decide. */
typedef size_t members_function(const ec_affine *points, size_t n);
LANES_DECLARE(members_function, EC_NAME, count_sure_members_vartime);

#endif
