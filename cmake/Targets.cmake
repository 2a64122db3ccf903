# How every target of the project is declared. Sources are found by folder, so a new file needs no edit here.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(PROJECT_IS_TOP_LEVEL)
  add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffunction-sections -fdata-sections)
  add_link_options(-Wl,--gc-sections)
endif()
if(BANRYE_WERROR)
  add_compile_options(-Werror)
endif()
if(BANRYE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# The program is linked statically: loading shared libraries takes longer than solving most problems.
if(BANRYE_PROGRAM AND NOT BANRYE_SANITIZE)
  set(BANRYE_STATIC ON)
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()

# banrye_add_subdirectories(FOLDER [EXCEPT name...] [ONLY name]) adds each subfolder that has a CMakeLists.txt.
function(banrye_add_subdirectories folder)
  cmake_parse_arguments(ARG "" "ONLY" "EXCEPT" ${ARGN})
  if(NOT ARG_ONLY)
    set(ARG_ONLY "*")
  endif()
  file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${ARG_ONLY}/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH path)
    cmake_path(GET path FILENAME name)
    if(NOT name IN_LIST ARG_EXCEPT)
      add_subdirectory("${folder}/${name}")
    endif()
  endforeach()
endfunction()

# With CMAKE_UNITY_BUILD, which the presets turn on, a target's sources compile as one file for each folder.
# Most of a small file's time goes to the standard headers, so this builds and lints some three times as fast.
# The price is that names local to a file must be unique within its folder.
function(banrye_group_by_folder target)
  get_target_property(sources ${target} SOURCES)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

# Every user builds the program once, so what is not the library's is compiled for the speed of the build: lightly
# optimised, and on precompiled headers, which a compiler cache could not share.
function(banrye_build_quickly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  if(CMAKE_CXX_COMPILER_LAUNCHER OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  set(headers algorithm array atomic bit charconv chrono cmath deque filesystem functional map memory mutex numeric
              optional queue set span stop_token string thread unordered_map vector)
  set(precompiled banrye_standard_headers)
  # Only a folder that has asked for the package has its target.
  if(TARGET nlohmann_json::nlohmann_json)
    list(APPEND headers nlohmann/json.hpp)
    set(precompiled banrye_json_headers)
  endif()
  if(NOT TARGET ${precompiled})
    file(CONFIGURE OUTPUT ${precompiled}.cpp CONTENT "")
    add_library(${precompiled} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${precompiled}.cpp")
    list(TRANSFORM headers REPLACE ".+" "<\\0>")
    target_precompile_headers(${precompiled} PRIVATE ${headers})
    target_compile_options(${precompiled} PRIVATE $<$<CONFIG:Release>:-O1>)
    target_link_libraries(${precompiled} PRIVATE $<TARGET_NAME_IF_EXISTS:nlohmann_json::nlohmann_json>)
  endif()
  target_precompile_headers(${target} REUSE_FROM ${precompiled})
endfunction()

# banrye_module(NAME [ONE_UNIT] [USES target...] [EXCEPT file...]) makes banrye_NAME from the sources below the current
# folder. ONE_UNIT compiles its subfolders with it, which pays where each would compile nlohmann-json anew.
function(banrye_module name)
  cmake_parse_arguments(ARG "ONE_UNIT" "" "USES;EXCEPT" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  if(ARG_EXCEPT)
    list(REMOVE_ITEM sources ${ARG_EXCEPT})
  endif()
  add_library(banrye_${name} STATIC ${sources})
  banrye_group_by_folder(banrye_${name})
  if(ARG_ONE_UNIT)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
  endif()
  banrye_build_quickly(banrye_${name})
  target_include_directories(banrye_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(banrye_${name} PUBLIC ${ARG_USES})
endfunction()

# What `solve` needs of a static program to meet its targets.
function(banrye_tune_for_solving program)
  set(allocator "${PROJECT_SOURCE_DIR}/src/run/linux/large_pages.cpp")
  target_sources(${program} PRIVATE "${allocator}")
  set_source_files_properties("${allocator}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  # Before main(), primesieve asks the kernel about the processor's caches in some fifty calls, which take a quarter
  # of a small run. A copy without its initialisers assumes the usual sizes. Other versions may need them for more.
  get_directory_property(version DIRECTORY "${PROJECT_SOURCE_DIR}/src/library" DEFINITION primesieve_VERSION)
  if(NOT version VERSION_EQUAL 11.0)
    return()
  endif()
  find_library(BANRYE_LIBRARY_primesieve libprimesieve.a HINTS "${primesieve_DIR}/../.." REQUIRED)
  set(copy "${CMAKE_CURRENT_BINARY_DIR}/libprimesieve-uninitialised.a")
  add_custom_command(
    OUTPUT "${copy}"
    COMMAND "${CMAKE_OBJCOPY}" --remove-section=.init_array "${BANRYE_LIBRARY_primesieve}" "${copy}"
    DEPENDS "${BANRYE_LIBRARY_primesieve}"
    VERBATIM)
  target_sources(${program} PRIVATE "${copy}")
  target_link_options(${program} PRIVATE "LINKER:--whole-archive,${copy},--no-whole-archive")
endfunction()

# banrye_test(NAME [USES target...] [SOURCES file...]) makes test_NAME from the current folder's sources.
function(banrye_test name)
  cmake_parse_arguments(ARG "" "" "USES;SOURCES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources} ${ARG_SOURCES})
  set_target_properties(test_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(test_${name} PRIVATE ${ARG_USES} banrye_test_support)
  # Assertions expand to so much code that optimising them costs more than it saves.
  target_compile_options(test_${name} PRIVATE -Og)
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       TEST_PREFIX "${name}." PROPERTIES TIMEOUT 600)
endfunction()
