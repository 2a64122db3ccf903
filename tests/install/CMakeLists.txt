# Each script works in a temporary folder outside the checkout.
function(banrye_script_test name)
  string(REPLACE "_" "-" script "${name}")
  add_test(NAME install.${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}-test.sh")
  set(environment "SOURCE_DIR=${PROJECT_SOURCE_DIR}" "BUILD_DIR=${PROJECT_BINARY_DIR}" "VERSION=${PROJECT_VERSION}"
                  "CXX=${CMAKE_CXX_COMPILER}")
  set_tests_properties(install.${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900 ${ARGN})
endfunction()

if(NOT BANRYE_INSTALL)
  return()
endif()

# Installing rewrites a manifest in the build folder.
banrye_script_test(packages RESOURCE_LOCK manifest)
banrye_script_test(find_package RESOURCE_LOCK manifest)
banrye_script_test(fetch_content)
banrye_script_test(man_page)
banrye_script_test(completion)
banrye_script_test(setup)

# Never built here: it gives the linter a compile command for the file.
add_executable(install_consumer EXCLUDE_FROM_ALL consumer/main.cpp)
target_link_libraries(install_consumer PRIVATE banrye::banrye)
