# Each library that is timed from C++ is a module, which __init__.py names and loads.
enable_language(CXX)
find_package(GSL REQUIRED)
find_package(CUDAToolkit QUIET)

# rng_benchmark_module(name source libraries...) makes <name>.so.
function(rng_benchmark_module name source)
  set(target benchmark_${name})
  add_library(${target} MODULE ${source} library.cpp)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} PREFIX "" CXX_STANDARD 17
                        CXX_VISIBILITY_PRESET hidden)
  # The libraries that are headers get the best flags there are.
  target_compile_options(${target} PRIVATE ${RNG_WARNINGS} -O3 -march=native)
  target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()

rng_benchmark_module(rng rng.cpp rng::rng)
rng_benchmark_module(gsl gsl.cpp GSL::gsl)
rng_benchmark_module(memset memset.cpp Threads::Threads)
rng_benchmark_module(random123 random123.cpp)
if(TARGET CUDA::curand)
  rng_benchmark_module(curand curand.cpp CUDA::curand)
endif()
find_library(RNG_MKL_LIBRARY mkl_rt PATHS $ENV{RNG_CACHE}/mkl/lib NO_DEFAULT_PATH)
if(RNG_MKL_LIBRARY)
  rng_benchmark_module(mkl mkl.cpp ${RNG_MKL_LIBRARY})
  cmake_path(GET RNG_MKL_LIBRARY PARENT_PATH mkl_folder)
  target_include_directories(benchmark_mkl SYSTEM PRIVATE ${mkl_folder}/../include)
endif()
if(RNG_COMPAT)
  rng_benchmark_module(drop_in curand.cpp rng::curand)
  target_compile_definitions(benchmark_drop_in PRIVATE RNG_COMPAT_NO_TOOLKIT)
endif()
