file(GLOB generator_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" generator/*.cpp)
banrye_module(kit USES banrye_core EXCEPT ${generator_sources})

# Runs during the build, on each problem's folder.
find_package(tomlplusplus REQUIRED)
add_executable(banrye_generator ${generator_sources})
banrye_group_by_folder(banrye_generator)
target_include_directories(banrye_generator PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(banrye_generator PRIVATE -O0)
target_link_libraries(banrye_generator PRIVATE tomlplusplus::tomlplusplus)
