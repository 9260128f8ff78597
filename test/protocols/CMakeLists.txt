# The protocols' tests are C programs on the static library, which compile in a moment.

function(add_protocol_program name source definitions labels)
    add_executable(test_${name} ${source} harness.c)
    target_compile_definitions(test_${name} PRIVATE ${definitions})
    target_compile_options(test_${name} PRIVATE -Wall -Wextra -g1 -O0)
    target_link_libraries(test_${name} PRIVATE thimble_static)
    target_link_options(test_${name} PRIVATE LINKER:--wrap=malloc LINKER:--wrap=free)
    add_test(NAME protocols.${name} COMMAND test_${name})
    set_tests_properties(protocols.${name} PROPERTIES LABELS "protocols;${labels}")
endfunction()

# add_protocol(NAME CURVE...): the test protocols.NAME, if the build has any of the curves.
function(add_protocol name)
    foreach(curve IN LISTS ARGN)
        if(curve IN_LIST THIMBLE_CURVES)
            string(TOUPPER WITH_${curve} definition)
            list(APPEND definitions ${definition})
            list(APPEND labels ${curve})
        endif()
    endforeach()
    if(NOT labels)
        return()
    endif()
    add_protocol_program(${name} ${name}.c "${definitions}" "${labels}")
endfunction()

add_protocol(banderwagon bandersnatch)
add_protocol(bls_min_pk bls12_381)
add_protocol(bls_min_sig bls12_381)
add_protocol(bls_secret_key bls12_381)
if(plain_build) # a sanitizer has stacks of its own
    add_protocol(bls_stack bls12_381)
endif()
add_protocol(evm bn254 bls12_381)
add_protocol(zcash jubjub pallas vesta)

# KZG's Lagrange basis and .ptau files, in a program for one pairing curve of each family.
set(kzg_curves ${THIMBLE_CURVES})
list(FILTER kzg_curves INCLUDE REGEX "^(bn254|bls12_381|bls24_315|bw6_633)$")
foreach(curve IN LISTS kzg_curves)
    foreach(name kzg_lagrange kzg_ptau)
        add_protocol_program(${name}.${curve} ${name}.c "CURVE=${curve};CURVE_STRING=\"${curve}\"" ${curve})
    endforeach()
endforeach()
if("bn254" IN_LIST THIMBLE_CURVES)
    set_tests_properties(protocols.kzg_ptau.bn254 PROPERTIES FIXTURES_SETUP small_ptau
                         ENVIRONMENT "THIMBLE_TEST_SAVE_PTAU=${PROJECT_BINARY_DIR}/small.ptau")
endif()
