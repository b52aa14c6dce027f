# Finds the real cuRAND, and in an AMD build the real rocRAND, for programs that compare with them.
get_filename_component(runtime_folder "${RNG_CUDA_RUNTIME}${RNG_HIP_RUNTIME}" DIRECTORY)
find_library(RNG_REAL_CURAND curand HINTS ${runtime_folder} ENV CUDA_PATH PATHS /usr/local/cuda
             PATH_SUFFIXES lib64 lib)
find_path(RNG_REAL_CURAND_HEADERS curand_precalc.h HINTS ${runtime_folder}/.. ENV CUDA_PATH
          /usr/local/cuda PATH_SUFFIXES include)
set(real_curand_includes ${RNG_REAL_CURAND_HEADERS} ${RNG_REAL_CURAND_HEADERS}/cccl)
if(RNG_GPU_VENDOR STREQUAL AMD)
  find_library(RNG_REAL_ROCRAND rocrand HINTS ${runtime_folder})
endif()

# The compilers that run inside a program.
find_library(RNG_NVRTC nvrtc HINTS ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES lib64 lib)
find_library(RNG_HIPRTC NAMES hiprtc amdhip64 HINTS ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES lib)
