/* Decoding and exact checks of arrays of points, on lanes and threads. They need no memory but the stack.
 *
 * Needs: encoding.inc, EC_HAS_COFACTOR, and EC_TESTS_ON_LANES if there is a count_sure_members_vartime.
 */
#include "ec/scan.h"

size_t EC_NAME(count_members_vartime)(const ec_affine *points, size_t n, lanes_engine engine)
{
    (void)engine;
    for (size_t i = 0; i < n && EC_HAS_COFACTOR; i++) {
#if EC_TESTS_ON_LANES
        i += LANES_PICK(engine, EC_NAME, count_sure_members_vartime)(points + i, n - i);
#endif
        if (i < n && !is_in_subgroup(&points[i]))
            return i;
    }
    return n;
}

/* ---- Runs: each step takes up to SCAN_RUN points, and returns how many passed before one failed ---- */

static size_t decode_run_vartime(point_scan *scan, size_t first, size_t count)
{
    const point_format *format = scan->format;
    ec_affine *out = scan->out + first;
    uint8_t flags[SCAN_RUN];
    ct_mask has_root[SCAN_RUN] = {0};
    fe roots[SCAN_RUN];

    for (size_t i = 0; i < count; i++) {
        const uint8_t *in = scan->in + (first + i) * format_bytes(format);

        flags[i] = flags_in(in, format);
        if (!read_coordinates_vartime(&out[i], in, format)) {
            scan_record_fault(scan, first + i, THIMBLE_ERR_ENCODING);
            count = i;
        }
    }
    if (format->coordinates == 1 && count > 0) {
        squares_of_missing_coordinates(roots, out, count);
        fe_sqrt_array(roots, has_root, roots, count, scan->engine);
    }
    for (size_t i = 0; i < count; i++) {
        const thimble_status status =
            complete_point_vartime(&out[i], has_root[i] ? &roots[i] : NULL, flags[i], format);

        if (status != THIMBLE_OK) {
            scan_record_fault(scan, first + i, status);
            return i;
        }
    }
    return count;
}

static size_t curve_run_vartime(point_scan *scan, size_t first, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const ec_affine *p = &scan->points[first + i];

        if (!is_on_curve(p)) {
            scan_record_fault(scan, first + i,
                              ec_affine_is_valid(p) ? THIMBLE_ERR_NOT_ON_CURVE : THIMBLE_ERR_ARGUMENT);
            return i;
        }
    }
    return count;
}

static size_t subgroup_run_vartime(point_scan *scan, size_t first, size_t count)
{
    const size_t members = EC_NAME(count_members_vartime)(scan->points + first, count, scan->engine);

    if (members < count)
        scan_record_fault(scan, first + members, THIMBLE_ERR_NOT_IN_SUBGROUP);
    return members;
}

/* ---- Whole arrays ---- */

/* Only points after a known fault are left out, so the least fault that is recorded is the first of all. */
void EC_NAME(scan_range_vartime)(point_scan *scan, unsigned checks, size_t first, size_t end)
{
    for (; job_ok(scan->job); first += SCAN_RUN) {
        const size_t first_bad = scan_first_bad(scan), stop = MIN(end, first_bad);

        if (first >= stop)
            return;

        size_t count = MIN(stop - first, SCAN_RUN);
        if (checks & SCAN_CURVE)
            count =
                scan->out ? decode_run_vartime(scan, first, count) : curve_run_vartime(scan, first, count);
        if (checks & SCAN_SUBGROUP)
            count = subgroup_run_vartime(scan, first, count);
        thimble_job_advance(scan->job, count);
    }
}

typedef struct {
    point_scan *scan;
    unsigned checks;
} scan_pass;

static void scan_task_vartime(void *context, size_t index, uint32_t worker)
{
    const scan_pass *pass = context;

    (void)worker;
    EC_NAME(scan_range_vartime)(pass->scan, pass->checks, index * SCAN_RUN, (index + 1) * SCAN_RUN);
}

void EC_NAME(scan_all_vartime)(point_scan *scan, unsigned checks)
{
    enum { CHEAP_TASKS_PER_THREAD = 64 };
    const size_t tasks = CEIL_DIV(scan_first_bad(scan), SCAN_RUN);
    const bool takes_roots = checks & SCAN_CURVE && scan->format && scan->format->coordinates == 1;
    const bool costly = takes_roots || (checks & SCAN_SUBGROUP && EC_HAS_COFACTOR);

    thimble_job_run(scan->job, scan_task_vartime, &(scan_pass){scan, checks}, tasks,
                    thimble_job_threads(scan->job, costly ? tasks : tasks / CHEAP_TASKS_PER_THREAD));
}

