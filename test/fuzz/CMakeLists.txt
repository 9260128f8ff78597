# The libFuzzer targets. scripts/check fuzz builds and runs them.
option(THIMBLE_FUZZ_TESTS "Build test/fuzz, which needs the preset fuzz" OFF)
if(NOT THIMBLE_FUZZ_TESTS)
    return()
endif()

# Instrumenting the IFMA lanes would take a third of the build. Their twin is the same source, and is instrumented.
if(TARGET thimble_objects_IFMA)
    target_compile_options(thimble_objects_IFMA PRIVATE -fno-sanitize=all)
endif()

# Only the library is instrumented, so only its counters guide the search.
add_compile_options(-Wall -Wextra -O0 -fno-sanitize=all)
include_directories(. subjects ..)
link_libraries(thimble_static)

add_library(fuzz_common OBJECT main.c input.c backends.c)
add_library(fuzz_ethereum STATIC ../protocols/eth_setup.c subjects/honest_blob.c)
add_custom_target(fuzzers)

include(../binder/binder.cmake)
set(header fuzz.h)
types_of_curves(${THIMBLE_CURVES})

macro(add_target name)
    add_program_of_subjects(fuzz_${name})
    target_link_libraries(fuzz_${name} fuzz_common fuzz_ethereum)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
endmacro()

add_subjects(field ${fields})
add_subjects(secret_key bls12_381.fr)
add_target(fields)

add_subjects(point ${groups})
add_subjects(coordinates ${groups})
add_subjects(forms bandersnatch.point jubjub.point)
add_subjects(gt ${pairings})
add_subjects(banderwagon bandersnatch.point)
add_subjects(bls bls12_381.g1 bls12_381.g2)
add_target(points)

add_subjects(array ${groups})
add_subjects(strided ${groups})
add_target(arrays)

add_subjects(expander bls12_381.fr)
add_subjects(hash ${groups})
add_subjects(zcash jubjub.point)
add_subjects(messages bls12_381.g1)
add_subjects(names bls12_381.fp)
add_subjects(exec bn254.g1)
add_target(parameters)

add_subjects(ptau ${pairings})
add_target(ptau)

# Elements of 32 and of 40 bytes.
add_subjects(r1cs bn254.fr bw6_633.fr)
add_subjects(wtns bn254.fr bw6_633.fr)
add_target(circom)

add_subjects(zkey bn254.gt bw6_633.gt)
add_subjects(own_key bn254.gt bw6_633.gt)
add_target(keys)

foreach(name blob opening cells recovery setup_text)
    add_subjects(${name} bls12_381.g1)
endforeach()
add_target(blobs)

add_subjects(evm_group bn254.g1 bls12_381.g1 bls12_381.g2)
add_subjects(evm_pairing bn254.gt bls12_381.gt)
add_subjects(evm_evaluation bls12_381.g1)
add_target(precompiles)

add_subjects(same_field ${fields})
add_subjects(same_group ${groups})
add_subjects(same_pairing ${pairings})
add_target(backends)
