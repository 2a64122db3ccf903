add_executable(bench_official main.cpp)
target_link_libraries(bench_official PRIVATE banrye_problems banrye_run banrye_bench_support)
target_compile_definitions(bench_official PRIVATE "BANRYE_PROGRAM=\"$<TARGET_FILE:banrye>\""
                                                  "BANRYE_EMPTY_PROGRAM=\"$<TARGET_FILE:bench_spawn_empty>\"")
add_dependencies(bench_official banrye bench_spawn_empty)
