# rng_standin is the library with its real GPU source running on the stand-in runtime.
include_guard(GLOBAL)

# Compiles HIP sources into `target` as plain C++, against the stand-in.
function(rng_standin_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE CXX)
  target_compile_features(${target} PRIVATE cxx_std_17)
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:${RNG_WARNINGS};${RNG_ARITHMETIC};-O1>"
    "$<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-pass-failed>")
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/test)
endfunction()

set(runtime devices.cpp grid.cpp memory.cpp streams.cpp)
list(TRANSFORM runtime PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
add_library(rng_standin STATIC ${RNG_HOST_OBJECTS})
rng_standin_sources(rng_standin ${runtime} ${RNG_GPU_SOURCES})
set_target_properties(rng_standin PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(rng_standin PUBLIC ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(rng_standin PUBLIC rng_kernel Threads::Threads)

# rng_standin_compat is the drop-in layers on it.
if(RNG_COMPAT)
  set(compat ${PROJECT_SOURCE_DIR}/compat)
  add_library(rng_standin_compat STATIC ${RNG_MIRROR_OBJECTS} ${RNG_LAYER_NAMES})
  rng_standin_sources(rng_standin_compat ${compat}/src/gpu_memory.hip ${compat}/src/kernels.hip)
  add_dependencies(rng_standin_compat rng_compat_headers)
  target_include_directories(rng_standin_compat PRIVATE ${compat}/include
                             INTERFACE ${RNG_LAYER_FOLDERS})
  target_compile_definitions(rng_standin_compat PUBLIC RNG_COMPAT_NO_TOOLKIT=)
  target_link_libraries(rng_standin_compat PUBLIC rng_standin ${CMAKE_DL_LIBS})
endif()
