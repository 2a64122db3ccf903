find_package(nlohmann_json REQUIRED)

banrye_module(cli ONE_UNIT USES banrye_web banrye_examine banrye_formats banrye_replay banrye_problems banrye_run EXCEPT main.cpp)
target_link_libraries(banrye_cli PUBLIC nlohmann_json::nlohmann_json)

add_executable(banrye main.cpp)
target_link_libraries(banrye PRIVATE banrye_cli)
set_target_properties(banrye PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(BANRYE_STATIC)
  banrye_tune_for_solving(banrye)
  # SQLite names dlopen for extensions, which banrye never loads and a static program should not link.
  target_link_options(banrye PRIVATE -static -Wl,--wrap=dlopen,--defsym=__wrap_dlopen=0)
endif()
