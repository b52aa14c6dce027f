# Moves a project's cuRAND, rocRAND and hipRAND to rng's: -DCMAKE_PROJECT_INCLUDE=<this file>
if(TARGET CUDA::curand) # an outer project() has included it
  return()
endif()
get_filename_component(_rng_dropin "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

# For every target, and before a toolkit's folders: a target may use only the kernel headers, or name
# a library without its package.
include_directories(BEFORE "${_rng_dropin}/include")
link_directories(BEFORE "${_rng_dropin}/lib")
list(PREPEND CMAKE_LIBRARY_PATH "${_rng_dropin}/lib")
# Not by CMAKE_INSTALL_RPATH, which a project may set for itself.
add_link_options("LINKER:-rpath,${_rng_dropin}/lib")

# These win even if the project puts ROCm first on CMAKE_PREFIX_PATH.
foreach(_rng_name rocrand rocRAND ROCRAND hiprand hipRAND HIPRAND)
  string(TOLOWER ${_rng_name} _rng_folder)
  set(${_rng_name}_DIR "${_rng_dropin}/lib/cmake/${_rng_folder}")
endforeach()

# For the older FindCUDA, which clears its cache entries and has an include path of its own.
set(CUDA_curand_LIBRARY "${_rng_dropin}/lib/libcurand.so")
set(CUDA_NVCC_FLAGS "-I${_rng_dropin}/include" ${CUDA_NVCC_FLAGS})

# FindCUDAToolkit makes these only if there are no such targets yet.
add_library(CUDA::curand SHARED IMPORTED GLOBAL)
set_target_properties(CUDA::curand PROPERTIES IMPORTED_LOCATION "${CUDA_curand_LIBRARY}.10"
  IMPORTED_SONAME libcurand.so.10 INTERFACE_LINK_LIBRARIES "$<TARGET_NAME_IF_EXISTS:CUDA::toolkit>")
add_library(CUDA::curand_static INTERFACE IMPORTED GLOBAL)
set_target_properties(CUDA::curand_static PROPERTIES INTERFACE_LINK_LIBRARIES CUDA::curand)

message(STATUS "cuRAND, rocRAND and hipRAND are rng's, in ${_rng_dropin}")
