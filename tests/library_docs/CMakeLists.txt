# Holds the library to its manual: each example in docs/library*.md compiles and prints what the page says,
# and each public header compiles alone and opens with its card.

# These sources are generated and run for a moment, so they are neither optimised nor linted.
add_compile_options(-O0 -g0)
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)

# Leaves an unchanged file alone, so that editing one example rebuilds only that one.
function(write_if_changed path content)
  file(WRITE "${path}.new" "${content}")
  file(COPY_FILE "${path}.new" "${path}" ONLY_IF_DIFFERENT)
endfunction()

# Moves the next fenced block of the Markdown in the variable `page` to `language` and `body`.
function(take_block)
  set(language "" PARENT_SCOPE)
  set(body "" PARENT_SCOPE)
  if(NOT page MATCHES "\n```([^\n]*)(\n.*)")
    set(page "" PARENT_SCOPE)
    return()
  endif()
  set(language "${CMAKE_MATCH_1}" PARENT_SCOPE)
  string(FIND "${CMAKE_MATCH_2}" "\n```" end)
  string(SUBSTRING "${CMAKE_MATCH_2}" 1 ${end} body)
  math(EXPR end "${end} + 4")
  string(SUBSTRING "${CMAKE_MATCH_2}" ${end} -1 page)
  set(body "${body}" PARENT_SCOPE)
  set(page "${page}" PARENT_SCOPE)
endfunction()

function(add_example name source output)
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  write_if_changed("${stem}.cpp" "${source}")
  write_if_changed("${stem}.txt" "${output}")
  add_executable(example_${name} "${stem}.cpp")
  target_link_libraries(example_${name} PRIVATE banrye::banrye)
  add_dependencies(test_library_docs example_${name})
  add_test(NAME library_docs.example.${name}
           COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:example_${name}>" "-DEXPECTED=${stem}.txt"
                   -P "${CMAKE_CURRENT_SOURCE_DIR}/CheckOutput.cmake")
endfunction()

# An example is a cpp block with a main function, and the block after it is its output.
function(add_examples_of path)
  cmake_path(GET path STEM page_name)
  file(READ "${path}" page)
  set(number 0)
  while(NOT page STREQUAL "")
    take_block()
    if(language STREQUAL "cpp" AND body MATCHES "int main\\(")
      set(source "${body}")
      take_block()
      math(EXPR number "${number} + 1")
      add_example(${page_name}-${number} "${source}" "${body}")
    endif()
  endwhile()
endfunction()

add_custom_target(test_library_docs)

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/library*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
foreach(path IN LISTS pages)
  add_examples_of("${path}")
endforeach()

add_library(headers_alone OBJECT)
set_target_properties(headers_alone PROPERTIES UNITY_BUILD OFF)
target_link_libraries(headers_alone PRIVATE banrye::banrye)
add_dependencies(test_library_docs headers_alone)
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/banrye/*.hpp")
foreach(header IN LISTS headers)
  cmake_path(GET header STEM name)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/alone/${name}.cpp")
  write_if_changed("${source}" "#include <banrye/${name}.hpp>\n")
  target_sources(headers_alone PRIVATE "${source}")
endforeach()

add_test(NAME library_docs.headers
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/CheckHeaders.cmake")
