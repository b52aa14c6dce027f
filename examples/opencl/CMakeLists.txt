find_package(OpenCL QUIET)
if(NOT OpenCL_FOUND OR CMAKE_CROSSCOMPILING)
  message(STATUS "rng: no OpenCL example, as OpenCL was not found")
  return()
endif()

add_executable(opencl_threefry threefry.c)
target_compile_options(opencl_threefry PRIVATE ${RNG_WARNINGS})
target_link_libraries(opencl_threefry PRIVATE rng::rng OpenCL::OpenCL)

add_test(NAME opencl_gets_the_bits_of_the_cpu COMMAND opencl_threefry
         "-I${CMAKE_CURRENT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/include")
# PoCL's compiler keeps memory until the program ends.
set_tests_properties(opencl_gets_the_bits_of_the_cpu PROPERTIES ENVIRONMENT
  "POCL_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/pocl;ASAN_OPTIONS=detect_leaks=0")
