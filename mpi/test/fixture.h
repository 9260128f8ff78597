/* Terms in memory and in files, and the arguments of a call on them.
 *
 * Each rank has its own copy of the files, as it might on a local disk, so that a test can spoil just one.
 */
#ifndef THIMBLE_MPI_TEST_FIXTURE_H
#define THIMBLE_MPI_TEST_FIXTURE_H

#include <thimble/mpi.h>

#include "reference.h"

enum { MAX_POINT_WORDS = 128, MAX_PATH_BYTES = 512 };

extern int rank, ranks;

/* Start and end MPI. */
void begin_job(int thread_level);
void end_job(void);

/* Ends the job unless a condition holds, showing the latest call. */
#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
void expect(bool condition, const char *text, const char *file, int line);

typedef struct {
    const reference *reference;
    size_t count;
    uint8_t *points, *scalars;
    char point_path[MAX_PATH_BYTES], scalar_path[MAX_PATH_BYTES];

    /* Arguments */
    const char *curve, *group;
    size_t size;
    thimble_mpi_files files;
    uint64_t n;
    MPI_Comm comm;
    thimble_exec exec;

    /* Results */
    uint64_t sum[MAX_POINT_WORDS];
    thimble_mpi_fault fault;
} fixture;

/* Make the terms, and arguments that take all of them on one thread. The files are still empty. */
void fixture_new(fixture *f, const reference *group, size_t count);
void fixture_free(fixture *f);

/* Write the terms in these forms, at the offsets of f->files. */
void fixture_write(fixture *f, int32_t point_form, int32_t scalar_form);

/* The room that a point takes in its file. */
size_t fixture_stored_bytes(const fixture *f);

thimble_status fixture_run(fixture *f);

/* Run, and expect the sum that one process gets from the first n terms. */
void fixture_expect_sum(fixture *f, size_t n);

#endif
