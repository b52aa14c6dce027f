# Chooses the GPU toolchain, and compiles HIP sources with it in one of three ways: hipcc for AMD,
# hipcc for NVIDIA, or plain nvcc. Each is a custom command, because CMake's own HIP support does
# not know every distribution's layout, and because parent projects then need no GPU language.
#
# Sets RNG_GPU_VENDOR (AMD, NVIDIA or OFF) and RNG_GPU_LIBRARIES, and defines rng_gpu_sources.
set(RNG_GPU_COMPILER "" CACHE STRING "hipcc, clang++ or nvcc; by default, the one that is found")
set(RNG_GPU_ARCHITECTURES "" CACHE STRING "Such as gfx90a;gfx1100, or 80;90")
set(RNG_GPU_FLAGS "" CACHE STRING "More flags for the GPU compiler")

string(TOUPPER "${RNG_GPU}" RNG_GPU_VENDOR)
string(STRIP "${RNG_GPU_VENDOR}" RNG_GPU_VENDOR)
if(NOT RNG_GPU_VENDOR MATCHES "^(AUTO|AMD|NVIDIA|OFF)$")
  message(FATAL_ERROR "RNG_GPU must be AUTO, AMD, NVIDIA or OFF, not '${RNG_GPU}'")
endif()

if(NOT RNG_GPU_VENDOR STREQUAL OFF)
  find_program(RNG_HIPCC hipcc HINTS ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES bin)
  find_program(RNG_NVCC nvcc HINTS ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES bin)
endif()
set(compiler "")
if(RNG_GPU_COMPILER AND NOT RNG_GPU_VENDOR STREQUAL OFF)
  find_program(named_compiler ${RNG_GPU_COMPILER} NO_CACHE)
  if(NOT named_compiler)
    message(FATAL_ERROR "RNG_GPU_COMPILER is '${RNG_GPU_COMPILER}', which was not found")
  endif()
  set(compiler ${named_compiler})
endif()
if(RNG_GPU_VENDOR STREQUAL AUTO)
  # What was asked for decides; failing that, with both toolchains, an AMD GPU's driver does.
  if(compiler MATCHES "nvcc$" OR "$ENV{HIP_PLATFORM}" STREQUAL nvidia
     OR RNG_GPU_ARCHITECTURES MATCHES "^(sm_)?[0-9]")
    set(RNG_GPU_VENDOR NVIDIA)
  elseif(compiler OR RNG_GPU_ARCHITECTURES MATCHES "^gfx")
    set(RNG_GPU_VENDOR AMD)
  elseif(RNG_HIPCC AND (NOT RNG_NVCC OR EXISTS /dev/kfd))
    set(RNG_GPU_VENDOR AMD)
  elseif(RNG_NVCC)
    set(RNG_GPU_VENDOR NVIDIA)
  else()
    set(RNG_GPU_VENDOR OFF)
  endif()
endif()

