cmake_minimum_required(VERSION 3.21)

file(STRINGS include/thimble/thimble.h version REGEX "define THIMBLE_VERSION_STRING")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(thimble VERSION ${version} DESCRIPTION "Arithmetic for pairing-based proof systems" LANGUAGES C)

# The ABI's own version, which moves only if compatibility breaks.
set(abi_version 1)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(THIMBLE_TREE "${PROJECT_SOURCE_DIR}" CACHE PATH "The folder that the generator has filled from its curve files")
include("${THIMBLE_TREE}/src/curves/curves.cmake")
set(THIMBLE_CURVES "${all_curves}" CACHE STRING "The curves to build")
set(THIMBLE_VECTORS "${PROJECT_SOURCE_DIR}/../shared/vectors" CACHE PATH "Outside test data, if there is any")
option(THIMBLE_ASSEMBLY "Use the assembly kernels where the target has them" ON)
option(THIMBLE_IFMA "With the assembly for x86-64, build the back end for AVX-512 IFMA" ON)
option(THIMBLE_WERROR "Treat warnings as errors" OFF)
option(THIMBLE_TESTS "Build the tests" OFF)
option(THIMBLE_CT_TESTS "Build test/ct, and only as much of the library as it needs" OFF)
option(THIMBLE_LANES_TWIN "Build the back end portable-lanes, a plain C twin of the vector engine" ${THIMBLE_TESTS})
option(THIMBLE_BENCH "Build the benchmarks" OFF)
option(THIMBLE_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})

include(cmake/library.cmake)
thimble_add_objects(thimble_objects "${THIMBLE_TREE}" "${THIMBLE_CURVES}")

thimble_add_library(thimble SHARED thimble_objects "${THIMBLE_TREE}")
set_target_properties(thimble PROPERTIES VERSION ${abi_version}.${PROJECT_VERSION_MINOR}.${PROJECT_VERSION_PATCH}
                                         SOVERSION ${abi_version})
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(thimble PRIVATE LINKER:-Bsymbolic-functions LINKER:--gc-sections)
endif()

thimble_add_library(thimble_static STATIC thimble_objects "${THIMBLE_TREE}")
set_target_properties(thimble_static PROPERTIES OUTPUT_NAME thimble)

if(THIMBLE_TESTS)
    enable_testing()
    thimble_add_toy_library()
    add_subdirectory(test)
endif()
if(THIMBLE_CT_TESTS)
    add_subdirectory(test/ct)
endif()
if(THIMBLE_EXAMPLES)
    add_subdirectory(examples)
endif()
if(THIMBLE_BENCH)
    add_subdirectory(bench)
endif()
