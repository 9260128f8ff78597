# How the library is put together. A "tree" is a folder that the generator has filled: the project's root, or
# test/toy.

if(THIMBLE_FREESTANDING)
    set(thimble_threads "")
    set(architectures armv7em)
elseif(WIN32)
    set(thimble_threads bcrypt) # for thimble_random; threads need no library
    set(architectures x86_64)
elseif(CMAKE_SYSTEM_NAME STREQUAL "WASI")
    set(thimble_threads "")
    set(architectures "")
else()
    set(THREADS_PREFER_PTHREAD_FLAG ON)
    find_package(Threads REQUIRED)
    set(thimble_threads Threads::Threads)
    set(architectures x86_64 aarch64)
endif()

# The compiler knows the target better than CMAKE_SYSTEM_PROCESSOR does, under -m32 for one.
include(CheckCSourceCompiles)
set(has_x86_64 "defined(__x86_64__) && (defined(__LP64__) || defined(__MINGW64__))")
set(has_aarch64 "defined(__aarch64__) && defined(__LP64__) && !defined(__AARCH64EB__)")
set(has_armv7em "defined(__thumb2__) && defined(__ARM_FEATURE_DSP) && !defined(__ARMEB__)")
set(thimble_architecture "")
foreach(architecture IN LISTS architectures)
    if(THIMBLE_ASSEMBLY AND NOT thimble_architecture)
        check_c_source_compiles("
            #if !(${has_${architecture}} && (defined(__ELF__) || defined(__APPLE__) || defined(__MINGW64__)))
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
    core/backend.c core/blake2b.c core/blake2s.c core/blinder.c
    core/expander.c core/freestanding.c core/growing.c core/job.c core/job_part.c core/os.c core/sha256.c core/sha512.c
    core/status.c core/wipe.c core/words.c
    fp/divsteps.c ec/format.c ec/hints/euclid.c msm/buckets.c msm/plan.c msm/subset_sums.c
    curves/fields.c curves/registry.c protocols/ptau.c
    protocols/circom/r1cs_decode.c protocols/circom/r1cs_encode.c protocols/circom/sections.c
    protocols/circom/which_curve.c protocols/circom/wtns.c
    protocols/groth16/key.c protocols/groth16/key_file.c protocols/groth16/system.c protocols/groth16/zkey.c
    protocols/r1cs/coefficients.c protocols/r1cs/r1cs.c protocols/r1cs/rows.c protocols/r1cs/witness.c)
set(thimble_circuit_sources arithmetic.c bits.c graph.c hints.c rows.c solver.c
    edwards/arguments.c edwards/digits.c edwards/glv.c edwards/integers.c edwards/ladder.c edwards/law.c
    edwards/windows.c
    inner/gadgets.c inner/tower.c)
list(TRANSFORM thimble_circuit_sources PREPEND "${PROJECT_SOURCE_DIR}/src/circuit/")
list(TRANSFORM thimble_common_sources PREPEND "${PROJECT_SOURCE_DIR}/src/")

# The protocols that belong to one curve, and are built with it.
set(thimble_bandersnatch_protocols banderwagon.c banderwagon_pedersen.c)
set(thimble_jubjub_protocols zcash_jubjub.c)
set(thimble_pallas_protocols zcash_pasta.c)
set(thimble_vesta_protocols zcash_pasta.c)
set(thimble_bn254_protocols evm/bn254.c)
set(thimble_bls12_381_protocols
    bls/derivation.c bls/distinct.c bls/min_pk.c bls/min_pk_many.c bls/min_sig.c bls/min_sig_many.c bls/secret_key.c
    eth_kzg/blob_prove.c eth_kzg/blob_verify.c eth_kzg/cell_proofs.c eth_kzg/cell_verify.c eth_kzg/cells.c
    eth_kzg/challenges.c eth_kzg/setup.c eth_kzg/setup_text.c eth_kzg/tables.c
    evm/bls12_g1.c evm/bls12_g2.c evm/bls12_pairing.c evm/point_evaluation.c)

set(thimble_warnings -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wundef -Wstrict-prototypes -Wmissing-prototypes
                     $<$<BOOL:${THIMBLE_WERROR}>:-Werror>)

