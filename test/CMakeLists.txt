# README.md in this folder describes the suites, their labels and their settings.
enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
find_package(GTest 1.12 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(Python3 3.11 COMPONENTS Interpreter)

option(THIMBLE_TEST_UNITY "Compile each folder of tests as one file, which is six times as fast" ON)

# Sanitizers and assertions change what the library imports, and Python cannot load a sanitized one.
if(Python3_FOUND AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
    set(python_can_load_library ON)
endif()
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize|THIMBLE_CHECKED|coverage")
    set(plain_build ON)
endif()

# add_part(NAME OPTIMISATION FOLDER...): code that is compiled once, whatever the number of curves.
function(add_part name optimisation)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_library(${name} OBJECT ${sources})
    target_include_directories(${name} PUBLIC . "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${name} PUBLIC gmpxx gmp GTest::gtest Threads::Threads)
    target_compile_definitions(${name} PRIVATE EMULATED=$<BOOL:${CMAKE_CROSSCOMPILING}>)
    target_compile_options(${name} PRIVATE -Wall -Wextra -g1 ${optimisation})
    if(CMAKE_CXX_FLAGS MATCHES "undefined") # which is for the library, and here doubles the time to compile
        target_compile_options(${name} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-sanitize=undefined>)
    endif()
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${THIMBLE_TEST_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# The time goes to the library and the model. Optimising the rest would cost more than it saves.
add_part(test_model -O2 model)
target_compile_definitions(test_model PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_compile_options(test_model PRIVATE -fno-sanitize=all)
add_part(test_support -O0 support)
target_sources(test_support PRIVATE support/subsets.c support/tuning.c)
add_part(test_suites -O0 suites exhaustive)

include(lanes/probes.cmake)
include("${THIMBLE_TREE}/src/curves/curves.cmake")
include(toy/src/curves/curves.cmake)

# pairing_curves_among(OUTPUT CURVE...)
function(pairing_curves_among output)
    set(found "")
    foreach(curve IN LISTS ARGN)
        if(${curve}_family STREQUAL "pairing")
            list(APPEND found ${curve})
        endif()
    endforeach()
    set(${output} "${found}" PARENT_SCOPE)
endfunction()

# add_test_program(NAME LIBRARY TREE CURVE...): the suites, linked with a static library and bound to its curves.
function(add_test_program name library tree)
    add_executable(${name})
    add_lanes_probes(${name} "${tree}" ${ARGN})
    target_link_libraries(${name} PRIVATE ${library} test_model test_support test_suites)
    target_compile_options(${name} PRIVATE -g1 -O0)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${THIMBLE_TEST_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    foreach(wrapped malloc free pthread_create pthread_join getentropy)
        target_link_options(${name} PRIVATE LINKER:--wrap=${wrapped})
    endforeach()
    foreach(curve IN LISTS ARGN)
        string(TOUPPER ${curve} CURVE)
        set(has_twin false)
        if(THIMBLE_LANES_TWIN AND curve MATCHES "${THIMBLE_TWIN_CURVES}")
            set(has_twin true)
        endif()
        set(has_vectors false)
        if(fr_vector.c IN_LIST ${curve}_sources)
            set(has_vectors true)
        endif()
        string(COMPARE EQUAL ${${curve}_family} pairing has_pairing)
        string(COMPARE EQUAL ${${curve}_family} edwards is_edwards)
        configure_file(support/binding.cpp.in binding_${curve}.cpp @ONLY)
        target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/binding_${curve}.cpp")
    endforeach()
endfunction()

# The percentage of the effort that a curve gets, if not all: less where its arithmetic costs more, or where it
# differs from another curve only in its constants.
set(share_bls12_377 50)
set(share_bls12_379 10)
set(share_bls24_315 20)
set(share_bls24_317 10)
set(share_bw6_633 20)
set(share_bw6_672 10)
set(share_bw6_761 10)
set(share_bw6_764 10)
set(share_bn383 20)
set(share_secp256k1 50)
foreach(curve jubjub pallas p256)
    set(share_${curve} 30)
endforeach()
foreach(curve baby_jubjub baby_jubjub_reduced ed_on_bls12_377 ed_on_bls24_315 ed_on_bls24_317 ed_on_bw6_633
              ed_on_bw6_761 grumpkin p384 secq256k1 stark vesta)
    set(share_${curve} 10)
endforeach()

# How a call spends its resources is the same on every back end, and depends on the curve only through sizes.
set(exec_curves bn254 bls12_377 bw6_633 bandersnatch)

# These areas are slow, and see the scalar kernels only through the others. bn254 and the toy curves run them on
# every back end, and the rest once on each engine.
set(bulk_areas encoding msm kzg bounds)

# These also run once on each engine, on the curves whose share is below 50.
set(thinned_areas group hash pairing gt)

# These reach the residue engine, whose twin every pairing curve has.
set(residue_areas group hash pairing gt common)

# add_area(PROGRAM CURVE AREA FILTER): the test CURVE.AREA, with both names as labels.
function(add_area program curve area filter)
    add_test(NAME ${curve}.${area} COMMAND ${program} ${curve} --gtest_brief=1 --gtest_filter=${filter})
    set_tests_properties(${curve}.${area} PROPERTIES LABELS "${curve};${area}" TIMEOUT 1200
                                                     ENVIRONMENT "THIMBLE_TEST_SHARE=${share_${curve}}")
    if((area IN_LIST bulk_areas AND NOT curve MATCHES "^(bn254|toy_.*)$") OR
       (area IN_LIST thinned_areas AND share_${curve} LESS 50))
        set_property(TEST ${curve}.${area} APPEND PROPERTY ENVIRONMENT THIMBLE_TEST_EACH_ENGINE=1)
    endif()
    if(area IN_LIST residue_areas AND ${curve}_family STREQUAL "pairing")
        set_property(TEST ${curve}.${area} APPEND PROPERTY ENVIRONMENT THIMBLE_TEST_RESIDUES=1)
    endif()
endfunction()

# Each area has the suites whose names begin with its prefix, and `common` has those that are left.
set(areas field lanes group encoding hash msm pairing gt kzg bounds exec exhaustive)
set(prefixes Field Lanes Group Encoding Hash Msm Pairing Target Kzg Bounds Exec Exhaustive)
list(JOIN prefixes "*:" claimed)

# add_areas(PROGRAM CURVE AREA...): all that the curve has, but those named.
function(add_areas program curve)
    if(NOT ${curve}_family STREQUAL "pairing")
        list(APPEND ARGN pairing gt kzg)
    endif()
    foreach(area prefix IN ZIP_LISTS areas prefixes)
        if(NOT area IN_LIST ARGN)
            add_area(${program} ${curve} ${area} ${prefix}*)
        endif()
    endforeach()
    add_area(${program} ${curve} common -${claimed}*)
endfunction()

add_test_program(test_curves thimble_static "${THIMBLE_TREE}" ${THIMBLE_CURVES})
foreach(curve IN LISTS THIMBLE_CURVES)
    if(curve IN_LIST exec_curves OR curve STREQUAL THIMBLE_CURVES)
        add_areas(test_curves ${curve} exhaustive)
        set_property(TEST ${curve}.exec APPEND PROPERTY ENVIRONMENT THIMBLE_TEST_BACKEND=default)
    else()
        add_areas(test_curves ${curve} exhaustive exec)
    endif()
endforeach()

if(THIMBLE_TOY_CURVES)
    add_test_program(test_toys thimble_toy "${CMAKE_CURRENT_SOURCE_DIR}/toy" ${THIMBLE_TOY_CURVES})
endif()
foreach(curve IN LISTS THIMBLE_TOY_CURVES)
    add_areas(test_toys ${curve} exec)
    set_tests_properties(${curve}.exhaustive PROPERTIES ENVIRONMENT THIMBLE_TEST_BACKEND=default)
    if(THIMBLE_LANES_TWIN AND ${curve}_family STREQUAL "pairing")
        # Points of small order meet the exceptions of the residue engine's group law.
        add_area(test_toys ${curve} exceptions "Exhaustive*.EveryPoint/*:Exhaustive*.Clearing*:Exhaustive*.EveryByte*")
        set_tests_properties(${curve}.exceptions PROPERTIES ENVIRONMENT THIMBLE_TEST_BACKEND=portable-lanes)
    endif()
endforeach()

foreach(folder binary protocols circuit vectors kernels residues fuzz robustness)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
        add_subdirectory(${folder})
    endif()
endforeach()
