enable_language(CXX)
find_package(benchmark REQUIRED)

add_executable(cpu_benchmark ours.cpp peers.cpp)
target_compile_features(cpu_benchmark PRIVATE cxx_std_17)
# The peers that are headers get the best flags there are.
target_compile_options(cpu_benchmark PRIVATE ${RNG_WARNINGS} -O3 -march=native)
target_link_libraries(cpu_benchmark PRIVATE rng benchmark::benchmark_main Threads::Threads)

find_package(CUDAToolkit QUIET)
if(TARGET CUDA::curand)
  target_sources(cpu_benchmark PRIVATE curand.cpp)
  target_link_libraries(cpu_benchmark PRIVATE CUDA::curand)
else()
  message(STATUS "rng: no cuRAND, so the benchmarks leave it out")
endif()
