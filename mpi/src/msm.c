/* The steps of the MSM. The ranks settle after each, so all of them take the next or none does. */
#include <stdlib.h>
#include <string.h>

#include "share.h"

static void check_call(outcome *o, const task *k, const team *t, const void *out, size_t size)
{
    outcome_require(o, out != NULL, THIMBLE_ERR_ARGUMENT, "out is NULL");
    outcome_require(o, k->group && size == k->group->point_bytes, THIMBLE_ERR_LENGTH,
                    "size is not that of the group's affine point");
    outcome_require(o, t->allows_threads || k->exec.threads == 1, THIMBLE_ERR_UNSUPPORTED,
                    "threads need MPI_Init_thread with MPI_THREAD_FUNNELED; or set exec->threads to 1");
}

static void sum_vartime(void *out, outcome *o, const task *k, team *t)
{
    const size_t size = k->group->point_bytes;
    uint8_t *sums = malloc(2 * size);

    outcome_note(o, sums ? THIMBLE_OK : THIMBLE_ERR_MEMORY);
    task_compare(k, o, t);
    team_settle(t, o);
    if (is_ok(o)) {
        share_sum_vartime(sums, o, k, t);
        team_settle(t, o);
    }
    if (sums && is_ok(o)) {
        team_sum(t, k->group, sums, sums + size);
        memcpy(out, sums, size);
    }
    free(sums);
}

thimble_status thimble_mpi_msm_vartime(void *out, size_t size, thimble_mpi_fault *fault, const char *curve,
                                       const char *group, const thimble_mpi_files *files, uint64_t n,
                                       MPI_Comm comm, const thimble_exec *exec)
{
    outcome o;
    team t;
    task k;

    team_join(&t, &o, comm);
    if (is_ok(&o)) {
        task_open(&k, &o, curve, group, files, n, exec);
        check_call(&o, &k, &t, out, size);
        team_settle(&t, &o);
        if (is_ok(&o))
            sum_vartime(out, &o, &k, &t);
        task_close(&k);
        team_leave(&t);
    }
    if (out && !is_ok(&o))
        memset(out, 0xFF, size);
    if (fault)
        *fault = is_ok(&o) ? (thimble_mpi_fault){0} : o.fault;
    return o.status;
}
