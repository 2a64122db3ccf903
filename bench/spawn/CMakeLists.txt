add_executable(bench_spawn_empty empty.cpp)
target_link_options(bench_spawn_empty PRIVATE -fno-sanitize=all -static)
target_compile_options(bench_spawn_empty PRIVATE -fno-sanitize=all)

add_executable(bench_spawn main.cpp)
target_link_libraries(bench_spawn PRIVATE banrye_run)
target_compile_definitions(bench_spawn PRIVATE "BANRYE_EMPTY_PROGRAM=\"$<TARGET_FILE:bench_spawn_empty>\"")
add_dependencies(bench_spawn bench_spawn_empty)
