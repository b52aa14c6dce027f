rng_test(test_math elementary.cc rounding.cc bulk.c LIBRARIES rng::kernel mpfr)
set_source_files_properties(bulk.c PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")
