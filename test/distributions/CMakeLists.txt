find_package(GSL REQUIRED)
find_library(RNG_MPFR_LIBRARY mpfr REQUIRED)

rng_test(distributions_test fit.cpp sampling.cpp reals_test.cpp counts_test.cpp tables_test.cpp
         parameters_test.cpp degenerate_test.cpp envelopes_test.cpp quantiles_test.cpp
         stochastic_round_test.cpp
         LIBRARIES rng GSL::gsl ${RNG_MPFR_LIBRARY})
target_include_directories(distributions_test PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(distributions_test PRIVATE -fno-strict-aliasing)
set_source_files_properties(fit.cpp PROPERTIES COMPILE_OPTIONS -O2)

foreach(class Inversion Reals Counts)
  string(TOLOWER distributions_scipy_${class} name)
  set(command ${CMAKE_COMMAND} -E env RNG_COMMAND=$<TARGET_FILE:rng_command>)
  set(script ${RNG_NUMPY_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/scipy_test.py ${class})
  if(CMAKE_CROSSCOMPILING)
    rng_skip(${name} "this is a cross build")
  else()
    add_test(NAME ${name} COMMAND ${command} ${script})
    rng_slow_test(${name}_slow ${command} RNG_FIT_COUNT=30000000 ${script})
  endif()
endforeach()

# Each instruction set has its own copy of the rejection loops.
foreach(isa ${RNG_ISAS})
  rng_test_cases(distributions_loops_${isa} distributions_test Loops.*)
  set_tests_properties(distributions_loops_${isa} PROPERTIES ENVIRONMENT RNG_CPU_ISA=${isa}
                       SKIP_REGULAR_EXPRESSION "this CPU lacks")
endforeach()
