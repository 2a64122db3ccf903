# banrye_package(NAME MODULE) makes packages::NAME for a library that ships only a pkg-config file, or whose
# CMake package offers only the shared library.
find_package(PkgConfig REQUIRED)

function(banrye_package name module)
  if(TARGET packages::${name})
    return()
  endif()
  pkg_check_modules(${name} REQUIRED ${module})
  add_library(packages::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(packages::${name} INTERFACE ${${name}_INCLUDE_DIRS})
  foreach(library IN LISTS ${name}_STATIC_LIBRARIES)
    find_library(BANRYE_LIBRARY_${library} ${library} HINTS ${${name}_LIBRARY_DIRS} REQUIRED)
    target_link_libraries(packages::${name} INTERFACE "${BANRYE_LIBRARY_${library}}")
  endforeach()
endfunction()
