find_package(OpenCL QUIET)
if(NOT OpenCL_FOUND)
  rng_example_absent(opencl "OpenCL was not found")
  return()
endif()

rng_example(opencl_threefry threefry.c rng::rng OpenCL::OpenCL)
set(headers "$<JOIN:$<TARGET_PROPERTY:rng::kernel,INTERFACE_INCLUDE_DIRECTORIES>, -I>")
add_test(NAME example_opencl
         COMMAND opencl_threefry "-I${CMAKE_CURRENT_SOURCE_DIR} -I${headers}")
# PoCL's compiler keeps memory until the program ends.
set_tests_properties(example_opencl PROPERTIES ENVIRONMENT
  "POCL_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/pocl;ASAN_OPTIONS=detect_leaks=0")
