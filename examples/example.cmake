# rng_example(name source libraries...) makes a program. A .hip source goes to the GPU compiler if
# rng is being built with one, and is otherwise plain C++.
function(rng_example name source)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
  if(source MATCHES "\\.hip$")
    if(RNG_GPU_VENDOR)
      rng_gpu_sources(${name} ${source} FLAGS -I${CMAKE_CURRENT_BINARY_DIR})
      return()
    endif()
    set_source_files_properties(${source} PROPERTIES LANGUAGE CXX)
  endif()
  target_sources(${name} PRIVATE ${source})
  target_compile_options(${name} PRIVATE ${RNG_WARNINGS})
endfunction()

# rng_example_test(name) runs the <name>_test.py of this folder on the program.
function(rng_example_test name)
  add_test(NAME example_${name}
           COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(example_${name} PROPERTIES ENVIRONMENT PROGRAM=$<TARGET_FILE:${name}>)
endfunction()

# rng_example_absent(name reason) says why an example is left out. Among rng's own tests, ctest also
# lists it as skipped.
function(rng_example_absent name reason)
  message(STATUS "rng: no ${name} example, as ${reason}")
  if(COMMAND rng_skip)
    rng_skip(example_${name} "${reason}")
  endif()
endfunction()
