# What `cmake --install` and CPack ship. The installed tree may be moved as a whole.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/thimble")

install(TARGETS thimble_static EXPORT thimble ARCHIVE COMPONENT development)
if(TARGET thimble)
    install(TARGETS thimble EXPORT thimble
            LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
            RUNTIME COMPONENT runtime
            ARCHIVE COMPONENT development)
endif()
if(thimble_short_link)
    install(FILES "${thimble_short_link}" DESTINATION "${CMAKE_INSTALL_LIBDIR}" COMPONENT development)
endif()
get_target_property(include_folders thimble_static INCLUDE_DIRECTORIES)
list(TRANSFORM include_folders REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1/thimble")
list(FILTER include_folders EXCLUDE REGEX "^\\$<")
list(REMOVE_DUPLICATES include_folders)
install(DIRECTORY ${include_folders} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" COMPONENT development)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" COMPONENT runtime)

# ---- CMake's package ----

install(EXPORT thimble NAMESPACE thimble:: FILE thimble-targets.cmake DESTINATION "${package_dir}"
        COMPONENT development)
configure_package_config_file(cmake/thimble-config.cmake.in thimble-config.cmake INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file(thimble-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/thimble-config.cmake" "${PROJECT_BINARY_DIR}/thimble-config-version.cmake"
        DESTINATION "${package_dir}" COMPONENT development)

# ---- pkg-config ----

set(pc_prefix "${CMAKE_INSTALL_PREFIX}")
if(NOT IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
    file(RELATIVE_PATH up "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/")
    string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${up}")
endif()
cmake_path(APPEND pc_libdir "\${prefix}" "${CMAKE_INSTALL_LIBDIR}")
cmake_path(APPEND pc_includedir "\${prefix}" "${CMAKE_INSTALL_INCLUDEDIR}")
list(JOIN THIMBLE_CURVES " " pc_curves)
list(TRANSFORM thimble_threads REPLACE "^([a-z].*)" "-l\\1" OUTPUT_VARIABLE pc_private)
list(TRANSFORM pc_private REPLACE "Threads::Threads" "-pthread")
list(JOIN pc_private " " pc_private)
if(THIMBLE_SYMBOL_PREFIX)
    set(pc_definitions " -DTHIMBLE_PREFIXED")
endif()
configure_file(cmake/thimble.pc.in thimble.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/thimble.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig"
        COMPONENT development)

# ---- CPack: an archive, or with -G DEB a package for each component ----

if(PROJECT_IS_TOP_LEVEL)
    string(REPLACE "_" "-" debian_name "lib${thimble_file_name}")
    string(TOLOWER "${debian_name}" debian_name)
    if(debian_name STREQUAL "libthimble")
        set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME libthimble${abi_version})
    else()
        set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME ${debian_name}-${abi_version})
    endif()
    set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME ${debian_name}-dev)
    set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "${CPACK_DEBIAN_RUNTIME_PACKAGE_NAME} (= ${PROJECT_VERSION})")
    set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION libs)
    set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
    set(CPACK_DEBIAN_RUNTIME_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEB_COMPONENT_INSTALL ON)

    set(CPACK_PACKAGE_NAME ${thimble_file_name})
    set(CPACK_PACKAGE_VENDOR "The thimble project")
    set(CPACK_PACKAGE_CONTACT "The thimble project" CACHE STRING "The maintainer of a package")
    set(CPACK_PACKAGE_DESCRIPTION "Fields, curves, pairings and MSMs, with KZG and BLS signatures on top.")
    set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_SOURCE_GENERATOR TGZ)
    string(REGEX REPLACE "[][+.*()^$?|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
    set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build[^/]*|\\.git)(/|$)" "^${source_pattern}/.*(target|__pycache__|_cache)/")
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
