add_executable(first_fill fill.c)
target_compile_options(first_fill PRIVATE ${RNG_WARNINGS})
target_link_libraries(first_fill PRIVATE rng::rng)

add_executable(first_kernel)
target_link_libraries(first_kernel PRIVATE rng::kernel)
if(RNG_GPU_VENDOR STREQUAL OFF)
  enable_language(CXX)
  set_source_files_properties(kernel.hip PROPERTIES LANGUAGE CXX)
  target_sources(first_kernel PRIVATE kernel.hip)
  target_compile_options(first_kernel PRIVATE ${RNG_WARNINGS})
else()
  rng_gpu_sources(first_kernel kernel.hip)
endif()

add_test(NAME first_fill COMMAND first_fill)
add_test(NAME first_kernel COMMAND first_kernel)
# Every build and device must print these digits.
set_tests_properties(first_fill PROPERTIES
  PASS_REGULAR_EXPRESSION "they begin 0.97018981 -0.194018945 1.92392683\n")
set_tests_properties(first_kernel PROPERTIES
  PASS_REGULAR_EXPRESSION "ends at .27.7885456, 82.422966.\nmean squared distance 2035.3 ")
