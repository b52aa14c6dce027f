enable_language(CXX)
find_package(benchmark REQUIRED)

add_executable(engines_benchmark ours.cpp)
target_link_libraries(engines_benchmark PRIVATE rng benchmark::benchmark_main)
target_include_directories(engines_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/benchmark)
target_compile_features(engines_benchmark PRIVATE cxx_std_17)
target_compile_options(engines_benchmark PRIVATE ${RNG_WARNINGS} -O3 -march=native)

find_package(CUDAToolkit QUIET)
if(TARGET CUDA::curand)
  target_sources(engines_benchmark PRIVATE curand.cpp)
  target_link_libraries(engines_benchmark PRIVATE CUDA::curand)
endif()
