rng_test(test_host generator.cc streams.cc shortcuts.cc positions.cc bad_input.cc
         LIBRARIES test_kernel_engines rng::rng z)

add_executable(test_from_c from_c.c)
target_link_libraries(test_from_c PRIVATE rng::rng)

# With the library's objects themselves, so that the linker can wrap their calls.
add_executable(test_resources resources.c ${RNG_HOST_OBJECTS}
               ${PROJECT_SOURCE_DIR}/src/backends/gpu/absent.c)
target_link_libraries(test_resources PRIVATE Threads::Threads)
foreach(function malloc calloc aligned_alloc posix_memalign free pthread_create)
  target_link_options(test_resources PRIVATE LINKER:--wrap=${function})
endforeach()

foreach(name test_from_c test_resources)
  rng_library_code(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/test)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
