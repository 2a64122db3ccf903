# The library's own search for primesieve is not visible from this folder.
if(BANRYE_STATIC)
  find_package(primesieve REQUIRED COMPONENTS static)
else()
  find_package(primesieve REQUIRED)
endif()

add_executable(bench_numbers main.cpp)
target_link_libraries(bench_numbers PRIVATE banrye::banrye banrye_bench_support primesieve::primesieve)
