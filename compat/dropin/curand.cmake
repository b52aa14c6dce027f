# Moves a project's cuRAND to rng's: cmake -DCMAKE_PROJECT_INCLUDE=<this file> ...
# FindCUDAToolkit makes CUDA::curand only if there is no such target yet. The variables are for
# projects that use the older FindCUDA, or its names.
if(TARGET CUDA::curand)
  return()
endif()
get_filename_component(_rng_dropin "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(CUDA_curand_LIBRARY "${_rng_dropin}/lib/libcurand.so" CACHE FILEPATH "rng's cuRAND" FORCE)

add_library(CUDA::curand SHARED IMPORTED GLOBAL)
set_target_properties(CUDA::curand PROPERTIES IMPORTED_LOCATION "${CUDA_curand_LIBRARY}.10"
  IMPORTED_SONAME libcurand.so.10 INTERFACE_LINK_LIBRARIES "$<TARGET_NAME_IF_EXISTS:CUDA::toolkit>")
add_library(CUDA::curand_static INTERFACE IMPORTED GLOBAL)
set_target_properties(CUDA::curand_static PROPERTIES INTERFACE_LINK_LIBRARIES CUDA::curand)

# For every target: one that uses only the kernel headers links no cuRAND.
include_directories(BEFORE "${_rng_dropin}/include")
message(STATUS "cuRAND is rng's, in ${_rng_dropin}")
