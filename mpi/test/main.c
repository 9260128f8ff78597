/* mpiexec -n RANKS mpi_test [no_threads] */
#include "tests.h"

/* Goes by thimble's own list, so a group that this library lacks is a failure. */
static void for_each_group(void (*test)(const reference *group))
{
    const char *curve, *name;

    for (size_t i = 0; (curve = thimble_curve_name(i)); i++) {
        for (size_t j = 0; (name = thimble_curve_group(curve, j)); j++)
            test(reference_find(curve, name));
    }
}

int main(int argc, char **argv)
{
    const bool no_threads = argc > 1;
    const reference *group = reference_find("bn254", "g1");
    const char *curve = thimble_curve_name(0);

    (void)argv;
    if (!group)
        group = reference_find(curve, thimble_curve_group(curve, 0));
    test_no_job();
    begin_job(no_threads ? MPI_THREAD_SINGLE : MPI_THREAD_FUNNELED);
    if (no_threads) {
        test_no_threads(group);
    } else {
        test_sums(group);
        test_faults(group);
        for_each_group(test_sums_in);
        for_each_group(test_bad_terms_in);
    }
    end_job();
    test_no_job();
    return 0;
}
