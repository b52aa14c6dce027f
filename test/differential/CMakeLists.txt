include(../standin/Standin.cmake)
include(../support/Rations.cmake)

# The engines' models are optimised further, since the soak draws 1e9 outputs from each.
add_library(differential_models STATIC chance.c distributions.c elements.c stream.c)
target_compile_definitions(differential_models PUBLIC _GNU_SOURCE)
target_compile_options(differential_models PUBLIC ${RNG_WARNINGS} -O1 -fno-strict-aliasing)
target_include_directories(differential_models PUBLIC ${PROJECT_SOURCE_DIR}/test)
target_link_libraries(differential_models PUBLIC rng_standin)
set_source_files_properties(stream.c PROPERTIES COMPILE_OPTIONS "-O2;-ftree-vectorize")

add_executable(differential_test differential_test.c calls.c layouts.c)
add_executable(differential_soak soak_test.c)
foreach(name differential_test differential_soak)
  target_link_libraries(${name} PRIVATE differential_models)
endforeach()
rng_ration(differential_test)

# The arguments are the first seed and the number of sessions; or the outputs of each engine.
add_test(NAME differential_test COMMAND differential_test 0 1200)
add_test(NAME differential_soak COMMAND differential_soak 2000000)
rng_slow_test(differential_test_slow differential_test 1200 20000)
rng_slow_test(differential_soak_slow differential_soak 1000000000)
