rng_test(test_host generator.cc streams.cc shortcuts.cc positions.cc bad_input.cc
         LIBRARIES test_kernel_engines rng::rng z)

add_executable(test_from_c from_c.c)
target_link_libraries(test_from_c PRIVATE rng::rng)

include(Rations.cmake)
add_executable(test_resources resources.c ${RNG_HOST_OBJECTS}
               ${PROJECT_SOURCE_DIR}/src/backends/gpu/absent.c)
target_link_libraries(test_resources PRIVATE Threads::Threads)
rng_ration(test_resources)

add_executable(test_threads threads.c concurrency.c)
target_link_libraries(test_threads PRIVATE rng::rng Threads::Threads)

foreach(name test_from_c test_resources test_threads)
  rng_library_code(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/test)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
