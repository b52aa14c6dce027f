find_package(GSL REQUIRED)
find_library(RNG_MPFR_LIBRARY mpfr REQUIRED)

rng_test(rows_test values_test.cpp calls_test.cpp LIBRARIES rng GSL::gsl ${RNG_MPFR_LIBRARY})
target_include_directories(rows_test PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(rows_test PRIVATE -fno-strict-aliasing)

if(CMAKE_CROSSCOMPILING)
  rng_skip(rows_scipy "this is a cross build")
else()
  add_test(NAME rows_scipy COMMAND ${RNG_NUMPY_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/scipy_test.py)
  set_tests_properties(rows_scipy PROPERTIES ENVIRONMENT RNG_COMMAND=$<TARGET_FILE:rng_command>)
endif()
