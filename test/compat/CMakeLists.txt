if(NOT RNG_COMPAT)
  return()
endif()
find_package(ZLIB REQUIRED)
set(compat ${PROJECT_SOURCE_DIR}/compat)

# The layers as a build without a GPU has them, whatever this build is: their tables are then in
# host memory, where kernel headers compiled for the CPU can read them.
add_library(compat_on_cpu STATIC ${RNG_MIRROR_OBJECTS} ${compat}/src/no_gpu.c ${compat}/src/curand.c
            ${compat}/src/rocrand.c ${PROJECT_SOURCE_DIR}/src/backends/cpu/threads.c)
rng_compat_code(compat_on_cpu)
target_include_directories(compat_on_cpu PUBLIC $<TARGET_PROPERTY:rng_hiprand,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(compat_on_cpu INTERFACE RNG_COMPAT_NO_TOOLKIT
                           COMPAT_VECTORS="${CMAKE_CURRENT_SOURCE_DIR}/vectors")
target_link_libraries(compat_on_cpu PUBLIC rng Threads::Threads ${CMAKE_DL_LIBS})

# Compiles script.cpp as run_<name>.
function(compat_runner name)
  add_library(compat_${name} STATIC script.cpp)
  set_target_properties(compat_${name} PROPERTIES CXX_STANDARD 14)
  target_compile_definitions(compat_${name} PRIVATE RUNNER=run_${name} ${ARGN})
  target_compile_options(compat_${name} PRIVATE -O1)
  if(REAL IN_LIST ARGN)
    target_compile_options(compat_${name} PRIVATE -w -ffp-contract=off)
  else()
    target_compile_options(compat_${name} PRIVATE ${RNG_WARNINGS})
    target_link_libraries(compat_${name} PRIVATE compat_on_cpu)
  endif()
endfunction()
compat_runner(our_curand USE_CURAND)
compat_runner(our_rocrand USE_ROCRAND)

set(sources host_vectors_test.cpp kernel_vectors_test.cpp)
set(runners compat_our_curand compat_our_rocrand)

find_library(RNG_REAL_CURAND curand HINTS ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES lib64 lib)
find_path(RNG_REAL_CURAND_HEADERS curand_precalc.h HINTS ENV CUDA_PATH /usr/local/cuda
          PATH_SUFFIXES include)
if(RNG_REAL_CURAND AND RNG_REAL_CURAND_HEADERS AND NOT CMAKE_CROSSCOMPILING)
  compat_runner(real_curand USE_CURAND REAL)
  target_include_directories(compat_real_curand SYSTEM PRIVATE ${RNG_REAL_CURAND_HEADERS}
                             ${RNG_REAL_CURAND_HEADERS}/cccl)
  set_source_files_properties(real_curand_test.cpp PROPERTIES
                              COMPILE_DEFINITIONS REAL_CURAND="${RNG_REAL_CURAND}")
  list(APPEND sources real_curand_test.cpp)
  list(APPEND runners compat_real_curand)
else()
  message(STATUS "rng: cuRAND was not found, so no test compares with it directly")
endif()

find_path(RNG_REAL_ROCRAND_HEADERS rocrand/rocrand_xorwow_precomputed.h PATHS /opt/rocm/include)
if(RNG_REAL_ROCRAND_HEADERS AND EXISTS ${RNG_REAL_ROCRAND_HEADERS}/hip/hip_runtime.h
   AND NOT CMAKE_CROSSCOMPILING)
  compat_runner(real_rocrand USE_ROCRAND REAL __HIP_PLATFORM_AMD__)
  target_include_directories(compat_real_rocrand SYSTEM PRIVATE ${RNG_REAL_ROCRAND_HEADERS})
  list(APPEND sources real_rocrand_test.cpp)
  list(APPEND runners compat_real_rocrand)
else()
  message(STATUS "rng: rocRAND's and HIP's headers were not found, so no test compares with them")
endif()

rng_test(compat_test ${sources} LIBRARIES ${runners} compat_on_cpu ZLIB::ZLIB)
