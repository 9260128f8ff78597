/* Prepared bases.
 *
 * Needs: msm_vartime.inc.
 */
#include "core/os.h"

/* The points, and then their Edwards or chord forms if those differ, follow in the same allocation. Straus's
 * method reads the points even then. */
struct EC_NAME(bases) {
    size_t n;
    bool has_identity;
    edwards_base *edwards;
    ec_affine *chords;
    ec_affine *table; /* bases_table.inc */
    unsigned table_parts, table_span;
    ec_affine points[];
};

static msm_input input_of_bases(const ec_bases *bases, const fr *scalars, size_t n)
{
    msm_input input = input_of(bases->points, scalars, n);

    input.is_regular = !bases->has_identity;
    input.edwards = bases->edwards;
    input.chords = EC_IS_EDWARDS ? bases->chords : NULL;
    input.table = bases->table;
    input.table_parts = bases->table_parts;
    input.table_span = bases->table_span;
    return input;
}

typedef struct {
    ec_bases *bases;
    const ec_affine *points;
    job *job;
} preparation;

enum { BASES_PER_TASK = 64 * FE_INV_BATCH };

static void prepare_task_vartime(void *context, size_t index, uint32_t worker)
{
    const preparation *p = context;
    const size_t first = index * BASES_PER_TASK, end = MIN(first + BASES_PER_TASK, p->bases->n);

    (void)worker;
    for (size_t i = first; i < end; i++) {
        job_require(p->job, ec_affine_is_valid(&p->points[i]), THIMBLE_ERR_ARGUMENT);
        if (is_left_out_vartime(&p->points[i]))
            ATOMIC_STORE(p->bases->has_identity, true);
        p->bases->points[i] = p->points[i];
    }
    if (job_ok(p->job))
        ec_to_chord_form(p->bases->chords + first, p->bases->points + first, end - first);
#if EC_HAS_EDWARDS
    for (size_t i = first; i < end && p->bases->edwards; i += FE_INV_BATCH)
        EC_NAME(to_edwards)(p->bases->edwards + i, p->points + i, MIN(end - i, FE_INV_BATCH));
#endif
    thimble_job_advance(p->job, end - first);
}

/* Batch-affine buckets measure faster than Edwards ones (docs/performance.md), so they are the default. */
thimble_status EC_NAME(bases_new)(ec_bases **out, const ec_affine *points, size_t n, thimble_bases_form form,
                                  const thimble_exec *exec)
{
    const bool edwards = form == THIMBLE_BASES_EDWARDS;
    const size_t each = (1 + EC_IS_EDWARDS) * sizeof *points + (edwards ? sizeof(edwards_base) : 0);
    ec_bases *bases = NULL;
    job j;

    thimble_job_begin(&j, exec, n);
    job_require(&j, edwards || form == THIMBLE_BASES_DEFAULT || form == THIMBLE_BASES_AFFINE,
                THIMBLE_ERR_ARGUMENT);
    job_require(&j, !edwards || EC_HAS_EDWARDS, THIMBLE_ERR_UNSUPPORTED);
    job_require_array(&j, points, n, sizeof *points);
    job_require(&j, length_fits_vartime(n, each), THIMBLE_ERR_LENGTH);
    if (job_ok(&j))
        bases = thimble_os_allocate(sizeof *bases + n * each);
    job_require(&j, bases != NULL, THIMBLE_ERR_MEMORY);
    if (bases) {
        const size_t tasks = CEIL_DIV(n, BASES_PER_TASK);

        memset(bases, 0, sizeof *bases);
        bases->n = n;
        bases->chords = bases->points + (EC_IS_EDWARDS ? n : 0);
        bases->edwards = edwards ? (void *)(bases->points + n) : NULL;
        thimble_job_run(&j, prepare_task_vartime, &(preparation){bases, points, &j}, tasks,
                        thimble_job_threads(&j, tasks));
    }

    const thimble_status status = thimble_job_end(&j);
    if (status != THIMBLE_OK) {
        thimble_os_free(bases);
        bases = NULL;
    }
    *out = bases;
    return status;
}

void EC_NAME(bases_free)(ec_bases *bases)
{
    if (bases)
        thimble_os_free(bases->table);
    thimble_os_free(bases);
}

size_t EC_NAME(bases_count)(const ec_bases *bases)
{
    return bases ? bases->n : 0;
}

thimble_status EC_NAME(bases_msm_tuned_vartime)(ec_point *out, const ec_bases *bases, const fr *scalars,
                                                size_t n, const thimble_exec *exec, const msm_tuning *tuning)
{
    ec_point sum;
    job j;

    thimble_job_begin(&j, exec, n);
    job_require(&j, bases != NULL, THIMBLE_ERR_ARGUMENT);
    job_require(&j, n <= EC_NAME(bases_count)(bases), THIMBLE_ERR_LENGTH);
    job_require_array(&j, scalars, n, sizeof *scalars);
    ec_identity(&sum);
    if (bases) {
        const msm_input input = input_of_bases(bases, scalars, n);

        sum_input_vartime(&sum, &input, &j, tuning);
    }
    return finish_msm(out, &sum, &j);
}

thimble_status EC_NAME(bases_msm_vartime)(ec_point *out, const ec_bases *bases, const fr *scalars, size_t n,
                                          const thimble_exec *exec)
{
    return EC_NAME(bases_msm_tuned_vartime)(out, bases, scalars, n, exec, &UNTUNED);
}
