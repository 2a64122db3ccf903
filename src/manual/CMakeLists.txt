# The manual pages and the shell completions, written from the table of commands so that they cannot go stale.
if(NOT BANRYE_INSTALL)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(banrye_write_manual ${sources})
target_link_libraries(banrye_write_manual PRIVATE banrye_cli)
banrye_embed(banrye_write_manual banrye::manual complete.bash)

set(folder "${PROJECT_BINARY_DIR}/manual")
set(outputs banrye.1 banrye.ko.1 banrye.bash _banrye)
list(TRANSFORM outputs PREPEND "${folder}/")
add_custom_command(
  OUTPUT ${outputs}
  COMMAND banrye_write_manual "${folder}"
  DEPENDS banrye_write_manual
  COMMENT "Writing the manual pages and the completions"
  VERBATIM)
add_custom_target(banrye_manual ALL DEPENDS ${outputs})
