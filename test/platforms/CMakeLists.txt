# The tests that need only a C compiler, for `scripts/check cross`: the protocols', the examples, and test_digests.

# As a project of its own, this makes test_digests alone, on an installed library.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    cmake_minimum_required(VERSION 3.21)
    project(thimble_digests C)
    find_package(thimble REQUIRED)
    get_filename_component(THIMBLE_TREE ../.. ABSOLUTE)
    include("${THIMBLE_TREE}/src/curves/curves.cmake")
    set(library thimble::thimble)
else()
    set(library $<IF:$<TARGET_EXISTS:thimble>,thimble,thimble_static>)
    set(THIMBLE_TESTS ON)
    add_subdirectory(../protocols protocols)
    add_subdirectory(../../examples examples)
endif()

include(../robustness/tours.cmake)
add_subjects(large_msm bn254.g1 bandersnatch.point)
add_tours(test_digests ${THIMBLE_CURVES})
target_sources(test_digests PRIVATE digests.c)
target_include_directories(test_digests PRIVATE .)
target_link_libraries(test_digests PRIVATE ${library})

# The emulator, if there is one, is known only here.
add_custom_target(digests COMMAND test_digests > "${CMAKE_BINARY_DIR}/digests.txt")
