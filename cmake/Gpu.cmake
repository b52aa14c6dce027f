# Chooses the GPU toolchain, and compiles HIP sources with it in one of three ways: hipcc for AMD,
# hipcc for NVIDIA, or plain nvcc. Each is a custom command, because CMake's own HIP support does
# not know every distribution's layout, and because parent projects then need no GPU language.
#
# Sets RNG_GPU_VENDOR (AMD, NVIDIA or OFF) and RNG_GPU_LIBRARIES, and defines rng_gpu_sources.
set(RNG_GPU_COMPILER "" CACHE STRING "hipcc, clang++ or nvcc; by default, the one that is found")
set(RNG_GPU_FLAGS "" CACHE STRING "More flags for the GPU compiler")
include(${CMAKE_CURRENT_LIST_DIR}/GpuArchitectures.cmake)

string(TOUPPER "${RNG_GPU}" RNG_GPU_VENDOR)
string(STRIP "${RNG_GPU_VENDOR}" RNG_GPU_VENDOR)
if(NOT RNG_GPU_VENDOR MATCHES "^(AUTO|PRESENT|AMD|NVIDIA|OFF)$")
  message(FATAL_ERROR "RNG_GPU must be AUTO, PRESENT, AMD, NVIDIA or OFF, not '${RNG_GPU}'")
endif()

# ROCM_PATH is kept, since a build may configure again in another environment.
set(rocm "$ENV{ROCM_PATH}")
if(ROCM_PATH)
  set(rocm "${ROCM_PATH}")
endif()
if(rocm AND NOT rocm STREQUAL RNG_ROCM_PATH)
  if(DEFINED CACHE{RNG_ROCM_PATH}) # these came from another ROCm
    unset(RNG_HIPCC CACHE)
    unset(RNG_HIP_RUNTIME CACHE)
  endif()
  set(RNG_ROCM_PATH "${rocm}" CACHE INTERNAL "")
elseif(NOT RNG_ROCM_PATH)
  set(RNG_ROCM_PATH "" CACHE INTERNAL "")
endif()

if(NOT RNG_GPU_VENDOR STREQUAL OFF)
  find_program(RNG_HIPCC hipcc HINTS ${RNG_ROCM_PATH} PATHS /opt/rocm PATH_SUFFIXES bin)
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
if(RNG_GPU_VENDOR STREQUAL PRESENT AND (compiler OR RNG_GPU_ARCHITECTURES))
  set(RNG_GPU_VENDOR AUTO)
elseif(RNG_GPU_VENDOR STREQUAL PRESENT)
  rng_present_architectures(nvidia_gpus NVIDIA)
  rng_present_architectures(amd_gpus AMD)
  if(nvidia_gpus AND RNG_NVCC)
    set(RNG_GPU_VENDOR NVIDIA)
  elseif(amd_gpus AND RNG_HIPCC)
    set(RNG_GPU_VENDOR AMD)
  else()
    set(RNG_GPU_VENDOR OFF)
    if(nvidia_gpus OR amd_gpus)
      message(WARNING "rng: a GPU is present, but its compiler, nvcc or hipcc, was not found")
    endif()
  endif()
endif()
if(RNG_GPU_VENDOR STREQUAL AUTO)
  # What was asked for decides; failing that, with both toolchains, an AMD GPU's driver does.
  string(TOLOWER "${RNG_GPU_ARCHITECTURES}" ours)
  string(TOLOWER "${GPU_TARGETS};${AMDGPU_TARGETS};${CMAKE_HIP_ARCHITECTURES}" hips)
  if(compiler MATCHES "nvcc$" OR "$ENV{HIP_PLATFORM}" STREQUAL nvidia
     OR ours MATCHES "^ *(sm_|compute_)?[0-9]")
    set(RNG_GPU_VENDOR NVIDIA)
  elseif(compiler OR ours MATCHES gfx OR (RNG_HIPCC AND hips MATCHES gfx))
    set(RNG_GPU_VENDOR AMD)
  elseif(RNG_NVCC AND (CMAKE_CUDA_ARCHITECTURES OR NOT RNG_HIPCC OR NOT EXISTS /dev/kfd))
    set(RNG_GPU_VENDOR NVIDIA)
  elseif(RNG_HIPCC)
    set(RNG_GPU_VENDOR AMD)
  else()
    set(RNG_GPU_VENDOR OFF)
  endif()
