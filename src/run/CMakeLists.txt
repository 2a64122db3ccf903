# The launcher is a program of its own, which banrye carries inside itself. A program's peak memory starts from
# that of its parent, so the launcher is kept small: static, stripped and never sanitized.
file(GLOB launcher_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" linux/launcher/*.cpp)
add_executable(banrye_launcher ${launcher_sources})
target_include_directories(banrye_launcher PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(banrye_launcher PRIVATE -fno-sanitize=all -fno-exceptions)
target_link_options(banrye_launcher PRIVATE -fno-sanitize=all -static -s)

set(launcher_image "${CMAKE_CURRENT_BINARY_DIR}/launcher.image")
add_custom_command(
  OUTPUT "${launcher_image}"
  COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:banrye_launcher>" "${launcher_image}"
  DEPENDS banrye_launcher
  VERBATIM)
set_source_files_properties(linux/launcher_image.cpp PROPERTIES
  OBJECT_DEPENDS "${launcher_image}"
  COMPILE_DEFINITIONS "BANRYE_LAUNCHER_IMAGE=\"${launcher_image}\"")

find_package(Threads REQUIRED)
banrye_module(run USES banrye_core Threads::Threads EXCEPT ${launcher_sources} linux/large_pages.cpp)
