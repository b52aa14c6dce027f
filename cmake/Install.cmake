include(CMakePackageConfigHelpers)
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/rng)

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(rng_command PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
set_target_properties(rng PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS rng rng_kernel EXPORT rng)
install(TARGETS rng_command)
install(DIRECTORY include/rng ${RNG_GENERATED}/rng TYPE INCLUDE)
install(FILES LICENSE data/NOTICE TYPE DOC)
install(EXPORT rng NAMESPACE rng:: FILE rng-targets.cmake DESTINATION ${package_directory})
write_basic_package_version_file(rng-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/rng-config.cmake ${PROJECT_BINARY_DIR}/rng-config-version.cmake
        DESTINATION ${package_directory})

# Paths in a pkg-config file are relative to it, so that a prefix can be chosen late, or moved.
file(RELATIVE_PATH RNG_PC_TO_INCLUDE ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM RNG_GPU_LIBRARIES REPLACE "^([^/]+)$" "-l\\1" OUTPUT_VARIABLE RNG_PC_PRIVATE)
list(JOIN RNG_PC_PRIVATE " " RNG_PC_PRIVATE)
configure_file(cmake/rng.pc.in rng.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/rng.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