endif()

separate_arguments(extra_flags UNIX_COMMAND "${RNG_GPU_FLAGS}")
set(RNG_GPU_LIBRARIES)

if(RNG_GPU_VENDOR STREQUAL AMD)
  if(NOT compiler)
    set(compiler ${RNG_HIPCC})
  endif()
  if(NOT compiler)
    message(FATAL_ERROR "RNG_GPU=AMD needs hipcc: put it on the PATH, or set RNG_GPU_COMPILER")
  endif()
  set(environment HIP_PLATFORM=amd)
  if(RNG_ROCM_PATH)
    find_library(RNG_HIP_RUNTIME amdhip64 NO_DEFAULT_PATH HINTS ${RNG_ROCM_PATH}
                 PATH_SUFFIXES lib lib64 lib/${CMAKE_LIBRARY_ARCHITECTURE})
    if(NOT RNG_HIP_RUNTIME)
      message(FATAL_ERROR "ROCM_PATH is '${RNG_ROCM_PATH}', which has no lib/libamdhip64.so")
    endif()
    list(APPEND environment ROCM_PATH=${RNG_ROCM_PATH})
    if(NOT RNG_ROCM_PATH MATCHES "^/usr/?$") # or clang would prefer another HIP's in /usr/include
      list(PREPEND extra_flags -isystem ${RNG_ROCM_PATH}/include)
    endif()
  else()
    get_filename_component(root ${compiler} REALPATH)
    get_filename_component(root ${root}/../.. ABSOLUTE)
    find_library(RNG_HIP_RUNTIME amdhip64 HINTS ${root}/lib PATHS /opt/rocm/lib REQUIRED)
  endif()
  set(RNG_GPU_LIBRARIES ${RNG_HIP_RUNTIME})
  set(RNG_GPU_COMMAND ${CMAKE_COMMAND} -E env ${environment} ${compiler} -x hip ${extra_flags})
  rng_choose_architectures(AMD ${RNG_GPU_COMMAND})
  list(APPEND RNG_GPU_COMMAND ${RNG_GPU_TARGET_FLAGS} -fPIC -fvisibility=hidden -fno-exceptions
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
  rng_choose_architectures(NVIDIA ${nvcc})
  list(APPEND RNG_GPU_COMMAND -x cu ${extra_flags} ${RNG_GPU_TARGET_FLAGS} -Xfatbin=-compress-all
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
  message(STATUS "rng: ${RNG_GPU_VENDOR} back end for ${RNG_GPU_TARGET_NAMES}, built by ${compiler}")
  file(CONFIGURE OUTPUT ${RNG_GENERATED}/rngi_gpu_architectures.h
       CONTENT "#define RNGI_GPU_ARCHITECTURES \"${RNG_GPU_TARGET_NAMES}\"\n")
endif()

# For the kernels of rows and of the drop-in layers, which choose a formula at run time. Hoisting
# every formula's constants out of their loops would take too many registers.
set(RNG_NO_HOISTING_AMD -mllvm -disable-machine-licm)

# rng_gpu_sources(target files... [FLAGS flags...]) compiles HIP sources into `target`.
function(rng_gpu_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" FLAGS)
  set(flags ${given_FLAGS} -I${PROJECT_SOURCE_DIR}/include -I${RNG_GENERATED}
            -I${PROJECT_SOURCE_DIR}/src)
  if(RNG_GPU_VENDOR STREQUAL NVIDIA) # nvcc would split a bare path at a comma
    list(TRANSFORM flags REPLACE "^-I(.*,.*)" "-I\"\\1\"")
  endif()
  foreach(file ${given_UNPARSED_ARGUMENTS})
    get_filename_component(source ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${target}.${name}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${RNG_GPU_COMMAND} -std=c++17 -O3 ${flags} -MD -MF ${object}.d
              -c ${source} -o ${object}
      DEPENDS ${source} rng_tables DEPFILE ${object}.d
      COMMENT "Building GPU object ${target}.${name}.o" VERBATIM)
    target_sources(${target} PRIVATE ${object})
  endforeach()
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C)
  target_link_libraries(${target} PRIVATE ${RNG_GPU_LIBRARIES} Threads::Threads)
endfunction()
