find_package(Threads REQUIRED)
find_package(GMP REQUIRED)
if(BANRYE_STATIC)
  find_package(primesieve REQUIRED COMPONENTS static)
elseif(NOT TARGET primesieve::primesieve) # Its package fails when a parent project has loaded it already.
  find_package(primesieve REQUIRED)
endif()
# Not a version for find_package, which would refuse later major versions too.
if(primesieve_VERSION AND primesieve_VERSION VERSION_LESS 11)
  message(FATAL_ERROR "banrye needs primesieve 11 or later, and this is ${primesieve_VERSION}.")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(banrye_library STATIC ${sources})
banrye_group_by_folder(banrye_library)
add_library(banrye::banrye ALIAS banrye_library)
set_target_properties(banrye_library PROPERTIES OUTPUT_NAME banrye EXPORT_NAME banrye POSITION_INDEPENDENT_CODE ON)
target_compile_features(banrye_library PUBLIC cxx_std_20)
# The kernels rely on the vectoriser, which g++ 12 runs in full only at -O3.
target_compile_options(banrye_library PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${BANRYE_SANITIZE}>>>:-O3>)
# Position-independent code otherwise inlines no function that has external linkage.
target_compile_options(banrye_library PRIVATE -fno-semantic-interposition)
target_include_directories(banrye_library PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(banrye_library PRIVATE primesieve::primesieve GMP::gmpxx Threads::Threads)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS "BANRYE_VERSION=\"${PROJECT_VERSION}\"")
