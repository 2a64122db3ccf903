find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(banrye_test_support STATIC ${support})
target_include_directories(banrye_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(banrye_test_support PRIVATE "BANRYE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\""
                                                       "BANRYE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
target_link_libraries(banrye_test_support PUBLIC GTest::gtest_main banrye_run)

banrye_add_subdirectories(.)