point_scan EC_NAME(scan_points)(job *j, const ec_affine *points, size_t n)
{
    job_require_array(j, points, n, sizeof *points);

    /* A vector costs more than one point alone. */
    return (point_scan){.job = j,
                        .engine = n > 1 ? thimble_lanes_engine() : ENGINE_SCALAR,
                        .points = points,
                        .n = n,
                        .fault = job_ok(j) ? n * FAULT_STATUSES : 0};
}

point_scan EC_NAME(scan_bytes)(job *j, ec_affine *out, size_t n, const uint8_t *in, size_t len,
                               thimble_encoding encoding)
{
    const point_format *format = thimble_point_format(EC_FORMATS, encoding);

    job_require(j, format != NULL, THIMBLE_ERR_ARGUMENT);

    point_scan scan = EC_NAME(scan_points)(j, out, n);
    job_require(j, len == n * EC_NAME(encoded_size)(NULL, encoding), THIMBLE_ERR_LENGTH);
    job_require(j, in || n == 0, THIMBLE_ERR_ARGUMENT);

    /* In place, each point must take exactly the room of its bytes, and a refusal leaves them as they were.
     */
    const bool in_place = n > 0 && (const void *)out == in;
    job_require(j, !in_place || len == n * sizeof *out, THIMBLE_ERR_ARGUMENT);
    scan.out = in_place && !job_ok(j) ? NULL : out;
    scan.in = in;
    scan.format = format;
    return scan;
}

/* Make the first bad point the job's failure, and return its index; n if the job had failed before. */
static size_t report_fault(point_scan *scan)
{
    if (!job_ok(scan->job))
        return scan->n;
    job_fail(scan->job, (thimble_status)(scan->fault % FAULT_STATUSES));
    return scan_first_bad(scan);
}

thimble_status EC_NAME(scan_end)(point_scan *scan, size_t *first_bad)
{
    static const size_t most_points = PTRDIFF_MAX / sizeof(ec_affine);
    const size_t index = report_fault(scan);
    const thimble_status status = thimble_job_end(scan->job);

    if (first_bad)
        *first_bad = index;
    if (status != THIMBLE_OK && scan->out && scan->n <= most_points) {
        for (size_t i = 0; i < scan->n; i++)
            ec_affine_invalidate(&scan->out[i]);
    }
    return status;
}

void EC_NAME(check_step_vartime)(const ec_affine *points, size_t n, job *j)
{
    point_scan scan = EC_NAME(scan_points)(j, points, n);

    EC_NAME(scan_all_vartime)(&scan, SCAN_CURVE | SCAN_SUBGROUP);
    (void)report_fault(&scan);
}

thimble_status EC_NAME(check_array)(size_t *first_bad, const ec_affine *points, size_t n,
                                    const thimble_exec *exec)
{
    job j;

    thimble_job_begin(&j, exec, n);

    point_scan scan = EC_NAME(scan_points)(&j, points, n);
    EC_NAME(scan_all_vartime)(&scan, SCAN_CURVE | SCAN_SUBGROUP);
    return EC_NAME(scan_end)(&scan, first_bad);
}

static thimble_status decode_array(ec_affine *out, size_t *first_bad, size_t n, const uint8_t *in, size_t len,
                                   thimble_encoding encoding, const thimble_exec *exec, unsigned checks)
{
    job j;

    thimble_job_begin(&j, exec, n);

    point_scan scan = EC_NAME(scan_bytes)(&j, out, n, in, len, encoding);
    EC_NAME(scan_all_vartime)(&scan, checks);
    return EC_NAME(scan_end)(&scan, first_bad);
}

thimble_status EC_NAME(decode_array)(ec_affine *out, size_t *first_bad, size_t n, const uint8_t *in,
                                     size_t len, thimble_encoding encoding, const thimble_exec *exec)
{
    return decode_array(out, first_bad, n, in, len, encoding, exec, SCAN_CURVE | SCAN_SUBGROUP);
}

thimble_status EC_NAME(decode_array_unchecked)(ec_affine *out, size_t *first_bad, size_t n, const uint8_t *in,
                                               size_t len, thimble_encoding encoding,
                                               const thimble_exec *exec)
{
    return decode_array(out, first_bad, n, in, len, encoding, exec, SCAN_CURVE);
}
