# Gives thimble::mpi, which brings thimble::thimble and MPI::MPI_C with it.
include(CMakeFindDependencyMacro)
find_dependency(thimble)
find_dependency(MPI COMPONENTS C)
include("${CMAKE_CURRENT_LIST_DIR}/thimble_mpi-targets.cmake")