# Windows may overwrite what lies below the stack pointer, which GCC forgets in a System V function. Nor does
# GCC align the stack there for the vectors that it spills (its bug 54412), so no move may count on that.
if(WIN32 AND thimble_architecture AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    set(thimble_system_options -mno-red-zone)
    set(thimble_unaligned_moves -Wa,-muse-unaligned-vector-move)
    include(CheckCCompilerFlag)
    check_c_compiler_flag(${thimble_unaligned_moves} THIMBLE_HAS_UNALIGNED_MOVES)
    if(THIMBLE_IFMA AND NOT THIMBLE_HAS_UNALIGNED_MOVES)
        message(FATAL_ERROR "IFMA on Windows needs binutils 2.38 or later; or set THIMBLE_IFMA=OFF")
    endif()
elseif(NOT WIN32 AND NOT APPLE AND NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
    set(thimble_system_options -fno-semantic-interposition)
endif()

# The engines of src/fp/lanes/lanes.h besides the scalar one: what each is compiled with, and its kernels.
set(thimble_engines "")
if(THIMBLE_IFMA AND thimble_architecture STREQUAL "x86_64")
    list(APPEND thimble_engines IFMA)
    set(thimble_IFMA_options -mavx512f -mavx512dq -mavx512vl -mavx512ifma ${thimble_unaligned_moves})
    set(thimble_IFMA_kernels "asm/x86_64/\\0.S")
endif()
if(THIMBLE_LANES_TWIN)
    # The twin of the lanes is slow to compile and to run. Other curves have only the twin of the residues.
    set(THIMBLE_TWIN_CURVES "^(toy_.*|bn254|bls12_377|bls24_315|bw6_633|bandersnatch|secp256k1)$"
        CACHE STRING "Matches the curves that have the twin")
    list(APPEND thimble_engines TWIN)
    set(thimble_TWIN_options -O1) # which compiles ten times as fast; the kernels, where the time goes, get more
    set(thimble_TWIN_kernels "fp/shapes/\\0.c")
endif()

function(thimble_compile name tree curves sources)
    list(REMOVE_DUPLICATES sources)
    add_library(${name} OBJECT ${sources})
    set_target_properties(${name} PROPERTIES C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
                                             C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${name} PRIVATE "${tree}/src" "${tree}/include" "${PROJECT_SOURCE_DIR}/src"
                                               "${PROJECT_SOURCE_DIR}/include")
    string(TOUPPER "${curves}" curves)
    list(TRANSFORM curves PREPEND THIMBLE_WITH_)
    list(TRANSFORM thimble_engines PREPEND THIMBLE_HAS_ OUTPUT_VARIABLE engines)
    target_compile_definitions(${name} PRIVATE THIMBLE_BUILDING ${curves} ${engines}
                                               $<$<BOOL:${thimble_architecture}>:THIMBLE_ASSEMBLY>
                                               $<$<BOOL:${THIMBLE_LANES_TWIN}>:THIMBLE_HAS_RESIDUE_TWIN>)
    # Elements are also read as runs of words, hence no strict aliasing.
    target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:C>:${thimble_warnings};-fno-strict-aliasing>"
        "$<$<COMPILE_LANGUAGE:C>:${thimble_system_options};-ffunction-sections;-fdata-sections>")
    target_link_libraries(${name} PRIVATE ${thimble_threads})
    if(THIMBLE_FREESTANDING)
        target_compile_definitions(${name} PRIVATE THIMBLE_FREESTANDING)
        target_compile_options(${name} PRIVATE $<$<COMPILE_LANGUAGE:C>:-ffreestanding>)
    endif()
endfunction()

# Makes the object library NAME, and NAME_<engine> for each further engine, which compiles *_lanes.c again.
function(thimble_add_objects name tree curves)
    include("${tree}/src/curves/curves.cmake")
    if(NOT curves)
        message(FATAL_ERROR "THIMBLE_CURVES is empty; choose from: ${all_curves}")
    endif()

    set(sources ${thimble_common_sources} ${thimble_circuit_sources})
    foreach(engine IN LISTS thimble_engines)
        set(${engine}_sources "")
        set(${engine}_shapes "")
    endforeach()
    foreach(curve IN LISTS curves)
        if(NOT curve IN_LIST all_curves)
            message(FATAL_ERROR "Unknown curve '${curve}'; choose from: ${all_curves}")
        endif()
        list(TRANSFORM ${curve}_sources PREPEND "${tree}/src/curves/${curve}/")
        if(NOT thimble_engines)
            list(FILTER ${curve}_sources EXCLUDE REGEX "residues\\.c$")
        endif()
        if(THIMBLE_LANES_TWIN)
            list(APPEND sources "${PROJECT_SOURCE_DIR}/src/fp/residues/twin.c")
        else()
            list(FILTER ${curve}_sources EXCLUDE REGEX "residues_twin\\.c$")
        endif()
        if(IFMA IN_LIST thimble_engines AND ${curve}_residue_shape)
            foreach(kernels residues/${curve} ${${curve}_residue_shape} residue_choices)
                list(APPEND sources "${tree}/src/asm/x86_64/${kernels}.S")
            endforeach()
        endif()
        set(protocols ${thimble_${curve}_protocols})
        list(TRANSFORM protocols PREPEND "${PROJECT_SOURCE_DIR}/src/protocols/")
        list(APPEND sources ${${curve}_sources} ${protocols})
        foreach(engine IN LISTS thimble_engines)
            if(engine STREQUAL "TWIN" AND NOT curve MATCHES "${THIMBLE_TWIN_CURVES}")
                set_property(SOURCE ${${curve}_sources} ${protocols} APPEND PROPERTY COMPILE_OPTIONS
                             -UTHIMBLE_HAS_TWIN)
            else()
                list(APPEND ${engine}_sources ${${curve}_sources})
                list(APPEND ${engine}_shapes ${${curve}_lane_shapes})
            endif()
        endforeach()
        foreach(shape IN LISTS ${curve}_shapes)
            list(APPEND sources "${tree}/src/fp/shapes/${shape}.c")
            if(thimble_architecture)
                list(APPEND sources "${tree}/src/asm/${thimble_architecture}/${shape}.S")
            endif()
        endforeach()
    endforeach()
    thimble_compile(${name} "${tree}" "${curves}" "${sources}")

    foreach(engine IN LISTS thimble_engines)
        if(NOT ${engine}_sources)
            continue()
        endif()
        list(FILTER ${engine}_sources INCLUDE REGEX "_lanes\\.c$")
        list(TRANSFORM ${engine}_shapes REPLACE ".+" "${tree}/src/${thimble_${engine}_kernels}")
        if(engine STREQUAL "TWIN")
            set_property(SOURCE ${TWIN_shapes} PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
        endif()
        thimble_compile(${name}_${engine} "${tree}" "${curves}" "${${engine}_sources};${${engine}_shapes}")
        target_compile_definitions(${name}_${engine} PRIVATE THIMBLE_ENGINE_${engine})
        target_compile_options(${name}_${engine} PRIVATE ${thimble_${engine}_options})
    endforeach()
endfunction()

function(thimble_add_library name kind objects tree)
    add_library(${name} ${kind} $<TARGET_OBJECTS:${objects}>)
    foreach(engine IN LISTS thimble_engines)
        if(TARGET ${objects}_${engine})
            target_sources(${name} PRIVATE $<TARGET_OBJECTS:${objects}_${engine}>)
        endif()
    endforeach()
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${tree}/include>"
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    target_link_libraries(${name} PRIVATE ${thimble_threads})
    if(WIN32 AND kind STREQUAL "STATIC") # or whatever links it would export its functions, as the DLL does
        add_custom_command(TARGET ${name} POST_BUILD VERBATIM
                           COMMAND "${CMAKE_OBJCOPY}" --remove-section=.drectve $<TARGET_FILE:${name}>)
    elseif(WIN32) # so that the DLL needs only those of Windows
        target_link_options(${name} PRIVATE -static-libgcc)
    endif()
endfunction()

# The same templates on curves small enough to try every input: thimble_toy, with THIMBLE_TOY_CURVES.
function(thimble_add_toy_library)
    set(tree "${PROJECT_SOURCE_DIR}/test/toy")
    include("${tree}/src/curves/curves.cmake")
    set(THIMBLE_TOY_CURVES "${all_curves}" CACHE STRING "The toy curves to test, if any")
    if(THIMBLE_TOY_CURVES)
        thimble_add_objects(thimble_toy_objects "${tree}" "${THIMBLE_TOY_CURVES}")
        thimble_add_library(thimble_toy STATIC thimble_toy_objects "${tree}")
    endif()
endfunction()
