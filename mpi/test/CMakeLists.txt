add_library(mpi_fixture OBJECT fixture.c reference.c)
target_include_directories(mpi_fixture PRIVATE "${PROJECT_BINARY_DIR}")
target_link_libraries(mpi_fixture PUBLIC thimble::mpi)

if(THIMBLE_BENCH)
    add_executable(mpi_bench bench.c)
    target_link_libraries(mpi_bench PRIVATE mpi_fixture)
endif()

# The tests' files are sparse, and some seem to be a TiB long.
function(add_mpi_test name ranks)
    add_test(NAME mpi.${name} COMMAND "${MPIEXEC_EXECUTABLE}" ${MPIEXEC_NUMPROC_FLAG} ${ranks} ${MPIEXEC_PREFLAGS}
                                      $<TARGET_FILE:mpi_test> ${ARGN})
    set_tests_properties(mpi.${name} PROPERTIES TIMEOUT 300 PROCESSORS ${ranks}
                                                ENVIRONMENT "TMPDIR=${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

if(THIMBLE_TESTS)
    add_executable(mpi_test main.c abi.c faults.c sums.c)
    target_link_libraries(mpi_test PRIVATE mpi_fixture)
    foreach(ranks RANGE 1 4)
        add_mpi_test(ranks${ranks} ${ranks})
    endforeach()
    add_mpi_test(no_threads 2 no_threads)
endif()
