# The component `library`: the engine, for find_package(snl) and pkg-config. Both find it from where
# their own files are, so the tree can move.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS snl EXPORT snl
    ARCHIVE COMPONENT library
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/snl TYPE INCLUDE COMPONENT library)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/snl")
install(EXPORT snl NAMESPACE snl:: FILE snl-targets.cmake
    DESTINATION "${package_folder}" COMPONENT library)
write_basic_package_version_file(snl-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES packaging/library/snl-config.cmake "${PROJECT_BINARY_DIR}/snl-config-version.cmake"
    DESTINATION "${package_folder}" COMPONENT library)

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
    BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}" OUTPUT_VARIABLE headers_from_library)
configure_file(packaging/library/snl.pc.in snl.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/snl.pc"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT library)
install(FILES LICENSE TYPE DOC COMPONENT library)
