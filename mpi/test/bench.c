/* mpiexec -n RANKS mpi_bench CURVE GROUP LOG_N RUNS [ROW...]: microseconds for each term, on one thread a
 * rank.
 *
 * A row, such as uncompressed/seeded, is timed twice: with zero scalars, which leaves reading, decoding and
 * checking, and with full ones. A figure is the least of the runs, of the CPU time of all ranks together.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "fixture.h"

typedef struct {
    const char *name;
    int32_t form;
    thimble_mpi_check check;
    double apart, included;
} row;

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void keep_least(double *least, double seconds, size_t n)
{
    const double each = seconds * 1e6 / (double)n;

    if (*least == 0 || each < *least)
        *least = each;
}

static void time_call(double *least, fixture *f)
{
    MPI_Barrier(MPI_COMM_WORLD);

    const double start = cpu_seconds();
    EXPECT(fixture_run(f) == THIMBLE_OK);

    double seconds = cpu_seconds() - start;
    MPI_Allreduce(MPI_IN_PLACE, &seconds, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    keep_least(least, seconds, f->count);
}

static void time_row(row *r, fixture *f)
{
    f->files.check = r->check;
    fixture_write(f, r->form, THIMBLE_SCALARS_LITTLE_ENDIAN);
    time_call(&r->included, f);
    EXPECT(truncate(f->scalar_path, 0) == 0);
    EXPECT(truncate(f->scalar_path, (off_t)(f->count * f->reference->scalar_bytes)) == 0);
    time_call(&r->apart, f);
}

static void time_in_memory(double *least, fixture *f)
{
    const double start = cpu_seconds();

    EXPECT(f->reference->msm(f->sum, f->points, f->scalars, f->count) == THIMBLE_OK);
    keep_least(least, cpu_seconds() - start, f->count);
}

static bool is_wanted(const char *name, char **names)
{
    bool wanted = !*names;

    for (; *names; names++)
        wanted |= strcmp(name, *names) == 0;
    return wanted;
}

int main(int argc, char **argv)
{
    row rows[] = {
        {"affine/unchecked", THIMBLE_MPI_POINTS_AFFINE, THIMBLE_MPI_UNCHECKED, 0, 0},
        {"uncompressed/unchecked", THIMBLE_UNCOMPRESSED, THIMBLE_MPI_UNCHECKED, 0, 0},
        {"uncompressed/seeded", THIMBLE_UNCOMPRESSED, THIMBLE_MPI_CHECK_SEEDED, 0, 0},
        {"uncompressed/exact", THIMBLE_UNCOMPRESSED, THIMBLE_MPI_CHECK_EXACT, 0, 0},
        {"compressed/unchecked", THIMBLE_COMPRESSED, THIMBLE_MPI_UNCHECKED, 0, 0},
        {"compressed/seeded", THIMBLE_COMPRESSED, THIMBLE_MPI_CHECK_SEEDED, 0, 0},
        {"compressed/exact", THIMBLE_COMPRESSED, THIMBLE_MPI_CHECK_EXACT, 0, 0},
    };
    row *const end = rows + sizeof rows / sizeof *rows;
    const reference *group = argc >= 5 ? reference_find(argv[1], argv[2]) : NULL;
    const long log_n = group ? strtol(argv[3], NULL, 10) : 0, runs = group ? strtol(argv[4], NULL, 10) : 0;
    double in_memory = 0;
    fixture f;

    if (log_n < 1 || log_n > 30 || runs < 1) {
        fprintf(stderr, "usage: mpi_bench CURVE GROUP LOG_N RUNS [FORM/CHECK...]\n");
        return EXIT_FAILURE;
    }
    begin_job(MPI_THREAD_FUNNELED);
    fixture_new(&f, group, (size_t)1 << log_n);
    for (long run = 0; run < runs; run++) {
        if (is_wanted("memory", argv + 5))
            time_in_memory(&in_memory, &f);
        for (row *r = rows; r < end; r++) {
            if (is_wanted(r->name, argv + 5))
                time_row(r, &f);
        }
    }
    if (rank == 0) {
        printf("%-24s %8s %8s\n", thimble_backend(), "apart", "included");
        if (in_memory > 0)
            printf("%-24s %8s %8.2f\n", "memory", "", in_memory);
        for (const row *r = rows; r < end; r++) {
            if (r->included > 0)
                printf("%-24s %8.2f %8.2f\n", r->name, r->apart, r->included);
        }
    }
    fixture_free(&f);
    end_job();
    return EXIT_SUCCESS;
}
