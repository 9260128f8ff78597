# thimble_mpi. It builds as a part of thimble (THIMBLE_MPI), or alone against one that is installed.
cmake_minimum_required(VERSION 3.21)
project(thimble_mpi DESCRIPTION "thimble's MSM over the ranks of an MPI job" LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    option(THIMBLE_WERROR "Treat warnings as errors" OFF)
    option(THIMBLE_TESTS "Build the tests" OFF)
    option(THIMBLE_BENCH "Build the benchmark" OFF)
    option(THIMBLE_INSTALL "Have rules to install" ON)
    option(THIMBLE_EXAMPLES "Build the example" ON)
    find_package(thimble REQUIRED)
    set(curves ${thimble_CURVES})
    get_target_property(headers thimble::thimble INTERFACE_INCLUDE_DIRECTORIES)
    enable_testing()
else()
    set(curves ${THIMBLE_CURVES})
    set(headers "${THIMBLE_TREE}/include")
endif()
find_package(MPI 3.0 REQUIRED COMPONENTS C)
find_package(Threads REQUIRED)
include(GNUInstallDirs)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wvla -Wmissing-prototypes $<$<BOOL:${THIMBLE_WERROR}>:-Werror>)

# ---- The groups: whatever has a stream in a curve's header ----

set(includes "")
set(groups "")
list(GET headers 0 headers)
list(REMOVE_DUPLICATES curves)
foreach(curve IN LISTS curves)
    string(APPEND includes "#include <thimble/${curve}.h>\n")
    file(READ "${headers}/thimble/${curve}.h" text)
    string(REGEX MATCHALL "thimble_${curve}_[a-z0-9]+_stream_new\\(" found "${text}")
    list(TRANSFORM found REPLACE "(thimble_${curve}_([a-z0-9]+))_stream_new\\(" "X(${curve}, \\2, \\1) ")
    string(APPEND groups ${found})
endforeach()
configure_file(src/each_group.h.in each_group.h @ONLY)

# ---- The library ----

add_library(thimble_mpi SHARED
    src/column.c src/group.c src/msm.c src/outcome.c src/piece.c src/share.c src/task.c src/team.c)
add_library(thimble::mpi ALIAS thimble_mpi)
set_target_properties(thimble_mpi PROPERTIES EXPORT_NAME mpi C_VISIBILITY_PRESET hidden SOVERSION 1
                                             VERSION 1.${thimble_VERSION_MINOR}.${thimble_VERSION_PATCH})
target_compile_definitions(thimble_mpi PRIVATE THIMBLE_BUILDING)
target_include_directories(thimble_mpi PRIVATE "${PROJECT_BINARY_DIR}" PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(thimble_mpi PUBLIC thimble::thimble MPI::MPI_C PRIVATE Threads::Threads)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(thimble_mpi PRIVATE "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/symbols.map")
    # A program that calls only this library does not say where thimble lies.
    set_property(TARGET thimble_mpi APPEND PROPERTY INSTALL_RPATH $ORIGIN)
endif()

if(THIMBLE_INSTALL)
    include(cmake/install.cmake)
endif()
if(THIMBLE_EXAMPLES AND "bls12_381" IN_LIST curves)
    add_executable(mpi_msm example/mpi_msm.c)
    target_link_libraries(mpi_msm PRIVATE thimble::mpi)
endif()
if(THIMBLE_TESTS OR THIMBLE_BENCH)
    add_subdirectory(test)
endif()
