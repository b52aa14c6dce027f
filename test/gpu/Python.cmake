# The Python package's check. On the stand-in it has a package of its own, and a mock of CuPy.
set(folders ${PROJECT_BINARY_DIR}/python)
set(package rng_python)
if(on_standin)
  set(folders ${CMAKE_CURRENT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/test/standin/python)
  set(package rng_python_on_standin)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module) # for this folder too
  find_package(nanobind CONFIG REQUIRED)
  rng_python_package(${package} ${CMAKE_CURRENT_BINARY_DIR}/python rng_standin
                     $<TARGET_OBJECTS:rng_python> ../standin/python/runtime.cpp)
endif()

set(program ${CMAKE_CURRENT_BINARY_DIR}/gpu_check_python)
file(GENERATE OUTPUT ${program} CONTENT
"#!/bin/sh
export PYTHONPATH='${folders}'\${PYTHONPATH:+:$PYTHONPATH}
exec '${Python_EXECUTABLE}' -B -u '${CMAKE_CURRENT_SOURCE_DIR}/python_test.py' \"$@\"
" FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
add_custom_target(gpu_stage_python_speed DEPENDS ${package})
add_custom_target(gpu_check_python DEPENDS ${package})
set_property(GLOBAL APPEND_STRING PROPERTY RNG_GPU_PROGRAMS "python_speed python\n")
if(BUILD_TESTING)
  add_test(NAME gpu_check_python COMMAND ${program})
endif()