# Lowest first, of those that the compiler can build.
function(rng_default_amd_architectures result)
  set(probe ${PROJECT_BINARY_DIR}/probe.hip)
  file(WRITE ${probe} "#include <hip/hip_runtime.h>\n")
  foreach(architecture gfx90a gfx942 gfx1030 gfx1100)
    execute_process(COMMAND ${RNG_GPU_COMMAND} --offload-arch=${architecture} -E ${probe}
                    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(NOT failed)
      list(APPEND found ${architecture})
    endif()
  endforeach()
  if(NOT found)
    message(FATAL_ERROR "${compiler} builds no default architecture; set RNG_GPU_ARCHITECTURES")
  endif()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

string(TOLOWER "${RNG_GPU_ARCHITECTURES}" architectures)
string(REGEX MATCHALL "[^;, ]+" architectures "${architectures}")
separate_arguments(extra_flags UNIX_COMMAND "${RNG_GPU_FLAGS}")
set(RNG_GPU_LIBRARIES)

if(RNG_GPU_VENDOR STREQUAL AMD)
  if(NOT compiler)
    set(compiler ${RNG_HIPCC})
  endif()
  if(NOT compiler)
    message(FATAL_ERROR "RNG_GPU=AMD needs hipcc: put it on the PATH, or set RNG_GPU_COMPILER")
  endif()
  get_filename_component(root ${compiler} DIRECTORY)
  find_library(RNG_HIP_RUNTIME amdhip64 HINTS ${root}/../lib /opt/rocm/lib REQUIRED)
  set(RNG_GPU_LIBRARIES ${RNG_HIP_RUNTIME})
  set(RNG_GPU_COMMAND ${CMAKE_COMMAND} -E env HIP_PLATFORM=amd ${compiler} -x hip ${extra_flags})
  if(NOT architectures)
    rng_default_amd_architectures(architectures)
  endif()
  list(TRANSFORM architectures PREPEND --offload-arch= OUTPUT_VARIABLE targets)
  list(APPEND RNG_GPU_COMMAND ${targets} -fPIC -fvisibility=hidden -fno-exceptions
       -fno-strict-aliasing ${RNG_WARNINGS} -Wno-pass-failed -Wno-unused-command-line-argument)
elseif(RNG_GPU_VENDOR STREQUAL NVIDIA)
  if(NOT RNG_NVCC AND (NOT compiler OR compiler MATCHES "hipcc[^/]*$"))
    message(FATAL_ERROR "RNG_GPU=NVIDIA needs nvcc: put it on the PATH, or set RNG_GPU_COMPILER")
  endif()
  if(NOT compiler)
    set(compiler ${RNG_NVCC})
  endif()
  set(nvcc ${compiler})
  set(RNG_GPU_COMMAND ${compiler})
  if(compiler MATCHES "hipcc[^/]*$")
    set(nvcc ${RNG_NVCC})
  endif()
  get_filename_component(root ${nvcc} REALPATH)
  get_filename_component(root ${root}/../.. ABSOLUTE)
  if(NOT nvcc STREQUAL compiler)
    set(RNG_GPU_COMMAND ${CMAKE_COMMAND} -E env HIP_PLATFORM=nvidia CUDA_PATH=${root} ${compiler})
  endif()
  # The static runtime lets the library load where no toolkit or driver is installed.
  find_library(RNG_CUDA_RUNTIME cudart_static REQUIRED HINTS ${root}/lib64 ${root}/lib
               ${root}/targets/${CMAKE_SYSTEM_PROCESSOR}-linux/lib)
  set(RNG_GPU_LIBRARIES ${RNG_CUDA_RUNTIME} ${CMAKE_DL_LIBS} rt)
  if(NOT architectures)
    set(architectures 80 90)
  endif()
  list(TRANSFORM architectures REPLACE "^sm_" "")
  list(APPEND RNG_GPU_COMMAND -x cu ${extra_flags})
  foreach(architecture ${architectures})
    list(APPEND RNG_GPU_COMMAND -gencode=arch=compute_${architecture},code=sm_${architecture})
  endforeach()
  list(GET architectures -1 newest) # its PTX serves later GPUs
  list(APPEND RNG_GPU_COMMAND -gencode=arch=compute_${newest},code=compute_${newest}
       -Xfatbin=-compress-all
       -Xcompiler=-fPIC,-fvisibility=hidden,-fno-exceptions,-fno-strict-aliasing)
  if(RNG_WERROR)
    list(APPEND RNG_GPU_COMMAND -Werror=all-warnings)
  endif()
endif()

if(RNG_GPU_VENDOR STREQUAL OFF AND RNG_GPU STREQUAL AUTO)
  message(STATUS "rng: no GPU back end, as neither hipcc nor nvcc was found")
elseif(RNG_GPU_VENDOR STREQUAL OFF)
  message(STATUS "rng: no GPU back end (RNG_GPU=${RNG_GPU})")
else()
  # Launch stubs that the compiler writes use the C++ runtime's guards.
  list(APPEND RNG_GPU_LIBRARIES stdc++)
  message(STATUS "rng: ${RNG_GPU_VENDOR} back end for ${architectures}, built by ${compiler}")
endif()

# Hoisting every sampler's constants out of the general kernel's loops takes over 400 registers.
set(RNG_GPU_FLAGS_AMD_general.hip -mllvm -disable-machine-licm)

# rng_gpu_sources(target files... [FLAGS flags...]) compiles HIP sources into `target`.
function(rng_gpu_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" FLAGS)
  foreach(file ${given_UNPARSED_ARGUMENTS})
    get_filename_component(source ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${target}.${name}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${RNG_GPU_COMMAND} -std=c++17 -O3 ${given_FLAGS}
              ${RNG_GPU_FLAGS_${RNG_GPU_VENDOR}_${name}} -I${PROJECT_SOURCE_DIR}/include
              -I${RNG_GENERATED} -I${PROJECT_SOURCE_DIR}/src -MD -MF ${object}.d
              -c ${source} -o ${object}
      DEPENDS ${source} rng_tables DEPFILE ${object}.d
      COMMENT "Building GPU object ${target}.${name}.o" VERBATIM)
    target_sources(${target} PRIVATE ${object})
  endforeach()
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C)
  target_link_libraries(${target} PRIVATE ${RNG_GPU_LIBRARIES} Threads::Threads)
endfunction()
