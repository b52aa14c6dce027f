# Timings on a real GPU, beside the vendor's library. scripts/gpu-check builds and runs them.
if(NOT RNG_GPU_CHECKS OR TARGET gpu_speed)
  return()
endif()
get_filename_component(runtime_folder "${RNG_CUDA_RUNTIME}${RNG_HIP_RUNTIME}" DIRECTORY)
set(vendor_AMD rocrand)
set(vendor_NVIDIA curand)
find_library(RNG_VENDOR_LIBRARY ${vendor_${RNG_GPU_VENDOR}} HINTS ${runtime_folder} REQUIRED)

add_executable(gpu_speed)
rng_gpu_sources(gpu_speed speed.hip FLAGS -I${PROJECT_SOURCE_DIR}/test)
target_link_libraries(gpu_speed PRIVATE rng ${RNG_VENDOR_LIBRARY})
