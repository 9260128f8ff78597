# THIMBLE_SYMBOL_PREFIX. The sources paste their names together, so no list of them exists to define macros from.
# The objects are linked into one instead, and its symbols are renamed. The build runs this file as a script for that.
if(CMAKE_SCRIPT_MODE_FILE)
    execute_process(COMMAND "${NM}" -g "${IN}" OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL " thimble_[A-Za-z0-9_]+" names "${listing}")
    list(TRANSFORM names REPLACE " (.+)" "\\1 ${PREFIX}\\1\n")
    file(WRITE "${OUT}.names" ${names})
    execute_process(COMMAND "${OBJCOPY}" "--redefine-syms=${OUT}.names" "${IN}" "${OUT}" COMMAND_ERROR_IS_FATAL ANY)
    return()
endif()

if(NOT THIMBLE_SYMBOL_PREFIX MATCHES "^[A-Za-z][A-Za-z0-9_]*$")
    message(FATAL_ERROR "THIMBLE_SYMBOL_PREFIX must be the start of a C name, such as myapp_")
elseif(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" OR NOT CMAKE_NM OR NOT CMAKE_OBJCOPY)
    message(FATAL_ERROR "THIMBLE_SYMBOL_PREFIX needs an ELF target, with nm and objcopy")
elseif(THIMBLE_TESTS OR THIMBLE_BENCH OR CMAKE_INTERPROCEDURAL_OPTIMIZATION OR CMAKE_C_FLAGS MATCHES "-flto")
    message(FATAL_ERROR "THIMBLE_SYMBOL_PREFIX cannot go with the tests, the benchmarks or link-time optimisation")
endif()

# <thimble/prefix.h> gives callers the new names.
file(GLOB headers "${THIMBLE_TREE}/include/thimble/*.h" "${PROJECT_SOURCE_DIR}/include/thimble/*.h")
set(functions "")
foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX MATCHALL "thimble_[a-z0-9_]+\\(" found "${text}")
    list(APPEND functions ${found})
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
list(REMOVE_DUPLICATES functions)
list(TRANSFORM functions REPLACE "(.+)\\(" "#define \\1 ${THIMBLE_SYMBOL_PREFIX}\\1\n")
list(JOIN functions "" functions)
file(CONFIGURE OUTPUT include/thimble/prefix.h CONTENT "/* Made by CMake, for THIMBLE_SYMBOL_PREFIX. */\n${functions}")

# Makes the libraries of the renamed object, in place of those that they have.
function(thimble_prefix_symbols)
    get_target_property(objects ${ARGV0} SOURCES)
    list(TRANSFORM objects REPLACE "\\$<TARGET_OBJECTS:(.+)>" "\\1" OUTPUT_VARIABLE targets)
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
    add_custom_command(OUTPUT prefixed.o DEPENDS ${targets} ${objects} COMMAND_EXPAND_LISTS VERBATIM
        COMMAND "${CMAKE_C_COMPILER}" ${flags} -r -nostdlib -o whole.o "${objects}"
        COMMAND "${CMAKE_COMMAND}" -DIN=whole.o -DOUT=prefixed.o "-DPREFIX=${THIMBLE_SYMBOL_PREFIX}"
                "-DNM=${CMAKE_NM}" "-DOBJCOPY=${CMAKE_OBJCOPY}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
    add_custom_target(thimble_prefixed DEPENDS prefixed.o)
    foreach(library IN LISTS ARGV)
        set_property(TARGET ${library} PROPERTY SOURCES "${PROJECT_BINARY_DIR}/prefixed.o")
        add_dependencies(${library} thimble_prefixed)
        target_compile_definitions(${library} INTERFACE THIMBLE_PREFIXED)
        target_include_directories(${library} PUBLIC "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
    endforeach()
endfunction()
