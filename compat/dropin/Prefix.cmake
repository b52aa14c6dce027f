# The drop-in prefix: the layers under the vendors' own file names, sonames and CMake packages. Its
# libraries are shared in any build, since compiled programs must be able to load them.
set(prefix lib/rng/dropin)

rng_names(dropin_curand curand.c RNG_COMPAT_DROPIN=1)
rng_names(dropin_rocrand rocrand.c RNG_COMPAT_DROPIN=1)
rng_names(dropin_hiprand hiprand.c RNG_COMPAT_DROPIN=1)

function(rng_dropin_library name soversion exports)
  rng_vendor_library(rng_dropin_${name} SHARED exports/${exports}.map dropin_${name} ${ARGN})
  set_target_properties(rng_dropin_${name} PROPERTIES OUTPUT_NAME ${name} SOVERSION ${soversion}
                        DEBUG_POSTFIX "" LIBRARY_OUTPUT_DIRECTORY $<1:${RNG_DROPIN}/lib>)
  install(TARGETS rng_dropin_${name} LIBRARY DESTINATION ${prefix}/lib)
endfunction()
rng_dropin_library(curand 10 curand)
rng_dropin_library(rocrand 1 amd halves)
rng_dropin_library(hiprand 1 amd halves hiprand_on_curand)

function(rng_dropin_package name spelled namespace version)
  string(TOUPPER ${name} upper)
  set(folder ${RNG_DROPIN}/lib/cmake/${name})
  configure_file(dropin/config.cmake.in ${folder}/${name}-config.cmake @ONLY)
  configure_file(dropin/version.cmake.in ${folder}/${name}-config-version.cmake @ONLY)
endfunction()
rng_dropin_package(rocrand rocRAND roc 3.2.0)
rng_dropin_package(hiprand hipRAND hip 2.11.1)
configure_file(dropin/dropin.cmake ${RNG_DROPIN}/lib/cmake/dropin.cmake COPYONLY)

install(DIRECTORY ${RNG_DROPIN}/include DESTINATION ${prefix})
install(DIRECTORY ${RNG_DROPIN}/lib/cmake DESTINATION ${prefix}/lib)
