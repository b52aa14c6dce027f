# The engines beyond Philox, Threefry and XORWOW.
find_package(ZLIB REQUIRED)
find_package(GSL REQUIRED)

rng_test(engine_headers_test headers_test.cpp LIBRARIES rng_kernel ZLIB::ZLIB GSL::gsl)
target_compile_definitions(engine_headers_test PRIVATE VECTORS="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(engine_headers_test PRIVATE -O2 -ftree-vectorize)
