add_library(support_kernel_engines STATIC kernel_engines.c)
target_include_directories(support_kernel_engines PUBLIC ${PROJECT_SOURCE_DIR}/test)
target_compile_options(support_kernel_engines PRIVATE ${RNG_WARNINGS} -O1 -fno-strict-aliasing)
target_link_libraries(support_kernel_engines PUBLIC rng::kernel)
