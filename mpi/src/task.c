#include "task.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Copy a struct that starts with its size over ours, which has `known` bytes and is zero, by the rules of a
 * thimble_exec. Its first release had `least` bytes. */
static void read_versioned(outcome *o, const char *name, void *ours, size_t known, size_t least,
                           const void *theirs)
{
    enum { MOST_BYTES = 4096 };
    static const uint8_t zeros[MOST_BYTES];
    const size_t size = *(const uint32_t *)theirs;

    if (size < least || size > MOST_BYTES || (size < known && size % sizeof(void *) != 0))
        outcome_fail(o, THIMBLE_ERR_ARGUMENT, THIMBLE_MPI_IN_CALL, "%s->size is wrong", name);
    else if (size > known && memcmp((const uint8_t *)theirs + known, zeros, size - known) != 0)
        outcome_fail(o, THIMBLE_ERR_UNSUPPORTED, THIMBLE_MPI_IN_CALL, "%s has an unknown member", name);
    else
        memcpy(ours, theirs, MIN(size, known));
}

static void read_exec(task *k, outcome *o, const thimble_exec *exec)
{
    if (exec)
        read_versioned(o, "exec", &k->exec, sizeof k->exec, offsetof(thimble_exec, memory_limit), exec);
    k->exec.size = sizeof k->exec;
    outcome_require(o, !k->exec.scratch && k->exec.scratch_size == 0, THIMBLE_ERR_UNSUPPORTED,
                    "a stream cannot work in exec->scratch; set memory_limit");
}

static void read_files(task *k, outcome *o, const thimble_mpi_files *files)
{
    const thimble_mpi_files *f = &k->files;
    const point_group *group = k->group;

    read_versioned(o, "files", &k->files, sizeof k->files, sizeof k->files, files);

    const size_t stored_bytes = f->point_form == THIMBLE_MPI_POINTS_AFFINE
                                    ? group->point_bytes
                                    : thimble_curve_encoded_size(group->curve, group->name, f->point_form);
    outcome_require(o, f->point_path && f->scalar_path, THIMBLE_ERR_ARGUMENT, "a path is NULL");
    outcome_require(o, stored_bytes > 0, THIMBLE_ERR_ARGUMENT, "point_form is unknown");
    outcome_require(o,
                    f->scalar_form >= THIMBLE_MPI_SCALARS_BIG_ENDIAN &&
                        f->scalar_form <= THIMBLE_SCALARS_LITTLE_ENDIAN,
                    THIMBLE_ERR_ARGUMENT, "scalar_form is unknown");
    outcome_require(o, f->check >= THIMBLE_MPI_CHECK_EXACT && f->check <= THIMBLE_MPI_UNCHECKED,
                    THIMBLE_ERR_ARGUMENT, "check is unknown");
    k->points = (column){
        .path = f->point_path, .offset = f->point_offset, .item_bytes = stored_bytes, .holds_points = true};
    k->scalars =
        (column){.path = f->scalar_path, .offset = f->scalar_offset, .item_bytes = group->scalar_bytes};
}

void task_open(task *k, outcome *o, const char *curve, const char *group, const thimble_mpi_files *files,
               uint64_t n, const thimble_exec *exec)
{
    *k = (task){.group = NULL};
    if (!curve || !group || !files) {
        outcome_fail(o, THIMBLE_ERR_ARGUMENT, THIMBLE_MPI_IN_CALL, "curve, group or files is NULL");
        return;
    }
    k->group = group_find(curve, group);
    if (!k->group) {
        outcome_fail(o, THIMBLE_ERR_ARGUMENT, THIMBLE_MPI_IN_CALL,
                     "this build has no group '%s' on a curve '%s'", group, curve);
        return;
    }
    read_exec(k, o, exec);
    read_files(k, o, files);
    column_open(&k->points, o);
    column_open(&k->scalars, o);
    if (!is_ok(o))
        return;
    k->n = n == THIMBLE_MPI_ALL ? column_count(&k->points) : n;
    column_require(&k->points, o, k->n, n == THIMBLE_MPI_ALL);
    column_require(&k->scalars, o, k->n, n == THIMBLE_MPI_ALL);
}

void task_close(task *k)
{
    column_close(&k->points);
    column_close(&k->scalars);
}

typedef struct {
    char arguments[192];
    uint8_t points[THIMBLE_SHA256_BYTES], scalars[THIMBLE_SHA256_BYTES];
} summary;

void task_compare(const task *k, outcome *o, const team *t)
{
    static const char differs[] = "it differs from that of rank 0";
    summary ours = {.arguments = ""};

    (void)snprintf(ours.arguments, sizeof ours.arguments,
                   "%" PRIu64 " terms in %s of %s (point_form %d, scalar_form %d, check %d)", k->n,
                   k->group->name, k->group->curve, (int)k->files.point_form, (int)k->files.scalar_form,
                   (int)k->files.check);
    column_fingerprint(&k->points, o, ours.points, k->n);
    column_fingerprint(&k->scalars, o, ours.scalars, k->n);

    summary first = ours;
    team_broadcast(t, &first, sizeof first, 0);
    if (strcmp(ours.arguments, first.arguments) != 0)
        outcome_fail(o, THIMBLE_ERR_ARGUMENT, THIMBLE_MPI_IN_CALL, "it has %s, but rank 0 has %s",
                     ours.arguments, first.arguments);
    if (memcmp(ours.points, first.points, sizeof ours.points) != 0)
        column_fail(&k->points, o, THIMBLE_ERR_ARGUMENT, differs);
    if (memcmp(ours.scalars, first.scalars, sizeof ours.scalars) != 0)
        column_fail(&k->scalars, o, THIMBLE_ERR_ARGUMENT, differs);
}
