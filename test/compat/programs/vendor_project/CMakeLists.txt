# A project that knows only the vendors' packages.
cmake_minimum_required(VERSION 3.18)
project(unedited C CXX)

function(first_word name library)
  add_executable(${name} ../first_word.c)
  target_compile_definitions(${name} PRIVATE USE_${name})
  target_link_libraries(${name} PRIVATE ${library})
endfunction()

find_package(rocrand 2.10 REQUIRED CONFIG)
find_package(hiprand REQUIRED)
first_word(ROCRAND roc::rocrand)
first_word(HIPRAND ${HIPRAND_LIBRARIES})

find_package(CUDAToolkit)
if(CUDAToolkit_FOUND)
  first_word(CURAND CUDA::curand)
endif()
