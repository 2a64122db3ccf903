# The conformance suite runs on every problem, beside the tests that each folder keeps in its test.cpp.
file(GLOB_RECURSE own_tests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/problems/*/test.cpp")
banrye_test(problems USES banrye_problems banrye_diagnose SOURCES ${own_tests})
