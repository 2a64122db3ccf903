add_library(banrye_bench_support STATIC measure.cpp report.cpp)
target_include_directories(banrye_bench_support PUBLIC "${PROJECT_SOURCE_DIR}/bench" "${PROJECT_SOURCE_DIR}/src")
