# Under the sanitizers the diagnosis gets fewer tries in its time, and its counterexamples may differ.
if(BANRYE_SANITIZE)
  return()
endif()

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README*.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
foreach(page IN LISTS pages)
  cmake_path(GET page FILENAME name)
  add_test(NAME docs.${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/check_docs.py"
                                     $<TARGET_FILE:banrye> "${PROJECT_SOURCE_DIR}" "${page}")
endforeach()
