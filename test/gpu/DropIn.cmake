# The drop-in layers' check. It meets the real vendor only in scripts/gpu-check, since test/compat
# has that comparison for the tests.
list(TRANSFORM RNG_LAYER_FOLDERS PREPEND -I OUTPUT_VARIABLE drop_in_flags)
set(drop_in_libraries rng_curand rng_rocrand)
if(on_standin)
  list(APPEND drop_in_flags -DRNG_COMPAT_NO_TOOLKIT=)
  set(drop_in_libraries rng_standin_compat)
endif()
if(NOT RNG_GPU_CHECKS)
  rng_gpu_check(compat compat_test.hip drop_in FLAGS ${drop_in_flags} LIBRARIES ${drop_in_libraries})
  return()
endif()

# The tests' script runner as run_<name>, in a kernel unless ON_CPU is defined.
set(runners "")
macro(gpu_runner name)
  rng_check_code(gpu_${name} ../compat/script.cpp -DUSE_CURAND -DRUNNER=run_${name} ${ARGN})
  list(APPEND runners gpu_${name})
endmacro()
gpu_runner(our_curand ${drop_in_flags} -DON_GPU)
gpu_runner(our_curand_on_cpu ${drop_in_flags} -DON_CPU)

if(RNG_GPU_VENDOR STREQUAL AMD AND NOT on_standin)
  if(RNG_REAL_ROCRAND)
    list(APPEND drop_in_flags -DREAL_ROCRAND="${RNG_REAL_ROCRAND}")
  endif()
elseif(RNG_REAL_CURAND AND RNG_REAL_CURAND_HEADERS)
  list(APPEND drop_in_flags -DREAL_CURAND="${RNG_REAL_CURAND}")
  gpu_runner(real_curand -DREAL -w)
  target_include_directories(gpu_real_curand SYSTEM PRIVATE ${real_curand_includes})
endif()
rng_gpu_check(compat compat_test.hip drop_in FLAGS ${drop_in_flags} -DWITH_SCRIPTS
              LIBRARIES ${runners} ${drop_in_libraries})
