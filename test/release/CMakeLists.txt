add_executable(release_layout layout_test.c)
rng_library_code(release_layout)
target_link_libraries(release_layout PRIVATE rng)
add_test(NAME release_layout COMMAND release_layout)

if(CMAKE_CROSSCOMPILING)
  rng_skip(release_positions "this is a cross build")
  rng_skip(release_interface "this is a cross build")
  return()
endif()

set(python ${Python3_EXECUTABLE} -B)
add_test(NAME release_positions COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/positions_test.py
         $<TARGET_FILE:rng_command>)
if(BUILD_SHARED_LIBS AND RNG_COMPAT)
  add_test(NAME release_interface COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/interface_test.py
           ${PROJECT_BINARY_DIR})
else()
  rng_skip(release_interface "it needs BUILD_SHARED_LIBS and RNG_COMPAT")
endif()
