# Runs PROGRAM, and fails unless it succeeds and prints exactly the file EXPECTED.
execute_process(COMMAND "${PROGRAM}" OUTPUT_VARIABLE printed TIMEOUT 120 COMMAND_ERROR_IS_FATAL ANY)
file(READ "${EXPECTED}" expected)
if(NOT "${printed}" STREQUAL "${expected}")
  message(FATAL_ERROR "The page says:\n${expected}\nbut the example prints:\n${printed}")
endif()
