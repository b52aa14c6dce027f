# The host tests compare with these too.
add_library(test_kernel_engines STATIC engines.c)
target_include_directories(test_kernel_engines PUBLIC ${PROJECT_SOURCE_DIR}/test)
target_compile_options(test_kernel_engines PRIVATE ${RNG_WARNINGS} -O1 -fno-strict-aliasing)
target_link_libraries(test_kernel_engines PUBLIC rng::kernel)

rng_test(test_core_engines streams.cc counter_engines.cc xorwow.cc
         LIBRARIES test_kernel_engines rng::rng)
target_compile_definitions(test_core_engines PRIVATE
  ROCRAND_VECTORS="${CMAKE_CURRENT_SOURCE_DIR}/rocrand.tsv")
