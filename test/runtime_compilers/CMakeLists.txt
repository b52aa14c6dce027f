# The headers under each compiler that runs inside a program, where it is installed.
include(../support/Vendor.cmake)
set(includes -I${PROJECT_SOURCE_DIR}/include -I${RNG_GENERATED} -I${CMAKE_CURRENT_SOURCE_DIR})

# The options follow the macro that compile_test.c and the vendor's header need.
function(rng_runtime_compiler name header library macro)
  set(program runtime_compilers_${name})
  if(NOT header OR NOT library OR CMAKE_CROSSCOMPILING)
    rng_skip(${program} "${name} was not found")
    return()
  endif()
  add_executable(${program} compile_test.c)
  add_dependencies(${program} rng_tables)
  target_compile_definitions(${program} PRIVATE ${macro})
  target_compile_options(${program} PRIVATE ${RNG_WARNINGS})
  target_include_directories(${program} SYSTEM PRIVATE ${header})
  target_link_libraries(${program} PRIVATE ${library})
  add_test(NAME ${program} COMMAND ${program} ${includes} ${ARGN})
  # The vendors' compilers keep memory until the program ends.
  set_tests_properties(${program} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endfunction()

set(cuda HINTS ENV CUDA_PATH PATHS /usr/local/cuda)
find_path(RNG_NVRTC_HEADER nvrtc.h ${cuda} PATH_SUFFIXES include)
rng_runtime_compiler(nvrtc ${RNG_NVRTC_HEADER} ${RNG_NVRTC} WITH_NVRTC --gpu-architecture=sm_80)

set(rocm HINTS ENV ROCM_PATH PATHS /opt/rocm)
find_path(RNG_HIPRTC_HEADER hip/hiprtc.h ${rocm} PATH_SUFFIXES include)
rng_runtime_compiler(hiprtc ${RNG_HIPRTC_HEADER} ${RNG_HIPRTC} __HIP_PLATFORM_AMD__
                     --gpu-architecture=gfx90a -O3)
# The AMD primitives' asm constraints depend on what the optimiser knows.
if(TARGET runtime_compilers_hiprtc)
  rng_slow_test(runtime_compilers_hiprtc_unoptimised runtime_compilers_hiprtc ${includes}
                --gpu-architecture=gfx90a -O0)
else()
  rng_skip(runtime_compilers_hiprtc_unoptimised "hiprtc was not found" SLOW)
endif()

# Clang's front end stands for OpenCL devices that PoCL, in examples/opencl, cannot.
if(RNG_CLANG)
  set(parse ${RNG_CLANG} -x cl -target spir64 -Xclang -finclude-default-header -fsyntax-only
      -Wall -Wno-unused-function -Werror ${includes})
  set(headers ${PROJECT_SOURCE_DIR}/include/rng)
  set(no_f64 -Xclang -cl-ext=-cl_khr_fp64,-__opencl_c_fp64)
  foreach(version 1.2 3.0)
    add_test(NAME runtime_compilers_opencl_${version}_parses_the_headers
             COMMAND ${parse} -cl-std=CL${version} ${headers}/kernel.h)
  endforeach()
  add_test(NAME runtime_compilers_opencl_parses_every_draw
           COMMAND ${parse} -I${PROJECT_SOURCE_DIR}/test ${PROJECT_SOURCE_DIR}/test/header/subject.c)
  add_test(NAME runtime_compilers_opencl_engines_need_no_f64
           COMMAND ${parse} ${no_f64} ${headers}/engines/generic.h)
  add_test(NAME runtime_compilers_opencl_distributions_ask_for_f64
           COMMAND ${parse} ${no_f64} ${headers}/kernel.h)
  set_tests_properties(runtime_compilers_opencl_distributions_ask_for_f64 PROPERTIES
                       PASS_REGULAR_EXPRESSION "distributions need cl_khr_fp64")
else()
  rng_skip(runtime_compilers_opencl "clang was not found")
endif()
