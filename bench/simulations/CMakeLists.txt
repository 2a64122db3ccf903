find_package(Boost REQUIRED)

add_executable(bench_simulations boost_kruskal.cpp inputs.cpp main.cpp textbook.cpp)
target_link_libraries(bench_simulations PRIVATE banrye::banrye banrye_bench_support Boost::headers)
