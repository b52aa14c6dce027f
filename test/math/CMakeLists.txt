rng_test(math_test elementary_test.cpp rounding_test.cpp round_root_test.cpp bulk.c
         LIBRARIES rng::kernel mpfr)
set_source_files_properties(bulk.c PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")
