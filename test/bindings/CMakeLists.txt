add_executable(bindings_keyed keyed_test.c)
rng_library_code(bindings_keyed)
target_include_directories(bindings_keyed PRIVATE ${PROJECT_SOURCE_DIR}/test)
target_link_libraries(bindings_keyed PRIVATE rng)
foreach(isa ${RNG_ISAS})
  add_test(NAME bindings_keyed_${isa} COMMAND bindings_keyed)
  set_tests_properties(bindings_keyed_${isa} PROPERTIES ENVIRONMENT RNG_CPU_ISA=${isa})
endforeach()

if(CMAKE_CROSSCOMPILING OR NOT BUILD_SHARED_LIBS)
  rng_skip(bindings_page "it needs a native build with BUILD_SHARED_LIBS")
  return()
endif()

add_executable(bindings_reference reference.c)
rng_library_code(bindings_reference)
target_link_libraries(bindings_reference PRIVATE rng)
add_test(NAME bindings_page
         COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/page_test.py)
set_tests_properties(bindings_page PROPERTIES
  ENVIRONMENT REFERENCE=$<TARGET_FILE:bindings_reference>
  ENVIRONMENT_MODIFICATION LD_LIBRARY_PATH=path_list_prepend:$<TARGET_FILE_DIR:rng>)
