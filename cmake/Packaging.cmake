# `cpack` makes a tarball of the installed tree and, on Debian and its relatives, a .deb.
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME "banrye-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_VENDOR "The banrye authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION "banrye judges a solution to a classic judge problem, finds a tiny input that
breaks it, and names the mistake. This package has the program, and the C++
library of its algorithms with its headers and its CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/BeforePacking.cmake")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

find_program(DPKG_QUERY dpkg-query)
if(DPKG_QUERY)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  # The program is static and needs nothing. These are for linking the library.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgmp-dev, libprimesieve-dev (>= ${primesieve_major})")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, default-jdk-headless")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pypy3, nodejs, kotlin, rustc, golang-go, cmake")

  # Whoever passes the static program on needs to know which sources went into it.
  execute_process(COMMAND "${DPKG_QUERY}" --show "--showformat=\${source:Package} \${source:Version}\\n"
                          ${linked_packages}
                  OUTPUT_FILE "${PROJECT_BINARY_DIR}/package/sources.txt" ERROR_QUIET)
  install(FILES "${PROJECT_BINARY_DIR}/package/sources.txt" DESTINATION "${CMAKE_INSTALL_DOCDIR}/third-party")
endif()

include(CPack)
