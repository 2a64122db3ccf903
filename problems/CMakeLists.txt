# Every folder with a problem.cpp is a problem. common/ holds the code that close relatives share.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(textbook[^/]*|test)\\.cpp$")
add_library(banrye_problems STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/registry.cpp")
banrye_group_by_folder(banrye_problems)
target_include_directories(banrye_problems PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(banrye_problems PUBLIC banrye_core)

file(GLOB definitions CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */problem.cpp)
foreach(definition IN LISTS definitions)
  cmake_path(GET definition PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER "${folder}" name)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
       "${folder}/*.md" "${folder}/example.in" "${folder}/*.?pp")
  list(FILTER files EXCLUDE REGEX "/test\\.cpp$")
  banrye_embed(banrye_problems banrye::problems::${name} ${files} BASE "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
  string(APPEND declarations "namespace ${name} {
extern const Info info;
std::span<const EmbeddedFile> embedded_files();
std::unique_ptr<Rules> rules();
}\n")
  string(APPEND entries "    {${name}::info, built<${name}::info, ${name}::embedded_files, ${name}::rules>},\n")
endforeach()
configure_file(registry.cpp.in registry.cpp @ONLY)
