# The circuits' tests are C programs on the static library. shapes.txt has the gadgets' costs.

add_library(test_cheat OBJECT cheat.c shapes.c ../protocols/harness.c)
target_include_directories(test_cheat PUBLIC "${THIMBLE_TREE}/src" "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(test_cheat PRIVATE SHAPES="${CMAKE_CURRENT_SOURCE_DIR}/shapes.txt")
target_compile_options(test_cheat PUBLIC -Wall -Wextra -g1 -fno-strict-aliasing PRIVATE -O1)
target_link_libraries(test_cheat PUBLIC thimble_static)
target_link_options(test_cheat INTERFACE LINKER:--wrap=malloc LINKER:--wrap=free)

# add_circuit_test(NAME CURVE [OUTER]): NAME.c as the test circuit.NAME.CURVE, if the build has those curves.
function(add_circuit_test name curve)
    foreach(needed ${curve} ${ARGN})
        if(NOT needed IN_LIST THIMBLE_CURVES)
            return()
        endif()
    endforeach()
    set(program test_circuit_${name}.${curve})
    add_executable(${program} ${name}.c)
    target_compile_definitions(${program} PRIVATE CURVE=${curve} CURVE_STRING="${curve}" OUTER_STRING="${ARGN}"
                                                  "CURVE_HEADER=<thimble/${curve}.h>")
    target_compile_options(${program} PRIVATE -O0)
    target_link_libraries(${program} PRIVATE test_cheat)
    add_test(NAME circuit.${name}.${curve} COMMAND ${program})
    set_tests_properties(circuit.${name}.${curve} PROPERTIES LABELS "circuit;${curve}"
                                                             ENVIRONMENT THIMBLE_TEST_BACKEND=default)
endfunction()

foreach(curve bn254 bw6_633 secp256k1)
    add_circuit_test(builder ${curve})
    add_circuit_test(bits ${curve})
endforeach()

foreach(name tower points pairing verifiers)
    add_circuit_test(${name} bls12_377 bw6_761)
    add_circuit_test(${name} bls12_379 bw6_764)
    add_circuit_test(${name} bls24_315 bw6_633)
endforeach()

# Each Edwards curve, with the curve whose Fr it lies over.
add_circuit_test(edwards baby_jubjub bn254)
add_circuit_test(edwards baby_jubjub_reduced bn254)
add_circuit_test(edwards bandersnatch bls12_381)
add_circuit_test(edwards jubjub bls12_381)
foreach(outer bls12_377 bls24_315 bls24_317 bw6_633 bw6_761)
    add_circuit_test(edwards ed_on_${outer} ${outer})
endforeach()
add_circuit_test(edwards_forgeries bandersnatch bls12_381)
add_circuit_test(edwards_forgeries jubjub bls12_381)
add_circuit_test(edwards_forgeries ed_on_bls12_377 bls12_377)
add_circuit_test(edwards_forgeries ed_on_bw6_761 bw6_761)
add_circuit_test(edwards_mistakes bandersnatch bls12_381)
