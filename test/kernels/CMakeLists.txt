# The Montgomery kernels against GMP. They are compiled here and not taken from the library, so that one program
# holds both limb sizes, shapes that no curve uses, and spies in place of the twins that the assembly jumps to.

# every-shape builds this folder as a project of its own.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    cmake_minimum_required(VERSION 3.21)
    project(thimble_kernels C ASM)
    enable_testing()
endif()

get_filename_component(root ../.. ABSOLUTE)
set(THIMBLE_KERNEL_DIR "${root}/src/asm" CACHE PATH "The generated kernels to test, as ARCHITECTURE/SHAPE.S")

function(add_program name)
    add_executable(${name} guard.c ${ARGN})
    target_include_directories(${name} PRIVATE . "${root}/src" "${root}/include")
    target_compile_definitions(${name} PRIVATE _DEFAULT_SOURCE)
    target_link_libraries(${name} PRIVATE gmp)
endfunction()

add_program(test_kernels main.c draw.c model.c trial.c)

set(architecture "${CMAKE_SYSTEM_PROCESSOR}")
set(implementations twin32)
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
    list(APPEND implementations twin64)
endif()
if(NOT CMAKE_CROSSCOMPILING) # it is slow under an emulator, and no different
    list(APPEND implementations narrow)
endif()
if(CMAKE_ASM_COMPILER_LOADED AND IS_DIRECTORY "${THIMBLE_KERNEL_DIR}/${architecture}")
    if(architecture STREQUAL "armv7em")
        set(implementations armv7em)
    else()
        list(APPEND implementations assembly)
    endif()
    file(GLOB assembly CONFIGURE_DEPENDS "${THIMBLE_KERNEL_DIR}/${architecture}/mont*.S")
    list(FILTER assembly INCLUDE REGEX "/mont[0-9]+\\.S$")
    target_sources(test_kernels PRIVATE convention.c watch_${architecture}.S ${assembly})
endif()

# A shape is named after the bits that its moduli may have, and every architecture has the same ones.
file(GLOB shapes CONFIGURE_DEPENDS "${THIMBLE_KERNEL_DIR}/x86_64/mont*.S")
list(FILTER shapes INCLUDE REGEX "/mont[0-9]+\\.S$") # not the vector kernels, such as mont52x8
list(TRANSFORM shapes REPLACE ".*/mont([0-9]+)\\.S" "\\1")
list(SORT shapes COMPARE NATURAL)

set(subjects "")
foreach(implementation IN LISTS implementations)
    string(REGEX REPLACE "^twin.*" twin template ${implementation})
    string(REGEX REPLACE "^(assembly|armv7em)$" thimble prefix ${implementation})
    if(implementation MATCHES "^(assembly|twin64)$")
        set(limb_bits 64)
    else()
        set(limb_bits 32)
    endif()
    foreach(bits IN LISTS shapes)
        math(EXPR limbs "(${bits} + 63) / 64")
        math(EXPR spare_bits "64 * ${limbs} - ${bits}")
        set(subject ${implementation}_mont${bits})
        configure_file(subject.c.in ${subject}.c @ONLY)
        target_sources(test_kernels PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${subject}.c")
        if(implementation MATCHES "^(armv7em|narrow)$") # as firmware is
            set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/${subject}.c" PROPERTY COMPILE_OPTIONS -Os)
        endif()
        list(APPEND subjects ${subject})
    endforeach()

    add_test(NAME kernels.${implementation} COMMAND test_kernels ${implementation})
    set_tests_properties(kernels.${implementation} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

list(JOIN subjects ", " names)
list(JOIN subjects ", &" addresses)
configure_file(subjects.c.in subjects.c @ONLY)
target_sources(test_kernels PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/subjects.c")

# Inversion, on the limbs of this build and on narrow multiplies.
if(NOT CMAKE_CROSSCOMPILING)
    foreach(name divide divide_narrow)
        add_program(test_${name} divide.c draw.c "${root}/src/fp/divsteps.c" "${root}/src/core/wipe.c")
        add_test(NAME kernels.${name} COMMAND test_${name})
    endforeach()
    target_compile_definitions(test_divide_narrow PRIVATE THIMBLE_NARROW_MULTIPLY=1)
endif()

if(architecture STREQUAL "armv7em")
    return() # firmware has no lanes
endif()

# The kernels in radix 2^52, whose shape is a number of limbs.
add_program(test_mont52 mont52.c)

file(GLOB vector_assembly CONFIGURE_DEPENDS "${THIMBLE_KERNEL_DIR}/x86_64/mont52x*.S")
list(TRANSFORM vector_assembly REPLACE ".*/mont52x([0-9]+)\\.S" "\\1" OUTPUT_VARIABLE lengths)
list(SORT lengths COMPARE NATURAL)

set(subjects "")
function(add_mont52 implementation source suffix)
    foreach(limbs IN LISTS lengths)
        set(subject ${implementation}_mont52x${limbs})
        configure_file(mont52_subject.c.in ${subject}.c @ONLY)
        target_sources(test_mont52 PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${subject}.c")
        list(APPEND subjects ${subject})
    endforeach()
    set(subjects ${subjects} PARENT_SCOPE)
    add_test(NAME kernels.${implementation} COMMAND test_mont52 ${implementation})
    set_tests_properties(kernels.${implementation} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

add_mont52(twin52 mont52.inc _twin)
if(assembly AND architecture STREQUAL "x86_64")
    add_mont52(ifma mont52.h "")
    target_sources(test_mont52 PRIVATE ${vector_assembly})
endif()

list(JOIN subjects ", " names)
list(JOIN subjects ", &" addresses)
configure_file(mont52_subjects.c.in mont52_subjects.c @ONLY)
target_sources(test_mont52 PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/mont52_subjects.c")
