# The library, its header, and the packages thimble_mpi of CMake and pkg-config. The tree may be moved as a whole.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/thimble_mpi")

install(TARGETS thimble_mpi EXPORT thimble_mpi LIBRARY COMPONENT mpi)
install(DIRECTORY include/thimble DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" COMPONENT mpi)
install(EXPORT thimble_mpi NAMESPACE thimble:: FILE thimble_mpi-targets.cmake DESTINATION "${package_dir}" COMPONENT mpi)
write_basic_package_version_file(thimble_mpi-config-version.cmake VERSION ${thimble_VERSION}
                                 COMPATIBILITY AnyNewerVersion)
install(FILES cmake/thimble_mpi-config.cmake "${PROJECT_BINARY_DIR}/thimble_mpi-config-version.cmake"
        DESTINATION "${package_dir}" COMPONENT mpi)

if(IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
    set(pc_libdir "${CMAKE_INSTALL_LIBDIR}")
    set(pc_includedir "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
else()
    set(pc_libdir "\${pcfiledir}/..")
    file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
    string(PREPEND pc_includedir "\${libdir}/")
endif()
configure_file(cmake/thimble_mpi.pc.in thimble_mpi.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/thimble_mpi.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT mpi)
