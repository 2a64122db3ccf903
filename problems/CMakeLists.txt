# Every folder with a problem.toml is a problem. common/ holds what close relatives share.
set(BANRYE_PROBLEMS "" CACHE STRING "Build only the problems of these folders, to work on them quickly")
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")

# For the witnesses of --explain.
find_package(nlohmann_json REQUIRED)
add_library(banrye_problems STATIC "${CMAKE_CURRENT_BINARY_DIR}/registry.cpp")
set_target_properties(banrye_problems PROPERTIES UNITY_BUILD_MODE GROUP)
banrye_build_quickly(banrye_problems)
target_include_directories(banrye_problems PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" "${generated}")
target_link_libraries(banrye_problems PUBLIC banrye_kit PRIVATE nlohmann_json::nlohmann_json)

# add_folder(FOLDER [file that its generated files also depend on...])
function(add_folder folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
  set(sources ${files})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/(textbook[^/]*|test)\\.cpp$")
  # Problems use the same templates, so several folders compile as one file. Grouping by a hash
  # leaves the other groups alone when a folder is added.
  string(MD5 hash "${folder}")
  string(SUBSTRING "${hash}" 0 1 digit)
  math(EXPR group "0x${digit} % 8")
  if(BANRYE_PROBLEMS)
    string(MAKE_C_IDENTIFIER "${folder}" group)
  endif()
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP "${group}")
  set(outputs "${generated}/${folder}/text.hpp")
  if(NOT folder MATCHES "^common/")
    list(APPEND outputs "${generated}/${folder}/files.cpp")
    set_source_files_properties("${generated}/${folder}/files.cpp" PROPERTIES UNITY_GROUP files)
  endif()
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND banrye_generator "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" "${generated}/${folder}"
    DEPENDS banrye_generator ${files} ${ARGN}
    COMMENT "Checking ${folder}"
    VERBATIM)
  target_sources(banrye_problems PRIVATE ${sources} ${outputs})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */problem.cpp)
list(TRANSFORM folders REPLACE "/problem.cpp$" "")
if(BANRYE_PROBLEMS)
  set(folders ${BANRYE_PROBLEMS})
endif()
list(SORT folders)

set(shared_folders "")
foreach(folder IN LISTS folders)
  file(STRINGS "${folder}/problem.toml" shares REGEX "^shares = \"")
  list(TRANSFORM shares REPLACE "shares = \"(.*)\"" "common/\\1")
  list(APPEND shared_folders ${shares})
  set(shared_files "")
  if(shares)
    set(shared_files "${shares}/text.toml" "${shares}/input.hpp")
  endif()
  add_folder("${folder}" ${shared_files})

  string(MAKE_C_IDENTIFIER "${folder}" name)
  string(APPEND declarations "namespace ${name} {
extern const Info info;
std::span<const EmbeddedFile> embedded_files();
std::unique_ptr<Rules> rules();
}\n")
  string(APPEND entries "    {${name}::info, built<${name}::info, ${name}::embedded_files, ${name}::rules>},\n")
endforeach()
list(REMOVE_DUPLICATES shared_folders)
foreach(folder IN LISTS shared_folders)
  add_folder("${folder}")
endforeach()
configure_file(registry.cpp.in registry.cpp @ONLY)
set_property(GLOBAL PROPERTY BANRYE_PROBLEM_FOLDERS ${folders} ${shared_folders})
