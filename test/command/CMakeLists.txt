if(CMAKE_CROSSCOMPILING)
  return()
endif()

include(../standin/Standin.cmake)
get_target_property(sources rng_command SOURCES)
add_executable(rng_on_stand_in ${sources})
rng_library_code(rng_on_stand_in)
target_link_libraries(rng_on_stand_in PRIVATE rng_standin)

# The system's Python, which is the one that its numpy package serves.
find_program(RNG_NUMPY_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME command COMMAND ${RNG_NUMPY_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/command_test.py)
set_property(TEST command PROPERTY ENVIRONMENT RNG_COMMAND=$<TARGET_FILE:rng_command>
  RNG_COMMAND_ON_STAND_IN=$<TARGET_FILE:rng_on_stand_in> RNG_VERSION=${PROJECT_VERSION})
