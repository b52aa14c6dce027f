# The headers under each compiler that runs inside a program, where it is installed.
set(includes -I${PROJECT_SOURCE_DIR}/include -I${RNG_GENERATED} -I${CMAKE_CURRENT_SOURCE_DIR})

# The options follow the macro that compile_test.c and the vendor's header need.
function(rng_runtime_compiler name header library macro)
  if(NOT header OR NOT library OR CMAKE_CROSSCOMPILING)
    message(STATUS "rng: no test of ${name}, which was not found")
    return()
  endif()
  add_executable(${name}_compile compile_test.c)
  add_dependencies(${name}_compile rng_tables)
  target_compile_definitions(${name}_compile PRIVATE ${macro})
  target_compile_options(${name}_compile PRIVATE ${RNG_WARNINGS})
  target_include_directories(${name}_compile SYSTEM PRIVATE ${header})
  target_link_libraries(${name}_compile PRIVATE ${library})
  add_test(NAME ${name}_compiles_the_headers COMMAND ${name}_compile ${includes} ${ARGN})
  # The vendors' compilers keep memory until the program ends.
  set_tests_properties(${name}_compiles_the_headers PROPERTIES
                       ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endfunction()

set(cuda HINTS ENV CUDA_PATH PATHS /usr/local/cuda)
find_path(RNG_NVRTC_HEADER nvrtc.h ${cuda} PATH_SUFFIXES include)
find_library(RNG_NVRTC nvrtc ${cuda} PATH_SUFFIXES lib64 lib)
rng_runtime_compiler(nvrtc ${RNG_NVRTC_HEADER} ${RNG_NVRTC} WITH_NVRTC --gpu-architecture=sm_80)

set(rocm HINTS ENV ROCM_PATH PATHS /opt/rocm)
find_path(RNG_HIPRTC_HEADER hip/hiprtc.h ${rocm} PATH_SUFFIXES include)
find_library(RNG_HIPRTC NAMES hiprtc amdhip64 ${rocm} PATH_SUFFIXES lib)
rng_runtime_compiler(hiprtc ${RNG_HIPRTC_HEADER} ${RNG_HIPRTC} __HIP_PLATFORM_AMD__
                     --gpu-architecture=gfx90a -O3)
# The AMD primitives' asm constraints depend on what the optimiser knows.
if(TARGET hiprtc_compile)
  add_test(NAME hiprtc_compiles_unoptimised CONFIGURATIONS slow
           COMMAND hiprtc_compile ${includes} --gpu-architecture=gfx90a -O0)
  set_tests_properties(hiprtc_compiles_unoptimised PROPERTIES LABELS slow)
endif()

# Clang's front end stands for OpenCL devices that PoCL, in examples/opencl, cannot.
find_program(RNG_CLANG NAMES clang clang-19)
if(RNG_CLANG)
  set(parse ${RNG_CLANG} -x cl -target spir64 -Xclang -finclude-default-header -fsyntax-only
      -Wall -Wno-unused-function -Werror ${includes})
  set(headers ${PROJECT_SOURCE_DIR}/include/rng)
  set(no_f64 -Xclang -cl-ext=-cl_khr_fp64,-__opencl_c_fp64)
  foreach(version 1.2 3.0)
    add_test(NAME opencl_${version}_parses_the_headers
             COMMAND ${parse} -cl-std=CL${version} ${headers}/kernel.h)
  endforeach()
  add_test(NAME opencl_engines_need_no_f64 COMMAND ${parse} ${no_f64} ${headers}/engines/generic.h)
  add_test(NAME opencl_distributions_ask_for_f64 COMMAND ${parse} ${no_f64} ${headers}/kernel.h)
  set_tests_properties(opencl_distributions_ask_for_f64 PROPERTIES
                       PASS_REGULAR_EXPRESSION "distributions need cl_khr_fp64")
endif()
