# Nearly all of the time goes to the learners' programs, so a second run under the sanitizers would add little.
if(BANRYE_SANITIZE)
  return()
endif()

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
file(GLOB manifests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/programs" programs/*/programs.toml)
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest PARENT_PATH problem)
  add_test(NAME corpus.${problem}
           COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/check_corpus.py" $<TARGET_FILE:banrye> ${problem})
  set_tests_properties(corpus.${problem} PROPERTIES TIMEOUT 900 COST 100)
endforeach()
