if(CMAKE_CROSSCOMPILING)
  return()
endif()
# The system's Python, which is the one that its numpy package serves.
find_program(RNG_NUMPY_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME command COMMAND ${RNG_NUMPY_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_command.py)
set_tests_properties(command PROPERTIES ENVIRONMENT
  "RNG_COMMAND=$<TARGET_FILE:rng_command>;RNG_VERSION=${PROJECT_VERSION}")
