# docs/building.md says how the tests are laid out and named.
enable_language(CXX)
find_package(GTest REQUIRED)
find_program(RNG_CLANG NAMES clang clang-19)
# The system's Python, which is the one that its numpy and SciPy packages serve.
find_program(RNG_NUMPY_PYTHON python3 HINTS /usr/bin REQUIRED)

# rng_slow_test(name command...) adds a test to the slow tier, which is `ctest -C slow -L slow`.
function(rng_slow_test name)
  add_test(NAME ${name} CONFIGURATIONS slow COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS slow TIMEOUT 7200)
endfunction()

# rng_skip(name reason [SLOW]) stands for a test that this build cannot run. ctest lists it as
# skipped, and `ctest -V -R name` gives the reason.
function(rng_skip name reason)
  set(command ${CMAKE_COMMAND} -E echo "skipped: ${reason}")
  if(SLOW IN_LIST ARGN)
    rng_slow_test(${name} ${command})
  else()
    add_test(NAME ${name} COMMAND ${command})
  endif()
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: ")
endfunction()

# rng_test_cases(name program filter [SLOW]) runs the cases of a GoogleTest program that match the
# filter. It fails if none does, where GoogleTest alone would pass.
function(rng_test_cases name program filter)
  if(SLOW IN_LIST ARGN)
    rng_slow_test(${name} ${program} --gtest_filter=${filter})
  else()
    add_test(NAME ${name} COMMAND ${program} --gtest_filter=${filter})
  endif()
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "Running 0 tests")
endfunction()

# rng_test(name sources... [ALL_QUICK] [LIBRARIES ...]) makes a GoogleTest program and registers it.
# Suites whose names begin with Slow run as <name>_slow. ALL_QUICK says that there are none.
function(rng_test name)
  cmake_parse_arguments(PARSE_ARGV 1 given ALL_QUICK "" LIBRARIES)
  add_executable(${name} ${given_UNPARSED_ARGUMENTS})
  set_target_properties(${name} PROPERTIES CXX_STANDARD 17)
  target_compile_options(${name} PRIVATE ${RNG_WARNINGS} -O1)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/test)
  target_link_libraries(${name} PRIVATE ${given_LIBRARIES} GTest::gtest_main)
  if(given_ALL_QUICK)
    rng_test_cases(${name} ${name} *)
  else()
    rng_test_cases(${name} ${name} -*Slow*)
    rng_test_cases(${name}_slow ${name} *Slow* SLOW)
  endif()
endfunction()

rng_add_folders(.)

# Each test's name begins with its folder's, so that `ctest -R ^host` runs all of test/host.
get_property(folders DIRECTORY PROPERTY SUBDIRECTORIES)
foreach(folder ${folders})
  get_filename_component(prefix ${folder} NAME)
  get_property(misnamed DIRECTORY ${folder} PROPERTY TESTS)
  list(FILTER misnamed EXCLUDE REGEX "^${prefix}_")
  if(misnamed)
    message(FATAL_ERROR "the names of these tests must begin with ${prefix}_: ${misnamed}")
  endif()
endforeach()
