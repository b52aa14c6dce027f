# Part of rng's own build with RNG_EXAMPLES, and also a project that uses an installed rng.
cmake_minimum_required(VERSION 3.24)
if(NOT TARGET rng::rng)
  project(rng_examples LANGUAGES C)
  find_package(rng REQUIRED)
  find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)
  enable_testing()
endif()
enable_language(CXX)
include(example.cmake)

foreach(folder first option brownian layer)
  add_subdirectory(${folder})
endforeach()
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(mpi)
  add_subdirectory(opencl)
endif()

# The GPU builds leave test/ out, but must compile the manual's kernels.
if(RNG_GPU_VENDOR AND NOT BUILD_TESTING)
  add_subdirectory(../test/manual manual)
endif()
