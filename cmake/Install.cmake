# What `cmake --install` puts where. Every path is relative to the prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/banrye")
install(TARGETS banrye_library EXPORT banrye INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/banrye TYPE INCLUDE)
install(EXPORT banrye NAMESPACE banrye:: FILE banryeTargets.cmake DESTINATION "${package_folder}")

get_directory_property(primesieve_major DIRECTORY src/library DEFINITION primesieve_VERSION_MAJOR)
configure_file(cmake/banryeConfig.cmake.in package/banryeConfig.cmake @ONLY)
# Before 1.0, a minor version may change the interface.
write_basic_package_version_file(package/banryeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/package/banryeConfig.cmake"
              "${PROJECT_BINARY_DIR}/package/banryeConfigVersion.cmake" cmake/FindGMP.cmake
        DESTINATION "${package_folder}")

install(FILES LICENSE TYPE DOC RENAME copyright)

if(BANRYE_PROGRAM)
  set(manual "${PROJECT_BINARY_DIR}/manual")
  install(TARGETS banrye)
  install(FILES "${manual}/banrye.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${manual}/banrye.ko.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/ko/man1" RENAME banrye.1)
  install(FILES "${manual}/banrye.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
          RENAME banrye)
  install(FILES "${manual}/_banrye" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
  install(FILES README.md README.ko.md TYPE DOC OPTIONAL)
  install(DIRECTORY docs TYPE DOC)
  include(Notices)
endif()
