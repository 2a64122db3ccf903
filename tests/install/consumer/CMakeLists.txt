# A project of someone else's. It fetches banrye from BANRYE_URL if that is given, and finds it otherwise.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

function(read_settings result)
  get_directory_property(compile_options COMPILE_OPTIONS)
  get_directory_property(link_options LINK_OPTIONS)
  set(${result} "${CMAKE_BUILD_TYPE}|${CMAKE_CXX_FLAGS}|${CMAKE_CXX_STANDARD}|${CMAKE_EXE_LINKER_FLAGS}"
                "${CMAKE_MODULE_PATH}|${CMAKE_FIND_LIBRARY_SUFFIXES}|${compile_options}|${link_options}" PARENT_SCOPE)
endfunction()

# A project may use primesieve itself.
if(BANRYE_URL)
  find_package(primesieve REQUIRED)
endif()

read_settings(before)
if(BANRYE_URL)
  include(FetchContent)
  FetchContent_Declare(banrye GIT_REPOSITORY "${BANRYE_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(banrye)
else()
  find_package(banrye ${BANRYE_VERSION} REQUIRED)
  # Two parts of one project may each ask for it.
  find_package(banrye REQUIRED)
endif()
read_settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "banrye changed its user's settings from ${before} to ${after}")
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE banrye::banrye)
