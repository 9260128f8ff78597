#ifndef THIMBLE_MPI_TEST_TESTS_H
#define THIMBLE_MPI_TEST_TESTS_H

#include "fixture.h"

enum { LEAST_MEMORY = 2 << 20 };

/* For every group. */
void test_sums_in(const reference *group);
void test_bad_terms_in(const reference *group);

/* What does not depend on the group, so one is enough. */
void test_sums(const reference *group);
void test_faults(const reference *group);

/* On a job that was begun with MPI_THREAD_SINGLE, and outside any job. */
void test_no_threads(const reference *group);
void test_no_job(void);

/* Make both files hold n terms without taking the room: affine points and scalars that are all zero bytes. */
void make_sparse(fixture *f, uint64_t n);

/* If so, zero bytes are no point. */
bool is_edwards(const reference *group);

#endif
