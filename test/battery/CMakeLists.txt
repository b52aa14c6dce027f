if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_executable(battery_streams streams.c)
rng_library_code(battery_streams)

# Debian keeps TestU01 in non-free, so nothing requires it.
find_library(RNG_TESTU01 testu01)
if(RNG_TESTU01)
  add_executable(crush crush.c)
  target_compile_options(crush PRIVATE ${RNG_WARNINGS})
  target_link_libraries(crush PRIVATE ${RNG_TESTU01})
endif()

add_test(NAME battery CONFIGURATIONS slow COMMAND Python3::Interpreter -B
         ${PROJECT_SOURCE_DIR}/scripts/battery.py --check --build ${PROJECT_BINARY_DIR})
set_tests_properties(battery PROPERTIES LABELS slow TIMEOUT 1800)
