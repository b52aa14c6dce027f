# The engines beyond Philox, Threefry and XORWOW.
find_package(ZLIB REQUIRED)
find_package(GSL REQUIRED)

rng_test(engine_headers_test headers_test.cpp LIBRARIES rng_kernel ZLIB::ZLIB GSL::gsl)
target_compile_definitions(engine_headers_test PRIVATE VECTORS="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(engine_headers_test PRIVATE -O2 -ftree-vectorize)

rng_test(engine_fills_test fills_test.cpp sobol_test.cpp LIBRARIES rng ZLIB::ZLIB)

if(NOT CMAKE_CROSSCOMPILING)
  # The system's Python, which is the one that its SciPy package serves.
  find_program(RNG_NUMPY_PYTHON python3 HINTS /usr/bin REQUIRED)
  add_test(NAME sobol_scipy COMMAND ${RNG_NUMPY_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_scipy.py)
  set_tests_properties(sobol_scipy PROPERTIES ENVIRONMENT RNG_COMMAND=$<TARGET_FILE:rng_command>)
endif()
