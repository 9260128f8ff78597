# How the library is put together. A "tree" is a folder that the generator has filled: the project's root, or
# test/toy.

set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

# The compiler knows the target better than CMAKE_SYSTEM_PROCESSOR does, under -m32 for one.
include(CheckCSourceCompiles)
set(thimble_architecture "")
foreach(architecture x86_64 aarch64)
    if(THIMBLE_ASSEMBLY AND NOT thimble_architecture)
        check_c_source_compiles("
            #if !defined(__${architecture}__) || !defined(__ELF__) || !defined(__LP64__) || defined(__AARCH64EB__)
            #error no assembly for this target
            #endif
            int main(void) { return 0; }" THIMBLE_TARGETS_${architecture})
        if(THIMBLE_TARGETS_${architecture})
            set(thimble_architecture ${architecture})
            enable_language(ASM)
        endif()
    endif()
endforeach()

set(thimble_common_sources
    core/backend.c core/job.c core/os.c core/sha256.c core/status.c core/wipe.c core/words.c
    fp/divsteps.c ec/format.c msm/buckets.c msm/plan.c curves/registry.c)
list(TRANSFORM thimble_common_sources PREPEND "${PROJECT_SOURCE_DIR}/src/")

set(thimble_warnings -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wundef -Wstrict-prototypes -Wmissing-prototypes
                     $<$<BOOL:${THIMBLE_WERROR}>:-Werror>)

function(thimble_add_objects name tree curves)
    include("${tree}/src/curves/curves.cmake")
    if(NOT curves)
        message(FATAL_ERROR "THIMBLE_CURVES is empty; choose from: ${all_curves}")
    endif()

    add_library(${name} OBJECT ${thimble_common_sources})
    foreach(curve IN LISTS curves)
        if(NOT curve IN_LIST all_curves)
            message(FATAL_ERROR "Unknown curve '${curve}'; choose from: ${all_curves}")
        endif()
        list(TRANSFORM ${curve}_sources PREPEND "${tree}/src/curves/${curve}/" OUTPUT_VARIABLE sources)
        foreach(shape IN LISTS ${curve}_shapes)
            list(APPEND sources "${tree}/src/fp/shapes/${shape}.c")
            if(thimble_architecture)
                list(APPEND sources "${tree}/src/asm/${thimble_architecture}/${shape}.S")
            endif()
        endforeach()
        target_sources(${name} PRIVATE ${sources})
        string(TOUPPER "THIMBLE_WITH_${curve}" definition)
        target_compile_definitions(${name} PRIVATE ${definition})
    endforeach()

    set_target_properties(${name} PROPERTIES C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
                                             C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${name} PRIVATE "${tree}/src" "${tree}/include" "${PROJECT_SOURCE_DIR}/src"
                                               "${PROJECT_SOURCE_DIR}/include")
    target_compile_definitions(${name} PRIVATE THIMBLE_BUILDING $<$<BOOL:${thimble_architecture}>:THIMBLE_ASSEMBLY>)
    # Elements are also read as runs of words, hence no strict aliasing.
    target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:C>:${thimble_warnings};-fno-strict-aliasing>"
        "$<$<COMPILE_LANGUAGE:C>:-fno-semantic-interposition;-ffunction-sections;-fdata-sections>")
    target_link_libraries(${name} PRIVATE Threads::Threads)
endfunction()

function(thimble_add_library name kind objects tree)
    add_library(${name} ${kind} $<TARGET_OBJECTS:${objects}>)
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(${name} PUBLIC "${tree}/include" "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(${name} PRIVATE Threads::Threads)
endfunction()

# The same templates on curves small enough to try every input: thimble_toy, with THIMBLE_TOY_CURVES.
function(thimble_add_toy_library)
    set(tree "${PROJECT_SOURCE_DIR}/test/toy")
    include("${tree}/src/curves/curves.cmake")
    thimble_add_objects(thimble_toy_objects "${tree}" "${all_curves}")
    thimble_add_library(thimble_toy STATIC thimble_toy_objects "${tree}")
    set(THIMBLE_TOY_CURVES "${all_curves}" PARENT_SCOPE)
endfunction()
