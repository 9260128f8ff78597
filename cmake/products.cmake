# The two libraries that users get, thimble::thimble and thimble::static, and their names.

# The ABI's own version, which moves only if compatibility breaks.
set(abi_version 1)

# A program that was linked against every curve must not load a library with others. So any other set of curves has
# a file name and soname of its own, from their digest. -lthimble still finds it.
set(thimble_link_name ${THIMBLE_SYMBOL_PREFIX}thimble)
set(thimble_file_name ${thimble_link_name})
set(curves ${THIMBLE_CURVES})
list(REMOVE_DUPLICATES curves)
list(SORT curves)
if(NOT curves STREQUAL all_curves OR NOT THIMBLE_TREE STREQUAL PROJECT_SOURCE_DIR)
    string(SHA256 digest "${curves}")
    string(SUBSTRING ${digest} 0 8 digest)
    string(APPEND thimble_file_name -subset-${digest})
endif()

thimble_add_objects(thimble_objects "${THIMBLE_TREE}" "${THIMBLE_CURVES}")

thimble_add_library(thimble_static STATIC thimble_objects "${THIMBLE_TREE}")
set_target_properties(thimble_static PROPERTIES OUTPUT_NAME ${thimble_link_name} EXPORT_NAME static)
add_library(thimble::static ALIAS thimble_static)
set(libraries thimble_static)

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share AND NOT THIMBLE_FREESTANDING)
    thimble_add_library(thimble SHARED thimble_objects "${THIMBLE_TREE}")
    set_target_properties(thimble PROPERTIES OUTPUT_NAME ${thimble_file_name} ARCHIVE_OUTPUT_NAME ${thimble_link_name}
        VERSION ${abi_version}.${PROJECT_VERSION_MINOR}.${PROJECT_VERSION_PATCH} SOVERSION ${abi_version})
    add_library(thimble::thimble ALIAS thimble)
    list(APPEND libraries thimble)

    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        set(symbols "${PROJECT_SOURCE_DIR}/cmake/symbols.map")
        target_link_options(thimble PRIVATE LINKER:-Bsymbolic-functions LINKER:--gc-sections
                                            "LINKER:--version-script=${symbols}")
        set_property(TARGET thimble APPEND PROPERTY LINK_DEPENDS "${symbols}")
    endif()
    if(UNIX AND NOT thimble_file_name STREQUAL thimble_link_name)
        set(thimble_short_link "$<TARGET_FILE_DIR:thimble>/lib${thimble_link_name}${CMAKE_SHARED_LIBRARY_SUFFIX}")
        add_custom_command(TARGET thimble POST_BUILD VERBATIM COMMAND "${CMAKE_COMMAND}" -E create_symlink
                           $<TARGET_SONAME_FILE_NAME:thimble> "${thimble_short_link}")
    endif()
endif()

if(THIMBLE_SYMBOL_PREFIX)
    include(cmake/prefix.cmake)
    thimble_prefix_symbols(${libraries})
endif()
