include(../standin/Standin.cmake)

# The engines are held to C++20's concepts. All else is compiled as C++17.
rng_test(cpp_test engine_test.cpp generator_test.cpp ALL_QUICK LIBRARIES rng_standin)
set_source_files_properties(engine_test.cpp PROPERTIES COMPILE_OPTIONS -std=c++20)
target_compile_options(cpp_test PRIVATE -O0) # these are short runs of much code

add_test(NAME cpp_members
         COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/members_test.py)

# cpp_device(name compiler flags...) compiles device.cpp in the slow tier.
function(cpp_device name compiler)
  find_program(RNG_CPP_${name} ${compiler} HINTS /usr/local/cuda/bin)
  if(RNG_CPP_${name})
    rng_slow_test(cpp_${name} ${CMAKE_COMMAND} -E env HIP_PLATFORM=amd ${RNG_CPP_${name}} -std=c++17
                  -O1 -I${PROJECT_SOURCE_DIR}/include -I${RNG_GENERATED} ${ARGN}
                  ${CMAKE_CURRENT_SOURCE_DIR}/device.cpp -o ${name}.out)
  else()
    rng_skip(cpp_${name} "${compiler} was not found" SLOW)
  endif()
endfunction()

set(strict -Wall -Wextra -Wshadow -Werror)
set(offload ${strict} -Wold-style-cast -pedantic -fopenmp --offload-device-only -nogpulib -S
    -emit-llvm)
cpp_device(hipcc hipcc ${strict} --offload-arch=gfx90a -c -x hip)
cpp_device(nvcc nvcc -Werror=all-warnings -arch=sm_90 -c -x cu)
cpp_device(openmp_amd clang++-19 ${offload} --offload-arch=gfx90a)
cpp_device(openmp_nvidia clang++-19 ${offload} --offload-arch=sm_80)
