set(table ${CMAKE_CURRENT_SOURCE_DIR}/streams_v1.txt)

add_library(golden_table STATIC table.c)
target_include_directories(golden_table PUBLIC ${PROJECT_SOURCE_DIR}/test)
target_compile_options(golden_table PUBLIC ${RNG_WARNINGS} -O1)
target_link_libraries(golden_table PUBLIC rng_kernel)

add_library(golden_fills OBJECT host_test.c)
target_link_libraries(golden_fills PUBLIC golden_table)
add_executable(golden_host)
target_link_libraries(golden_host PRIVATE golden_fills rng)

add_executable(golden_calls calls_test.c)
target_link_libraries(golden_calls PRIVATE golden_table rng)
add_test(NAME golden_calls COMMAND golden_calls ${table})

include(../standin/Standin.cmake)
add_executable(golden_standin)
target_link_libraries(golden_standin PRIVATE golden_fills rng_standin)
add_test(NAME golden_standin COMMAND golden_standin gpu ${table})

foreach(isa ${RNG_ISAS})
  foreach(mode one_call splits)
    add_test(NAME golden_${mode}_${isa} COMMAND golden_host ${mode} ${table})
    set_tests_properties(golden_${mode}_${isa} PROPERTIES ENVIRONMENT RNG_CPU_ISA=${isa}
                         SKIP_RETURN_CODE 77)
  endforeach()
endforeach()
foreach(mode float_mode threads)
  add_test(NAME golden_${mode} COMMAND golden_host ${mode} ${table})
endforeach()
rng_slow_test(golden_all_threads golden_host all_threads ${table})

foreach(language c cpp)
  add_executable(golden_header_${language} header_test.${language})
  set_target_properties(golden_header_${language} PROPERTIES C_STANDARD 11 CXX_STANDARD 14
                        CXX_EXTENSIONS OFF)
  target_link_libraries(golden_header_${language} PRIVATE golden_table)
  add_test(NAME golden_header_${language} COMMAND golden_header_${language} ${table})
endforeach()
