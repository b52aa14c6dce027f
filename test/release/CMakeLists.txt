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
  separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS}")
  add_test(NAME release_programs COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/programs_test.py
           ${PROJECT_BINARY_DIR} ${CMAKE_C_COMPILER} ${flags})
  set_tests_properties(release_programs PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: ")
else()
  rng_skip(release_programs "it needs BUILD_SHARED_LIBS and RNG_COMPAT")
  rng_skip(release_interface "it needs BUILD_SHARED_LIBS and RNG_COMPAT")
endif()
if(RNG_PYTHON)
  add_test(NAME release_python
           COMMAND ${Python_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/python_test.py)
  set_tests_properties(release_python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
else()
  rng_skip(release_python "RNG_PYTHON is off")
endif()
