include(Standin.cmake)
rng_test(standin_test runtime_test.cpp LIBRARIES rng_standin)
