if(NOT RNG_COMPAT)
  rng_skip(compat_test "RNG_COMPAT is off")
  return()
endif()
find_package(ZLIB REQUIRED)
include(../support/Vendor.cmake)

# The layers as a build without a GPU has them, whatever this build is: their tables are then in
# host memory, where kernel headers compiled for the CPU can read them.
add_library(compat_on_cpu STATIC ${RNG_MIRROR_OBJECTS} ${RNG_LAYER_NAMES}
            $<TARGET_OBJECTS:rng_mirror_platform> ${PROJECT_SOURCE_DIR}/compat/src/no_gpu.c)
rng_compat_code(compat_on_cpu)
add_dependencies(compat_on_cpu rng_compat_headers)
target_include_directories(compat_on_cpu INTERFACE ${RNG_LAYER_FOLDERS})
target_compile_definitions(compat_on_cpu INTERFACE RNG_COMPAT_NO_TOOLKIT RNG_COMPAT_WARNINGS
                           COMPAT_VECTORS="${CMAKE_CURRENT_SOURCE_DIR}/vectors")
target_link_libraries(compat_on_cpu PUBLIC rng_kernel Threads::Threads ${CMAKE_DL_LIBS})

# Compiles script.cpp as run_<name>.
function(compat_runner name)
  add_library(compat_${name} STATIC script.cpp)
  set_target_properties(compat_${name} PROPERTIES CXX_STANDARD 14)
  target_compile_definitions(compat_${name} PRIVATE RUNNER=run_${name} ${ARGN})
  target_compile_options(compat_${name} PRIVATE -O1)
  if(REAL IN_LIST ARGN)
    target_compile_options(compat_${name} PRIVATE -w -ffp-contract=off)
  else()
    set_target_properties(compat_${name} PROPERTIES CXX_EXTENSIONS OFF)
    target_compile_options(compat_${name} PRIVATE ${RNG_WARNINGS})
    target_link_libraries(compat_${name} PRIVATE compat_on_cpu)
  endif()
endfunction()
compat_runner(our_curand USE_CURAND)
compat_runner(our_rocrand USE_ROCRAND)
compat_runner(hiprand_on_curand USE_HIPRAND RNG_HIPRAND_CURAND)
compat_runner(hiprand_on_rocrand USE_HIPRAND)

set(sources classes_test.cpp host_vectors_test.cpp interface_test.cpp kernel_vectors_test.cpp)
set(runners compat_our_curand compat_our_rocrand compat_hiprand_on_curand compat_hiprand_on_rocrand)

if(RNG_REAL_CURAND AND RNG_REAL_CURAND_HEADERS AND NOT CMAKE_CROSSCOMPILING)
  compat_runner(real_curand USE_CURAND REAL)
  target_include_directories(compat_real_curand SYSTEM PRIVATE ${real_curand_includes})
  set_source_files_properties(real_curand_test.cpp PROPERTIES
                              COMPILE_DEFINITIONS REAL_CURAND="${RNG_REAL_CURAND}")
  list(APPEND sources real_curand_test.cpp)
  list(APPEND runners compat_real_curand)
else()
  rng_skip(compat_real_curand "cuRAND was not found")
endif()

find_path(RNG_REAL_ROCRAND_HEADERS rocrand/rocrand_xorwow_precomputed.h PATHS /opt/rocm/include)
if(RNG_REAL_ROCRAND_HEADERS AND EXISTS ${RNG_REAL_ROCRAND_HEADERS}/hip/hip_runtime.h
   AND NOT CMAKE_CROSSCOMPILING)
  compat_runner(real_rocrand USE_ROCRAND REAL __HIP_PLATFORM_AMD__)
  target_include_directories(compat_real_rocrand SYSTEM PRIVATE ${RNG_REAL_ROCRAND_HEADERS})
  list(APPEND sources real_rocrand_test.cpp)
  list(APPEND runners compat_real_rocrand)
else()
  rng_skip(compat_real_rocrand "rocRAND's and HIP's headers were not found")
endif()

rng_test(compat_test ${sources} LIBRARIES ${runners} compat_on_cpu ZLIB::ZLIB)

add_executable(compat_threads threads_test.c ../support/concurrency.c)
rng_library_code(compat_threads)
target_include_directories(compat_threads PRIVATE ${PROJECT_SOURCE_DIR}/test)
target_link_libraries(compat_threads PRIVATE compat_on_cpu)
add_test(NAME compat_threads COMMAND compat_threads)

# The rest install this build, and use it as a program would.
find_path(RNG_REAL_HIPRAND_HEADERS hiprand/hiprand_kernel.h PATHS /opt/rocm/include)
find_library(RNG_AMD_ROCRAND rocrand PATHS /opt/rocm/lib)
find_library(RNG_AMD_HIPRAND hiprand PATHS /opt/rocm/lib)
find_program(RNG_NVCC nvcc HINTS ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES bin)
find_program(RNG_HIPCC hipcc HINTS ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES bin)
find_program(RNG_GFORTRAN gfortran)
set(environment RNG_BUILD=${PROJECT_BINARY_DIR} RNG_LIBDIR=${CMAKE_INSTALL_LIBDIR}
  CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER} NVCC=${RNG_NVCC} HIPCC=${RNG_HIPCC}
  GFORTRAN=${RNG_GFORTRAN} NVRTC=${RNG_NVRTC} HIPRTC=${RNG_HIPRTC}
  REAL_CURAND=${RNG_REAL_CURAND} REAL_CURAND_HEADERS=${RNG_REAL_CURAND_HEADERS}
  REAL_ROCRAND=${RNG_AMD_ROCRAND} REAL_ROCRAND_HEADERS=${RNG_REAL_ROCRAND_HEADERS}
  REAL_HIPRAND=${RNG_AMD_HIPRAND} REAL_HIPRAND_HEADERS=${RNG_REAL_HIPRAND_HEADERS})

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if(CMAKE_CROSSCOMPILING OR NOT RNG_GPU_VENDOR STREQUAL OFF OR NOT BUILD_SHARED_LIBS
   OR "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}" MATCHES sanitize)
  set(obstacle "it needs a native build of shared libraries, with no GPU and no sanitizer")
endif()

# Runs one class of <file>_test.py.
function(compat_installed_test file class)
  string(REGEX REPLACE "[A-Z]" "_\\0" words ${class})
  string(TOLOWER compat_${file}${words} name)
  set(command ${CMAKE_COMMAND} -E env ${environment} ${Python3_EXECUTABLE} -B
              ${CMAKE_CURRENT_SOURCE_DIR}/${file}_test.py ${class})
  if(obstacle)
    rng_skip(${name} "${obstacle}" ${ARGN})
    return()
  elseif(SLOW IN_LIST ARGN)
    rng_slow_test(${name} ${command})
  else()
    add_test(NAME ${name} COMMAND ${command})
  endif()
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "\nOK \\(skipped")
endfunction()

foreach(class Curand Rocrand Hiprand)
  compat_installed_test(names ${class})
endforeach()
foreach(class Headers OwnNames Halves RunTimeCompilers)
  compat_installed_test(sources ${class})
endforeach()
foreach(class Libraries Projects CompiledForTheVendor)
  compat_installed_test(binaries ${class})
endforeach()
compat_installed_test(sources GpuCompilers SLOW)
compat_installed_test(binaries GpuCompilers SLOW)
