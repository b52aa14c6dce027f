find_package(OpenCL QUIET)
if(NOT OpenCL_FOUND)
  message(STATUS "rng: no OpenCL example, as OpenCL was not found")
  return()
endif()

rng_example(opencl_threefry threefry.c rng::rng OpenCL::OpenCL)
set(headers "$<JOIN:$<TARGET_PROPERTY:rng::kernel,INTERFACE_INCLUDE_DIRECTORIES>, -I>")
add_test(NAME opencl_gets_the_bits_of_the_cpu
         COMMAND opencl_threefry "-I${CMAKE_CURRENT_SOURCE_DIR} -I${headers}")
# PoCL's compiler keeps memory until the program ends.
set_tests_properties(opencl_gets_the_bits_of_the_cpu PROPERTIES ENVIRONMENT
  "POCL_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/pocl;ASAN_OPTIONS=detect_leaks=0")
