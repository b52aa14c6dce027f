if(CMAKE_CROSSCOMPILING)
  rng_skip(command_test "this is a cross build")
  return()
endif()

include(../standin/Standin.cmake)
get_target_property(sources rng_command SOURCES)
add_executable(command_standin ${sources})
rng_library_code(command_standin)
target_link_libraries(command_standin PRIVATE rng_standin)

add_test(NAME command_test
         COMMAND ${RNG_NUMPY_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/command_test.py)
set_property(TEST command_test PROPERTY ENVIRONMENT RNG_COMMAND=$<TARGET_FILE:rng_command>
  RNG_COMMAND_ON_STAND_IN=$<TARGET_FILE:command_standin> RNG_VERSION=${PROJECT_VERSION})
