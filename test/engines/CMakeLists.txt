find_package(ZLIB REQUIRED)
find_package(GSL REQUIRED)

rng_test(engines_test counter_test.cpp fills_test.cpp headers_test.cpp sobol_test.cpp
         streams_test.cpp xorwow_test.cpp LIBRARIES support_kernel_engines rng ZLIB::ZLIB GSL::gsl)
target_compile_definitions(engines_test PRIVATE VECTORS="${CMAKE_CURRENT_SOURCE_DIR}/vectors")
set_source_files_properties(headers_test.cpp PROPERTIES COMPILE_OPTIONS "-O2;-ftree-vectorize")

if(CMAKE_CROSSCOMPILING)
  rng_skip(engines_sobol_scipy "this is a cross build")
else()
  add_test(NAME engines_sobol_scipy
           COMMAND ${RNG_NUMPY_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/sobol_scipy_test.py)
  set_tests_properties(engines_sobol_scipy PROPERTIES
                       ENVIRONMENT RNG_COMMAND=$<TARGET_FILE:rng_command>)
endif()
