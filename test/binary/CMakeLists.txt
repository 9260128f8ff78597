# The built libraries and their headers, as a user receives them.
set(includes "")
foreach(header IN LISTS THIMBLE_CURVES ITEMS banderwagon bls circuit circuit_edwards circuit_pairing
                                             eth_kzg evm groth16 hash kzg r1cs thimble zcash)
    configure_file(header.c.in header_${header}.c @ONLY)
    list(APPEND includes "${CMAKE_CURRENT_BINARY_DIR}/header_${header}.c")
endforeach()

add_executable(test_caller caller.c chains.c ${includes})
target_link_libraries(test_caller PRIVATE thimble)
target_compile_options(test_caller PRIVATE -std=c99 -pedantic-errors -Wall -Wextra -Wpadded -Wstrict-prototypes -Werror)
add_test(NAME binary.caller COMMAND test_caller)
set_tests_properties(binary.caller PROPERTIES LABELS binary)

# Checked and sanitized builds import more of the C library, as they should.
if(Python3_FOUND AND plain_build AND CMAKE_READELF)
    add_test(NAME binary.library
           COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/check_library.py" "${CMAKE_READELF}"
                   $<TARGET_FILE:thimble> $<TARGET_FILE:thimble_static> "${PROJECT_SOURCE_DIR}/include/thimble"
                   ${THIMBLE_CURVES})
    set_tests_properties(binary.library PROPERTIES LABELS binary)
endif()
