# The example, as a project of its own on the installed package.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

find_package(thimble_mpi REQUIRED)
add_executable(mpi_msm ../../example/mpi_msm.c)
target_link_libraries(mpi_msm PRIVATE thimble::mpi)
