# The tests of PyTorch and JAX are in `scripts/check frameworks`.
if(NOT RNG_PYTHON OR NOT BUILD_SHARED_LIBS)
  rng_skip(python_numpy "it needs RNG_PYTHON and BUILD_SHARED_LIBS")
  return()
endif()

set(pytest ${Python_EXECUTABLE} -B -m pytest -q -p no:cacheprovider)
add_test(NAME python_numpy COMMAND ${pytest} ${CMAKE_CURRENT_SOURCE_DIR}/numpy)
set_tests_properties(python_numpy PROPERTIES ENVIRONMENT
                     "PYTHONPATH=${PROJECT_BINARY_DIR}/python;RNG_LIBRARY=$<TARGET_FILE:rng>")
add_test(NAME python_standin COMMAND ${pytest} ${CMAKE_CURRENT_SOURCE_DIR}/standin_test.py)
set_tests_properties(python_standin PROPERTIES ENVIRONMENT
  "PYTHONPATH=${PROJECT_BINARY_DIR}/test/gpu/python:${PROJECT_SOURCE_DIR}/test/standin/python")
