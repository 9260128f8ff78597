#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int rank, ranks;
static char latest[1024];

void begin_job(int thread_level)
{
    int provided;

    MPI_Init_thread(NULL, NULL, thread_level, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
}

void end_job(void)
{
    MPI_Finalize();
}

void expect(bool condition, const char *text, const char *file, int line)
{
    if (condition)
        return;
    fprintf(stderr, "%s:%d: rank %d of %d expected %s\n  after %s\n", file, line, rank, ranks, text, latest);
    abort();
}

static void make_file(char path[MAX_PATH_BYTES])
{
    const char *folder = getenv("TMPDIR");

    EXPECT(snprintf(path, MAX_PATH_BYTES, "%s/thimble-mpi-XXXXXX", folder ? folder : "/tmp") <
           MAX_PATH_BYTES);
    EXPECT(close(mkstemp(path)) == 0);
}

void fixture_new(fixture *f, const reference *group, size_t count)
{
    EXPECT(group && group->point_bytes <= sizeof f->sum);
    *f = (fixture){
        .reference = group,
        .count = count,
        .points = calloc(count + 1, group->point_bytes),
        .scalars = calloc(count + 1, group->scalar_bytes),
        .curve = group->curve,
        .group = group->name,
        .size = group->point_bytes,
        .files = {.size = sizeof f->files, .point_path = f->point_path, .scalar_path = f->scalar_path},
        .n = THIMBLE_MPI_ALL,
        .comm = MPI_COMM_WORLD,
        .exec = {.size = sizeof f->exec, .threads = 1},
    };
    EXPECT(f->points && f->scalars);
    group->make(f->points, f->scalars, count);
    make_file(f->point_path);
    make_file(f->scalar_path);
}

void fixture_free(fixture *f)
{
    free(f->points);
    free(f->scalars);
    (void)remove(f->point_path);
    (void)remove(f->scalar_path);
}

size_t fixture_stored_bytes(const fixture *f)
{
    if (f->files.point_form == THIMBLE_MPI_POINTS_AFFINE)
        return f->reference->point_bytes;
    return thimble_curve_encoded_size(f->reference->curve, f->reference->name, f->files.point_form);
}

static FILE *open_at(const char *path, uint64_t offset)
{
    FILE *file = fopen(path, "wb");

    EXPECT(file && ftruncate(fileno(file), (off_t)offset) == 0 && fseeko(file, 0, SEEK_END) == 0);
    return file;
}

void fixture_write(fixture *f, int32_t point_form, int32_t scalar_form)
{
    const reference *group = f->reference;
    FILE *points = open_at(f->point_path, f->files.point_offset);
    FILE *scalars = open_at(f->scalar_path, f->files.scalar_offset);
    uint8_t bytes[sizeof f->sum];

    f->files.point_form = point_form;
    f->files.scalar_form = scalar_form;

    const size_t len = fixture_stored_bytes(f);
    for (size_t i = 0; i < f->count; i++) {
        const uint8_t *point = f->points + i * group->point_bytes,
                      *scalar = f->scalars + i * group->scalar_bytes;

        if (point_form == THIMBLE_MPI_POINTS_AFFINE)
            memcpy(bytes, point, len);
        else
            EXPECT(group->encode(bytes, len, point, point_form) == THIMBLE_OK);
        EXPECT(fwrite(bytes, len, 1, points) == 1);
        if (scalar_form == THIMBLE_SCALARS_MONTGOMERY)
            memcpy(bytes, scalar, group->scalar_bytes);
        else
            group->write_scalar(bytes, scalar, scalar_form == THIMBLE_MPI_SCALARS_BIG_ENDIAN);
        EXPECT(fwrite(bytes, group->scalar_bytes, 1, scalars) == 1);
    }
    EXPECT(fclose(points) == 0 && fclose(scalars) == 0);
}

thimble_status fixture_run(fixture *f)
{
    memset(f->sum, 0x55, sizeof f->sum);
    memset(&f->fault, 0x55, sizeof f->fault);

    const thimble_status status = thimble_mpi_msm_vartime(f->sum, f->size, &f->fault, f->curve, f->group,
                                                          &f->files, f->n, f->comm, &f->exec);
    (void)snprintf(latest, sizeof latest, "%s %s, forms %d and %d, check %d: status %d; %s",
                   f->reference->curve, f->reference->name, (int)f->files.point_form,
                   (int)f->files.scalar_form, (int)f->files.check, (int)status, f->fault.message);
    return status;
}

void fixture_expect_sum(fixture *f, size_t n)
{
    static const thimble_mpi_fault none;
    uint64_t expected[MAX_POINT_WORDS];

    EXPECT(fixture_run(f) == THIMBLE_OK);
    EXPECT(f->reference->msm(expected, f->points, f->scalars, n) == THIMBLE_OK);
    EXPECT(memcmp(f->sum, expected, f->size) == 0);
    EXPECT(memcmp(&f->fault, &none, sizeof none) == 0);
}
