banrye_package(xxhash libxxhash)

banrye_module(exam USES banrye_judge)
target_link_libraries(banrye_exam PRIVATE packages::xxhash)
