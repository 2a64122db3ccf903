# banrye_embed(TARGET NAMESPACE file...) compiles files into TARGET. The code reaches them through
#   namespace NAMESPACE { std::span<const banrye::EmbeddedFile> embedded_files(); }
# where each is named by its path from the current source folder, or from BASE where that is given.
function(banrye_embed target namespace)
  cmake_parse_arguments(ARG "" "BASE" "" ${ARGN})
  if(NOT ARG_BASE)
    set(ARG_BASE "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()
  string(MAKE_C_IDENTIFIER "${namespace}" stem)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${stem}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DNAMESPACE=${namespace}" "-DBASE=${ARG_BASE}"
            "-DFILES=${ARG_UNPARSED_ARGUMENTS}" -P "${script}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    DEPENDS ${ARG_UNPARSED_ARGUMENTS} "${script}"
    COMMENT "Embedding the files of ${namespace}"
    VERBATIM)
  set_source_files_properties("${output}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  target_sources(${target} PRIVATE "${output}")
endfunction()
