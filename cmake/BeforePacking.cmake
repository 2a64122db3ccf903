# CPack runs this on the staged files.

# In the C locale, CPack cannot archive a folder whose path has Korean letters.
set(ENV{LC_ALL} C.UTF-8)

# Debian compresses manual pages, and its zsh looks in a folder of its own.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
execute_process(COMMAND gzip -9 --no-name --recursive "${share}/man" COMMAND_ERROR_IS_FATAL ANY)
