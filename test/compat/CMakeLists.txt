if(NOT RNG_COMPAT)
  return()
endif()
find_package(ZLIB REQUIRED)
set(compat ${PROJECT_SOURCE_DIR}/compat)

# The layers as a build without a GPU has them, whatever this build is: their tables are then in
# host memory, where kernel headers compiled for the CPU can read them.
add_library(compat_on_cpu STATIC ${RNG_MIRROR_OBJECTS} ${compat}/src/no_gpu.c ${compat}/src/curand.c
            ${compat}/src/rocrand.c ${PROJECT_SOURCE_DIR}/src/platform/threads.c
            ${PROJECT_SOURCE_DIR}/src/platform/quota.c)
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
    set_target_properties(compat_${name} PROPERTIES CXX_EXTENSIONS OFF)
    target_compile_options(compat_${name} PRIVATE ${RNG_WARNINGS})
    target_link_libraries(compat_${name} PRIVATE compat_on_cpu)
  endif()
endfunction()
compat_runner(our_curand USE_CURAND)
compat_runner(our_rocrand USE_ROCRAND)
compat_runner(hiprand_on_curand USE_HIPRAND RNG_HIPRAND_CURAND)
compat_runner(hiprand_on_rocrand USE_HIPRAND)

set(sources host_vectors_test.cpp interface_test.cpp kernel_vectors_test.cpp)
set(runners compat_our_curand compat_our_rocrand compat_hiprand_on_curand compat_hiprand_on_rocrand)

include(../support/Vendor.cmake)
if(RNG_REAL_CURAND AND RNG_REAL_CURAND_HEADERS AND NOT CMAKE_CROSSCOMPILING)
  compat_runner(real_curand USE_CURAND REAL)
  target_include_directories(compat_real_curand SYSTEM PRIVATE ${real_curand_includes})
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

add_executable(compat_threads threads.c ../support/concurrency.c)
rng_library_code(compat_threads)
target_include_directories(compat_threads PRIVATE ${PROJECT_SOURCE_DIR}/test)
target_link_libraries(compat_threads PRIVATE compat_on_cpu)
add_test(NAME compat_threads COMMAND compat_threads)

if(CMAKE_CROSSCOMPILING)
  return()
endif()
add_test(NAME compat_installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed/check
         ${PROJECT_BINARY_DIR} ${CMAKE_INSTALL_LIBDIR} CONFIGURATIONS slow)
set_tests_properties(compat_installed PROPERTIES LABELS slow
                     ENVIRONMENT "CC=${CMAKE_C_COMPILER};CFLAGS=${CMAKE_C_FLAGS}")

# One unchanged example builds against its vendor's library and against ours. ARGN is the compiler.
function(compat_example file layer)
  set(source ${PROJECT_SOURCE_DIR}/examples/porting/${file})
  add_test(NAME compat_example_real_${layer} CONFIGURATIONS slow
           COMMAND ${ARGN} ${source} -l${layer} -o real_${layer})
  add_test(NAME compat_example_our_${layer} CONFIGURATIONS slow
    COMMAND ${ARGN} ${source} -I${compat}/include/rng-${layer} -I${compat}/include
            -I${PROJECT_SOURCE_DIR}/include -I${RNG_GENERATED} -L$<TARGET_FILE_DIR:rng_${layer}>
            -L$<TARGET_FILE_DIR:rng> -lrng-${layer} -lrng -o our_${layer})
  set_tests_properties(compat_example_real_${layer} compat_example_our_${layer} PROPERTIES LABELS slow)
endfunction()

find_program(RNG_NVCC nvcc HINTS ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES bin)
find_program(RNG_HIPCC hipcc HINTS ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES bin)
# Another compiler cannot link a sanitizer's runtime, or know a static library's needs.
if(NOT BUILD_SHARED_LIBS OR CMAKE_C_FLAGS MATCHES sanitize)
  return()
endif()
if(RNG_NVCC AND TARGET compat_real_curand)
  get_filename_component(folder ${RNG_REAL_CURAND} DIRECTORY)
  compat_example(pi.cu curand ${RNG_NVCC} -L${folder})
else()
  message(STATUS "rng: nvcc or cuRAND was not found, so no test builds the CUDA porting example")
endif()
if(RNG_HIPCC AND TARGET compat_real_rocrand)
  compat_example(walk.hip rocrand ${CMAKE_COMMAND} -E env HIP_PLATFORM=amd ${RNG_HIPCC}
                 --offload-arch=gfx90a)
else()
  message(STATUS "rng: hipcc or rocRAND was not found, so no test builds the HIP porting example")
endif()
