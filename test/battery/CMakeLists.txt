if(CMAKE_CROSSCOMPILING)
  rng_skip(battery_test "this is a cross build" SLOW)
  return()
endif()

add_executable(battery_streams streams.c)
rng_library_code(battery_streams)

# Debian keeps TestU01 in non-free, so nothing requires it.
find_library(RNG_TESTU01 testu01)
if(RNG_TESTU01)
  add_executable(battery_crush crush.c)
  target_compile_options(battery_crush PRIVATE ${RNG_WARNINGS})
  target_link_libraries(battery_crush PRIVATE ${RNG_TESTU01})
endif()

rng_slow_test(battery_test Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/scripts/battery.py --check
              --build ${PROJECT_BINARY_DIR})
set_tests_properties(battery_test PROPERTIES TIMEOUT 1800)
